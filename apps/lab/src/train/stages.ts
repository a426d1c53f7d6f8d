// What each stage's network takes from a game.
import { materialOf, stageOf } from '@xq/engine/internal';
import type { Mailbox } from '@xq/rules/core';
import type { Random } from '../random.ts';
import { pickRivals } from './choices.ts';
import type { SelfPlayGame } from './game-file.ts';
import type { SampleBuffer } from './sample-buffer.ts';
import { forEachPly, forEachSample, type TargetSettings } from './samples.ts';

/** In the order of a network file. */
export const STAGES = ['main', 'ending', 'bare'] as const;
export type Stage = (typeof STAGES)[number];

export function isInStage({ squares }: Mailbox, stage: Stage): boolean {
  return STAGES[stageOf(materialOf(squares))] === stage;
}

interface Settings extends TargetSettings {
  stage: Stage;
  choiceWeight: number;
}

/**
 * The games whose moves are learnt as choices, with the share of their positions that get a target too. A
 * master's ending has one result in all its positions, and shortest wins would teach that nothing is drawn.
 */
const MODEL_GAMES: Partial<Record<SelfPlayGame['start'], number>> = { master: 0.3, shortest: 0.15 };

export function addGame(
  samples: SampleBuffer,
  game: SelfPlayGame,
  settings: Settings,
  random: Random,
): void {
  const share = MODEL_GAMES[game.start];
  forEachSample(game, settings, (position, target) => {
    if (isInStage(position, settings.stage) && (share === undefined || random() < share)) {
      samples.add(position, target);
    }
  });
  const weight = settings.choiceWeight;
  if (share === undefined || weight === 0) return;
  forEachPly(game, (position, ply) => {
    const isLosersMove = game.scores[ply] < 0;
    if (isLosersMove || !isInStage(position, settings.stage)) return;
    const rivals = pickRivals(position, game.moves[ply], random);
    if (rivals.length > 0) samples.addChoice(position, game.moves[ply], rivals, weight);
  });
}

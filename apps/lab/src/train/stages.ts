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

interface Settings extends TargetSettings {
  stage: Stage;
  choiceWeight: number;
}

/** All positions of a master's ending have the one result, so only a share of them is taken. */
const MASTER_RESULT_SHARE = 0.3;

export function addGame(
  samples: SampleBuffer,
  game: SelfPlayGame,
  settings: Settings,
  random: Random,
): void {
  const isMaster = game.start === 'master';
  const isInStage = ({ squares }: Mailbox): boolean =>
    STAGES[stageOf(materialOf(squares))] === settings.stage;
  forEachSample(game, settings, (position, target) => {
    if (isInStage(position) && (!isMaster || random() < MASTER_RESULT_SHARE)) {
      samples.add(position, target);
    }
  });
  const weight = settings.choiceWeight;
  if (!isMaster || weight === 0) return;
  forEachPly(game, (position, ply) => {
    const rivals = isInStage(position) ? pickRivals(position, game.moves[ply], random) : [];
    if (rivals.length > 0) samples.addChoice(position, game.moves[ply], rivals, weight);
  });
}

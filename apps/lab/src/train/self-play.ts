import { seededRandom } from '@xq/engine';
import { LabEngine, materialOf, phaseOf } from '@xq/engine/internal';
import { Position } from '@xq/rules/core';
import {
  hasLed,
  type PlayedGame,
  playEngineGame,
  type StopRule,
  softLimits,
} from '../engine-game.ts';
import { playEnding, type Verdict } from './ending-games.ts';
import { FIRST_PIECE, type SelfPlayGame } from './game-file.ts';
import { findOpenEnding } from './open-endings.ts';
import { SolvedEndings } from './solved-endings.ts';
import { ENDING_PHASE, type EndingMix, makeStart, pickStartKind } from './starts.ts';

export interface PlaySettings extends EndingMix {
  /** For each move. */
  nodes: number;
  /** The same in games that start from an ending. A move that is taken back gets more. */
  endingNodes: number;
  /** The share of the searched games that start from an ending. */
  endings: number;
  /** Endings with a smaller lead are seldom played. A hard win is learnt first from where it is near. */
  leastLead: number;
  /** The share of all games that start inside a table. They are short and need no search. */
  solved: number;
  /** The share of those in which the table plays the winner. */
  shortest: number;
}

export interface SelfPlaySettings extends PlaySettings {
  /** The master games' moves. */
  masters: readonly string[];
  network: Uint8Array;
  /** The files of endgame tables. A game that reaches one takes its result from it. */
  tables?: readonly Uint8Array[];
}

/** Of the games that do not start from an ending. */
const PLAYED_OUT_SHARE = 0.08;
/** Neither side has led by this much for so many plies. */
const LEVEL = { lead: 60, plies: 24 };

function isEnding({ squares }: Position): boolean {
  return phaseOf(materialOf(squares)) <= ENDING_PHASE;
}

/**
 * Endings are long, and would be four fifths of the data if every game were played out. So the
 * other games are left once they are decided, stuck or reduced to an ending. They get no result,
 * since that would be a guess; their scores are still of use.
 */
const isPastMiddlegame: StopRule = (redScores, position) =>
  hasLed(redScores, 1000, 4) ||
  position.quietPlies >= 24 ||
  (redScores.length >= 8 && isEnding(position));

/** A leader that gets nowhere plays on to the move limit, since most hard wins come late. */
function isLevel(redScores: readonly number[]): boolean {
  const leads = redScores.slice(-LEVEL.plies).map(Math.abs);
  return leads.length === LEVEL.plies && Math.max(...leads) < LEVEL.lead;
}

/**
 * Plays the game of a seed. The search does not probe the tables: its wins would become mates,
 * which are not trained on, and the network would see only the draws.
 */
export function selfPlayService({
  masters,
  network,
  tables = [],
  ...settings
}: SelfPlaySettings): (seed: number) => SelfPlayGame {
  const engine = new LabEngine({ hashMb: 1, network, rawScores: true });
  const solved = new SolvedEndings(tables);
  const verdictOf: Verdict = (redScores, position) =>
    solved.resultAt(position) ?? (isEnding(position) && isLevel(redScores) ? 0.5 : undefined);

  const playMiddlegame = (fen: string, isPlayedOut: boolean): PlayedGame => {
    let verdict: number | undefined;
    const limits = softLimits(settings.nodes);
    const played = playEngineGame(fen, [engine, engine], limits, (redScores, position) => {
      verdict = verdictOf(redScores, position);
      return verdict !== undefined || (!isPlayedOut && isPastMiddlegame(redScores, position));
    });
    return { ...played, result: played.result ?? verdict };
  };

  return (seed) => {
    const random = seededRandom(seed);
    const kind = pickStartKind(settings.endings, random);
    if (tables.length > 0 && random() < settings.solved) {
      const play = random() < settings.shortest ? 'playShortest' : 'playSolved';
      return solved[play](engine, masters, random);
    }
    const drawStart = (): string => makeStart(kind, masters, random, settings);
    const fen =
      kind === 'ending'
        ? findOpenEnding(engine, drawStart, settings.leastLead, random)
        : drawStart();
    const { moves, scores, result } =
      kind === 'ending'
        ? playEnding(engine, fen, settings.endingNodes, verdictOf)
        : playMiddlegame(fen, random() < PLAYED_OUT_SHARE);
    const { side, squares } = Position.fromFen(fen);
    return { start: kind, side, squares: squares.slice(FIRST_PIECE), moves, scores, result };
  };
}

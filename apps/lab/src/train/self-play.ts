import { seededRandom } from '@xq/engine';
import { LabEngine, materialOf, phaseOf } from '@xq/engine/internal';
import { Position } from '@xq/rules/core';
import { hasLed, playEngineGame, type StopRule } from '../engine-game.ts';
import { FIRST_PIECE, type SelfPlayGame } from './game-file.ts';
import { makeStart, pickStartKind } from './starts.ts';

export interface SelfPlaySettings {
  /** The master games' moves. */
  masters: readonly string[];
  network: Uint8Array;
  /** For each move. The depth under way is finished, unless it takes several times as many. */
  nodes: number;
}

/** By the kind of start: the share of games that are played to their real end. */
const PLAYED_OUT = { opening: 0.08, imbalance: 0.08, ending: 1 };
const MOST_NODES_FACTOR = 5;

/**
 * Endings are long, and would be four fifths of the data if every game were played out. So the
 * other games are left once they are decided, stuck or reduced to an ending. They get no result,
 * since that would be a guess; their scores are still of use.
 */
const isPastMiddlegame: StopRule = (redScores, position) =>
  hasLed(redScores, 1000, 4) ||
  position.quietPlies >= 24 ||
  (redScores.length >= 8 && phaseOf(materialOf(position.squares)) <= 5);

/** Plays the game of a seed. */
export function selfPlayService({
  masters,
  network,
  nodes,
}: SelfPlaySettings): (seed: number) => SelfPlayGame {
  const engine = new LabEngine({ hashMb: 1, network, rawScores: true });
  const limits = { softNodes: nodes, nodes: MOST_NODES_FACTOR * nodes };
  return (seed) => {
    const random = seededRandom(seed);
    const start = pickStartKind(random);
    const fen = makeStart(start, masters, random);
    const { side, squares } = Position.fromFen(fen);
    const stopRule = random() < PLAYED_OUT[start] ? undefined : isPastMiddlegame;
    const { moves, scores, result } = playEngineGame(fen, [engine, engine], limits, stopRule);
    return { start, side, squares: squares.slice(FIRST_PIECE), moves, scores, result };
  };
}

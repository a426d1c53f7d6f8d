// Games from an ending, played to a result. One slip of the defender turns a draw into a loss, so a
// move that turns out badly is taken back and searched with more nodes. Quiet stretches stay cheap.
import type { LabEngine } from '@xq/engine/internal';
import type { Position } from '@xq/rules/core';
import { type PlayedGame, ScoredGame, softLimits, storedScore } from '../engine-game.ts';
import { logistic } from './samples.ts';

/** Red's share of the point, if the game can be stopped here. */
export type Verdict = (redScores: readonly number[], position: Position) => number | undefined;

/** A move is taken back if its player's share of the point falls by this much. */
const SWING = 0.05;
/** The factor of the nodes for each search of one ply. */
const EFFORTS = [1, 6];

export function playEnding(
  engine: LabEngine,
  fen: string,
  nodes: number,
  verdictOf: Verdict,
): PlayedGame {
  const game = new ScoredGame(fen);
  /** By ply: how often it has been searched, in any line. */
  const searches: number[] = [];
  for (;;) {
    const result = game.result ?? verdictOf(game.redScores, game.position);
    if (result !== undefined) return game.ended(result);

    const ply = game.moves.length;
    searches[ply] = Math.min(EFFORTS.length, (searches[ply] ?? 0) + 1);
    const line = game.search(engine, softLimits(nodes * EFFORTS[searches[ply] - 1]));
    const gain =
      ply === 0 ? 0 : logistic(storedScore(line.score)) - logistic(-game.scores[ply - 1]);
    const blamed = ply - (gain > 0 ? 1 : 2);
    const isSlip = Math.abs(gain) > SWING && blamed >= 0 && searches[blamed] < EFFORTS.length;
    if (isSlip) game.takeBackTo(blamed);
    else game.play(line);
  }
}

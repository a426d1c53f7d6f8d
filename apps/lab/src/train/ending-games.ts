// Games from an ending, played to a result. One slip of the defender turns a draw into a loss, so a
// move that turns out badly is taken back and searched with more nodes. Quiet stretches stay cheap.
import type { LabEngine } from '@xq/engine/internal';
import { Game } from '@xq/rules';
import { BLACK, Position, parseMove } from '@xq/rules/core';
import { type PlayedGame, softLimits, storedScore } from '../engine-game.ts';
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
  const game = new Game(fen);
  const position = Position.fromFen(fen);
  const played: PlayedGame = { moves: [], scores: [], redScores: [], result: undefined };
  const { moves, scores, redScores } = played;
  /** By ply: how often it has been searched, in any line. */
  const searches: number[] = [];
  for (;;) {
    const winner = game.outcome()?.winner;
    if (winner !== undefined) return { ...played, result: winner ? Number(winner === 'red') : 0.5 };
    const verdict = verdictOf(redScores, position);
    if (verdict !== undefined) return { ...played, result: verdict };

    const ply = moves.length;
    searches[ply] = Math.min(EFFORTS.length, (searches[ply] ?? 0) + 1);
    const limits = softLimits(nodes * EFFORTS[searches[ply] - 1]);
    const [{ pv, score }] = engine.search(position, game.rules, limits).lines;
    const points = storedScore(score);
    const gain = ply === 0 ? 0 : logistic(points) - logistic(-scores[ply - 1]);
    const blamed = ply - (gain > 0 ? 1 : 2);
    if (Math.abs(gain) > SWING && blamed >= 0 && searches[blamed] < EFFORTS.length) {
      for (let left = ply - blamed; left > 0; left--) {
        game.undo();
        position.unmakeMove();
      }
      moves.length = scores.length = redScores.length = blamed;
      continue;
    }
    moves.push(parseMove(pv[0]));
    scores.push(points);
    redScores.push(position.side === BLACK ? -points : points);
    if (score.mate !== undefined) return { ...played, result: Number(redScores[ply] > 0) };
    game.play(pv[0]);
    position.makeMove(moves[ply]);
  }
}

// A game between engines in this process, for self-play and for tests of the search.
import type { Score } from '@xq/engine';
import type { LabEngine, LabLimits } from '@xq/engine/internal';
import { Game } from '@xq/rules';
import { BLACK, Position, parseMove } from '@xq/rules/core';
import { type SelfPlayGame, WON_SCORE } from './train/game-file.ts';

export interface PlayedGame extends Pick<SelfPlayGame, 'moves' | 'scores' | 'result'> {
  redScores: number[];
}

/** Says whether a game is left unfinished here, given each ply's score for Red so far. */
export type StopRule = (redScores: readonly number[], position: Position) => boolean;

/** Beyond this, a score is a win by the opponent's forbidden repetition. */
const RULED_SCORE = 10_000;
const MOST_NODES_FACTOR = 5;

/** The depth under way is finished, unless it takes several times as many nodes. */
export function softLimits(nodes: number): LabLimits {
  return { softNodes: nodes, nodes: MOST_NODES_FACTOR * nodes };
}

/** A score as a file of games holds it. */
export function storedScore(score: Score): number {
  const points = score.cp ?? score.mate * Infinity;
  return Math.abs(points) < RULED_SCORE ? points : Math.sign(points) * WON_SCORE;
}

/** Whether one side has led by at least `lead` for the last so many plies. */
export function hasLed(redScores: readonly number[], lead: number, plies: number): boolean {
  const latest = redScores.slice(-plies);
  return latest.length === plies && (Math.min(...latest) >= lead || Math.max(...latest) <= -lead);
}

/** `engines` are Red's and Black's, and may be the same one. A proved mate ends the game. */
export function playEngineGame(
  fen: string,
  engines: readonly LabEngine[],
  limits: LabLimits,
  shouldStop?: StopRule,
): PlayedGame {
  const game = new Game(fen);
  const position = Position.fromFen(fen);
  const moves: number[] = [];
  const scores: number[] = [];
  const redScores: number[] = [];
  const ended = (result: number | undefined): PlayedGame => ({ moves, scores, redScores, result });
  for (const engine of new Set(engines)) engine.clear();
  for (;;) {
    const winner = game.outcome()?.winner;
    if (winner !== undefined) return ended(winner ? Number(winner === 'red') : 0.5);
    if (shouldStop?.(redScores, position)) return ended(undefined);

    const { side } = position;
    const [{ pv, score }] = engines[side].search(position, game.rules, limits).lines;
    const stored = storedScore(score);
    const forRed = side === BLACK ? -stored : stored;
    moves.push(parseMove(pv[0]));
    scores.push(stored);
    redScores.push(forRed);
    if (score.mate !== undefined) return ended(Number(forRed > 0));
    game.play(pv[0]);
    position.makeMove(parseMove(pv[0]));
  }
}

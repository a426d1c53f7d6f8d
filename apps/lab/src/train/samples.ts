// Which positions of a game are trained on, and what the evaluation should say of each.
import { FULL_PHASE, LOGISTIC_SCALE, materialOf, phaseOf } from '@xq/engine/internal';
import { EMPTY, Mailbox, RED, toOf } from '@xq/rules/core';
import { FIRST_PIECE, type SelfPlayGame, WON_SCORE } from './game-file.ts';

export interface TargetSettings {
  /** From 0 to 1: how much of a position's target comes from the next position's, as in TD(λ). */
  lambda: number;
  /** The weight of the game's result with every piece on the board. */
  resultWeight: number;
  /** The same with only pawns and guards. Shallow searches misjudge endings most. */
  endingResultWeight: number;
}

/** Later than this, the move limit decides games, and the evaluation cannot see it coming. */
const MOST_QUIET_PLIES = 60;

/** The share of the point that a score promises. */
export function logistic(score: number): number {
  return 1 / (1 + Math.exp(-score / LOGISTIC_SCALE));
}

/** By ply, for Red: each score's promise, blended with those that follow it. */
function smoothedChances({ scores, side, result }: SelfPlayGame, lambda: number): Float64Array {
  const chances = new Float64Array(scores.length);
  let later = result;
  for (let ply = scores.length - 1; ply >= 0; ply--) {
    const forRed = (side + ply) % 2 === RED ? scores[ply] : -scores[ply];
    const own = logistic(forRed);
    later = own + lambda * ((later ?? own) - own);
    chances[ply] = later;
  }
  return chances;
}

const position = new Mailbox();

/**
 * Visits the quiet positions: no check, no capture to come, no forced win. The target is the share
 * of the point for the side to move. The position is valid only during the visit.
 */
export function forEachSample(
  game: SelfPlayGame,
  { lambda, resultWeight, endingResultWeight }: TargetSettings,
  visit: (position: Mailbox, target: number) => void,
): void {
  const chances = smoothedChances(game, lambda);
  for (const [index, square] of game.squares.entries()) position.place(FIRST_PIECE + index, square);
  position.start(game.side, 0);
  let weight = 0;
  for (let ply = 0; ply < game.moves.length; ply++) {
    if (position.quietPlies === 0) {
      const endingShare = (1 - phaseOf(materialOf(position.squares)) / FULL_PHASE) ** 2;
      weight = resultWeight + endingShare * (endingResultWeight - resultWeight);
    }
    const move = game.moves[ply];
    const isQuiet = !position.inCheck() && position.board[toOf(move)] === EMPTY;
    if (
      isQuiet &&
      position.quietPlies <= MOST_QUIET_PLIES &&
      Math.abs(game.scores[ply]) < WON_SCORE
    ) {
      const forRed = chances[ply] + weight * ((game.result ?? chances[ply]) - chances[ply]);
      visit(position, position.side === RED ? forRed : 1 - forRed);
    }
    position.makeMove(move);
  }
}

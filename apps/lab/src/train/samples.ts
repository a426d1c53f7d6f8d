// Which positions of a game are trained on, and what the evaluation should say of each.
import { FULL_PHASE, LOGISTIC_SCALE, materialOf, phaseOf, stageOf } from '@xq/engine/internal';
import { EMPTY, Mailbox, RED, toOf } from '@xq/rules/core';
import { FIRST_PIECE, type SelfPlayGame, WON_SCORE } from './game-file.ts';

export interface TargetSettings {
  /** From 0 to 1: how much of a position's target comes from the next position's, as in TD(λ). */
  lambda: number;
  /** The weight of the game's result with every piece on the board. */
  resultWeight: number;
  /** The same with only pawns and guards. Shallow searches misjudge endings most. */
  endingResultWeight: number;
  /** The score that a game's win counts as while it is still far away. */
  farWin?: number;
}

/** Later than this, the move limit decides games, and the evaluation cannot see it coming. */
const MOST_QUIET_PLIES = 48;
export const FAR_WIN = 600;
const NEAR_WIN = 1500;
const NEARNESS_PER_PLY = 0.975;

/** A win scores less the longer it takes, so that the network learns which way is forward. */
export function winScore(plies: number, farWin: number = FAR_WIN): number {
  return Math.round(farWin + (NEAR_WIN - farWin) * NEARNESS_PER_PLY ** plies);
}

/** The share of the point that a score promises. */
export function logistic(score: number, scale: number = LOGISTIC_SCALE): number {
  return 1 / (1 + Math.exp(-score / scale));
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

/** Visits the position before each ply. It is valid only during the visit. */
export function forEachPly(
  game: SelfPlayGame,
  visit: (position: Mailbox, ply: number) => void,
): void {
  for (const [index, square] of game.squares.entries()) position.place(FIRST_PIECE + index, square);
  position.start(game.side, 0);
  for (let ply = 0; ply < game.moves.length; ply++) {
    visit(position, ply);
    position.makeMove(game.moves[ply]);
  }
}

/** For Red: the result, in which a win counts for less the more plies it is away. */
function discounted(result: number, plies: number, farWin?: number): number {
  return logistic((2 * result - 1) * winScore(plies, farWin));
}

/**
 * Visits the quiet positions: no check, no capture to come, no forced win. The target is the share
 * of the point for the side to move. The position is valid only during the visit.
 */
export function forEachSample(
  game: SelfPlayGame,
  { lambda, resultWeight, endingResultWeight, farWin }: TargetSettings,
  visit: (position: Mailbox, target: number) => void,
): void {
  const { start, moves, scores, result } = game;
  const isExact = start === 'solved' || start === 'shortest';
  const chances = smoothedChances(game, isExact ? 0 : lambda);
  const weightOfResult = (material: number): number => {
    if (isExact || result === undefined) return 0;
    if (start === 'master') return Math.sign(stageOf(material));
    const endingShare = (1 - phaseOf(material) / FULL_PHASE) ** 2;
    return resultWeight + endingShare * (endingResultWeight - resultWeight);
  };
  forEachPly(game, (position, ply) => {
    const isQuiet = !position.inCheck() && position.board[toOf(moves[ply])] === EMPTY;
    if (!isQuiet || position.quietPlies > MOST_QUIET_PLIES) return;
    const weight = weightOfResult(materialOf(position.squares));
    // A master game has no scores. Its result says much about an ending, and little before it.
    if (start === 'master' ? weight === 0 : Math.abs(scores[ply]) === WON_SCORE) return;
    const outcome = discounted(result ?? 0.5, moves.length - ply, farWin);
    const forRed = chances[ply] + weight * (outcome - chances[ply]);
    visit(position, position.side === RED ? forRed : 1 - forRed);
  });
}

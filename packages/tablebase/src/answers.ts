// From the tables' values to what a caller is told.
import { type Arbiter, generateMoves, MAX_MOVES, type Mailbox } from '@xq/rules/core';
import { MISSING, type TableSet } from './table-set.ts';
import { DRAW, isWin, MATED, merit, RULED, valueBefore } from './values.ts';

/** What perfect play gives the side to move. */
export interface Answer {
  /** Whatever the move limit. */
  result: 'win' | 'draw' | 'loss';
  /** Until mate or stalemate. A draw has none, and nor has a win `byRepetition`. */
  plies?: number;
  /** The loser can escape mate, but only by a perpetual check or chase, which loses. */
  byRepetition?: true;
  /** In the quickest mate against the longest defence, the move limit draws the game first. */
  tooLong?: true;
}

export interface ValuedMove {
  move: number;
  value: number;
}

/** Best first, and captures first among equals; nothing if a table is missing. */
export function valuedMoves(tables: TableSet, position: Mailbox): ValuedMove[] | undefined {
  const moves = new Uint16Array(MAX_MOVES);
  const valued: (ValuedMove & { quietPlies: number })[] = [];
  for (const move of moves.subarray(0, generateMoves(position, moves, 0))) {
    position.makeMove(move);
    const { quietPlies } = position;
    const value = tables.valueAt(position.squares, position.side);
    position.unmakeMove();
    if (value === MISSING) return undefined;
    valued.push({ move, value: valueBefore(value), quietPlies });
  }
  return valued.sort((a, b) => merit(b.value) - merit(a.value) || a.quietPlies - b.quietPlies);
}

/** Follows the best line, in which each capture starts the count again. */
function isTooLong(tables: TableSet, position: Mailbox, arbiter: Arbiter): boolean {
  const left = arbiter.pliesToMoveLimit(position);
  const plies = tables.valueAt(position.squares, position.side) - MATED;
  if (plies <= Math.max(0, left)) return false;
  const best = left > 0 && valuedMoves(tables, position)?.[0];
  if (!best) return true;
  position.makeMove(best.move);
  const isLate = isTooLong(tables, position, arbiter);
  position.unmakeMove();
  return isLate;
}

/** `value` is the position's own, or that of the move which led to it. */
export function answerOf(
  value: number,
  tables: TableSet,
  position: Mailbox,
  arbiter: Arbiter,
): Answer {
  if (value === DRAW) return { result: 'draw' };
  const result = isWin(value) ? 'win' : 'loss';
  if (value >= RULED) return { result, byRepetition: true };
  const answer: Answer = { result, plies: value - MATED };
  return isTooLong(tables, position, arbiter) ? { ...answer, tooLong: true } : answer;
}

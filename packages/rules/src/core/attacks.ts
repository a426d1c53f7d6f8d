import {
  CANNON_SLOT,
  CHARIOT_SLOT,
  EMPTY,
  forwardOf,
  HORSE_SLOT,
  kingOf,
  PAWN_SLOT,
  RANK_STEP,
  SLOTS,
  slotBit,
} from './board.ts';

export const ALL_PIECES = 0xffff;

/** The four steps along a file or a rank. */
export const STRAIGHT = Int8Array.of(RANK_STEP, -1, 1, -RANK_STEP);
/** At right angles to each straight step. */
export const ASIDE = Int8Array.of(1, RANK_STEP, RANK_STEP, 1);

function makeLegs(): Int8Array {
  const legs = new Int8Array(512);
  for (let direction = 0; direction < 4; direction++) {
    const leg = STRAIGHT[direction];
    legs[256 + 2 * leg + ASIDE[direction]] = leg;
    legs[256 + 2 * leg - ASIDE[direction]] = leg;
  }
  return legs;
}

/** By the leap from a horse to its target, plus 256: the step to its leg, or 0 if no horse leaps so. */
const LEG_OF_LEAP = makeLegs();

/** The step from a horse to the leg of its leap to `target`, or 0 if that is no horse's leap. */
export function legStep(horse: number, target: number): number {
  return LEG_OF_LEAP[256 + target - horse];
}

/** Whether two squares share a file or a rank. `NOWHERE` shares none with the board. */
export function aligned(a: number, b: number): boolean {
  return ((a ^ b) & 15) === 0 || (a ^ b) < RANK_STEP;
}

/** The step from one square towards another that is aligned with it. */
export function stepTowards(from: number, to: number): number {
  const step = (from ^ to) < RANK_STEP ? 1 : RANK_STEP;
  return to > from ? step : -step;
}

/** How many pieces stand between two different, aligned squares. */
export function countBetween(board: Uint8Array, from: number, to: number): number {
  const step = stepTowards(from, to);
  let count = 0;
  for (let square = from + step; square !== to; square += step) {
    if (board[square] !== EMPTY) count++;
  }
  return count;
}

/**
 * Whether `side`'s king, standing on `king`, is attacked or faces the other king.
 * It trusts `board` over `squares`, so a caller can try a move on the board alone.
 */
export function isKingAttacked(
  board: Uint8Array,
  squares: Uint8Array,
  side: number,
  king: number,
): boolean {
  const enemy = kingOf(side ^ 1);
  for (let slot = CHARIOT_SLOT; slot < PAWN_SLOT; slot++) {
    const from = squares[enemy + slot];
    if (!aligned(from, king) || board[from] !== enemy + slot) continue;
    if (countBetween(board, king, from) === (slot < CANNON_SLOT ? 0 : 1)) return true;
  }
  for (let slot = HORSE_SLOT; slot < CHARIOT_SLOT; slot++) {
    const from = squares[enemy + slot];
    const leg = legStep(from, king);
    if (leg !== 0 && board[from + leg] === EMPTY && board[from] === enemy + slot) return true;
  }
  return (
    isPawnOf(enemy, board[king + forwardOf(side)]) ||
    isPawnOf(enemy, board[king - 1]) ||
    isPawnOf(enemy, board[king + 1]) ||
    (aligned(squares[enemy], king) && countBetween(board, king, squares[enemy]) === 0)
  );
}

function isPawnOf(king: number, piece: number): boolean {
  return piece >= king + PAWN_SLOT && piece < king + SLOTS;
}

/**
 * The set of `side`'s pieces whose moves might expose its king, which is not in check.
 * Every move of any other piece, the king apart, is legal without a test.
 */
export function riskyPieces(board: Uint8Array, squares: Uint8Array, side: number): number {
  const own = kingOf(side);
  const enemy = kingOf(side ^ 1);
  const king = squares[own];
  let risky = 0;
  if (aligned(squares[enemy], king)) risky = shields(board, own, king, squares[enemy], 1);
  for (let slot = CHARIOT_SLOT; slot < PAWN_SLOT; slot++) {
    const from = squares[enemy + slot];
    if (aligned(from, king)) risky |= shields(board, own, king, from, slot < CANNON_SLOT ? 1 : 2);
  }
  for (let slot = HORSE_SLOT; slot < CHARIOT_SLOT; slot++) {
    const from = squares[enemy + slot];
    const leg = legStep(from, king);
    if (leg !== 0 && (board[from + leg] & own) !== 0) risky |= slotBit(board[from + leg]);
  }
  return risky;
}

/** The own pieces between the king and an attacker that exactly `needed` pieces hold off. */
function shields(
  board: Uint8Array,
  own: number,
  king: number,
  from: number,
  needed: number,
): number {
  const step = stepTowards(king, from);
  let count = 0;
  let pieces = 0;
  for (let square = king + step; square !== from; square += step) {
    const piece = board[square];
    if (piece === EMPTY) continue;
    count++;
    if ((piece & own) !== 0) pieces |= slotBit(piece);
  }
  // Only a cannon can have a clear line without giving check, and any piece might become its screen.
  if (count === 0) return ALL_PIECES;
  return count === needed ? pieces : 0;
}

// What a run of captures on one point wins. Every capture can open a line, free a horse's leg, or
// give or take a cannon's screen, so attackers are looked for afresh each time.
import {
  ADVISOR,
  aligned,
  CANNON,
  CHARIOT,
  ELEPHANT,
  EMPTY,
  firstPiece,
  forwardOf,
  fromOf,
  HORSE,
  halfOf,
  inPalace,
  kingOf,
  legStep,
  Mailbox,
  OFF_BOARD,
  PAWN,
  RANK_STEP,
  roleOf,
  stepTowards,
  toOf,
} from '@xq/rules/core';

function makeValues(): Int16Array {
  const byRole = Int16Array.of(10_000, 200, 200, 480, 1050, 500, 110);
  const values = new Int16Array(OFF_BOARD);
  for (let piece = 16; piece < OFF_BOARD; piece++) values[piece] = byRole[roleOf(piece)];
  return values;
}

/** Rough worth by piece id, for ordering and pruning; 0 for `EMPTY`. */
export const PIECE_VALUE = makeValues();

// `gone` is the set of pieces that have left their points. Ids 16-47 differ modulo 32, as shifts do.
function isPresent(piece: number, gone: number): boolean {
  return piece !== EMPTY && ((gone >> piece) & 1) === 0;
}

export function screensBetween(board: Uint8Array, from: number, to: number, gone: number): number {
  const step = stepTowards(from, to);
  let count = 0;
  for (let at = from + step; at !== to; at += step) if (isPresent(board[at], gone)) count++;
  return count;
}

function isPawnFrom(first: number, piece: number, gone: number): boolean {
  return piece >= first && piece < first + 5 && isPresent(piece, gone);
}

function pawnAttacker(board: Uint8Array, side: number, target: number, gone: number): number {
  const first = firstPiece(side, PAWN);
  const behind = board[target - forwardOf(side)];
  if (isPawnFrom(first, behind, gone)) return behind;
  if (halfOf(target) === side) return EMPTY;
  if (isPawnFrom(first, board[target - 1], gone)) return board[target - 1];
  return isPawnFrom(first, board[target + 1], gone) ? board[target + 1] : EMPTY;
}

function guardAttacker(position: Mailbox, side: number, target: number, gone: number): number {
  const board = position.board;
  const squares = position.squares;
  const elephant = firstPiece(side, ELEPHANT);
  for (let piece = firstPiece(side, ADVISOR); piece < elephant + 2; piece++) {
    const distance = Math.abs(target - squares[piece]);
    const reaches =
      piece < elephant
        ? Math.abs(distance - RANK_STEP) === 1 && inPalace(target)
        : Math.abs(distance - 2 * RANK_STEP) === 2 &&
          !isPresent(board[(target + squares[piece]) >> 1], gone);
    if (reaches && isPresent(piece, gone)) return piece;
  }
  return EMPTY;
}

function cheapestAttacker(position: Mailbox, side: number, target: number, gone: number): number {
  const board = position.board;
  const squares = position.squares;
  const pawn = pawnAttacker(board, side, target, gone);
  if (pawn !== EMPTY) return pawn;
  const guard = halfOf(target) === side ? guardAttacker(position, side, target, gone) : EMPTY;
  if (guard !== EMPTY) return guard;
  const chariot = firstPiece(side, CHARIOT);
  for (let piece = firstPiece(side, HORSE); piece < chariot; piece++) {
    const leg = legStep(squares[piece], target);
    if (leg !== 0 && isPresent(piece, gone) && !isPresent(board[squares[piece] + leg], gone)) {
      return piece;
    }
  }
  const cannon = firstPiece(side, CANNON);
  for (let piece = cannon + 1; piece >= chariot; piece--) {
    const from = squares[piece];
    if (!aligned(from, target) || from === target || !isPresent(piece, gone)) continue;
    if (screensBetween(board, from, target, gone) === (piece >= cannon ? 1 : 0)) return piece;
  }
  const king = kingOf(side);
  const distance = Math.abs(target - squares[king]);
  const adjacent = distance === 1 || distance === RANK_STEP;
  return adjacent && inPalace(target) && isPresent(king, gone) ? king : EMPTY;
}

/** Whether a move wins at least `threshold` once both sides have captured as long as it pays. */
export function exchangeReaches(position: Mailbox, move: number, threshold: number): boolean {
  const target = toOf(move);
  let exposed = position.board[fromOf(move)];
  let balance = PIECE_VALUE[position.board[target]] - threshold;
  if (balance < 0) return false;
  let gone = 0;
  while (true) {
    if (balance >= PIECE_VALUE[exposed]) return true;
    gone |= 1 << exposed;
    const theirs = cheapestAttacker(position, position.side ^ 1, target, gone);
    if (theirs === EMPTY) return true;
    balance += PIECE_VALUE[theirs] - PIECE_VALUE[exposed];
    if (balance < 0) return false;
    gone |= 1 << theirs;
    exposed = cheapestAttacker(position, position.side, target, gone);
    if (exposed === EMPTY) return false;
  }
}

import type { MoveErrorCode } from '../errors.ts';
import { aligned, countBetween, isKingAttacked, legStep } from './attacks.ts';
import {
  ADVISOR,
  CANNON,
  CHARIOT,
  ELEPHANT,
  EMPTY,
  forwardOf,
  fromOf,
  HORSE,
  halfOf,
  inPalace,
  KING,
  kingOf,
  NOWHERE,
  OFF_BOARD,
  RANK_STEP,
  roleOf,
  sideOf,
  toOf,
} from './board.ts';
import type { Position } from './position.ts';

/**
 * What stops the piece on `from` from reaching `to` by its own way of moving, if anything.
 * The squares must differ. The turn, the kings' safety and whose piece is on `to` don't count.
 */
export function obstacle(board: Uint8Array, from: number, to: number): MoveErrorCode | undefined {
  const side = sideOf(board[from]);
  const distance = Math.abs(to - from);
  switch (roleOf(board[from])) {
    case KING:
      if (distance !== 1 && distance !== RANK_STEP) return 'wrong-pattern';
      return inPalace(to) ? undefined : 'leaves-palace';
    case ADVISOR:
      if (Math.abs(distance - RANK_STEP) !== 1) return 'wrong-pattern';
      return inPalace(to) ? undefined : 'leaves-palace';
    case ELEPHANT:
      if (Math.abs(distance - 2 * RANK_STEP) !== 2) return 'wrong-pattern';
      if (halfOf(to) !== side) return 'crosses-river';
      return board[(from + to) >> 1] === EMPTY ? undefined : 'elephant-eye-blocked';
    case HORSE: {
      const leg = legStep(from, to);
      if (leg === 0) return 'wrong-pattern';
      return board[from + leg] === EMPTY ? undefined : 'horse-leg-blocked';
    }
    case CHARIOT:
      if (!aligned(from, to)) return 'wrong-pattern';
      return countBetween(board, from, to) === 0 ? undefined : 'path-blocked';
    case CANNON: {
      if (!aligned(from, to)) return 'wrong-pattern';
      const screens = countBetween(board, from, to);
      if (board[to] === EMPTY) return screens === 0 ? undefined : 'path-blocked';
      return screens === 1 ? undefined : 'cannon-needs-screen';
    }
    default:
      if (to - from === forwardOf(side)) return undefined;
      if (distance !== 1) return 'wrong-pattern';
      return halfOf(from) === side ? 'pawn-before-river' : undefined;
  }
}

/** Whether moving the piece on `from` to `to` leaves its own king attacked or facing the other. */
export function exposesKing(position: Position, from: number, to: number): boolean {
  const { board, squares } = position;
  const piece = board[from];
  const captured = board[to];
  const side = sideOf(piece);
  board[from] = EMPTY;
  board[to] = piece;
  const king = piece === kingOf(side) ? to : squares[kingOf(side)];
  const exposed = isKingAttacked(board, squares, side, king);
  board[from] = piece;
  board[to] = captured;
  return exposed;
}

/** Whether any 16-bit integer is a legal move here. Much cheaper than generating the moves. */
export function isLegalMove(position: Position, move: number): boolean {
  const { board } = position;
  const own = kingOf(position.side);
  const from = fromOf(move);
  const to = toOf(move);
  return (
    (board[from] & OFF_BOARD) === own &&
    (board[to] & own) === 0 &&
    obstacle(board, from, to) === undefined &&
    !exposesKing(position, from, to)
  );
}

/** Whether one piece could legally take an enemy piece, if it were its turn. */
export function canCapture(position: Position, attacker: number, victim: number): boolean {
  const from = position.squares[attacker];
  const to = position.squares[victim];
  return (
    from !== NOWHERE &&
    obstacle(position.board, from, to) === undefined &&
    !exposesKing(position, from, to)
  );
}

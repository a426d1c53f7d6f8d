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
import { Mailbox } from './mailbox.ts';

// What can stop a piece. `OBSTACLE_CODES` in moves.ts names them in this order.
export const NO_OBSTACLE = 0;
const WRONG_PATTERN = 1;
const PATH_BLOCKED = 2;
const HORSE_LEG_BLOCKED = 3;
const ELEPHANT_EYE_BLOCKED = 4;
const CANNON_NEEDS_SCREEN = 5;
const LEAVES_PALACE = 6;
const CROSSES_RIVER = 7;
const PAWN_BEFORE_RIVER = 8;

/**
 * What stops the piece on `from` from reaching `to` by its own way of moving, if anything.
 * The squares must differ. The turn, the kings' safety and whose piece is on `to` don't count.
 */
export function obstacle(board: Uint8Array, from: number, to: number): number {
  const side = sideOf(board[from]);
  const distance = Math.abs(to - from);
  switch (roleOf(board[from])) {
    case KING:
      if (distance !== 1 && distance !== RANK_STEP) return WRONG_PATTERN;
      return inPalace(to) ? NO_OBSTACLE : LEAVES_PALACE;
    case ADVISOR:
      if (Math.abs(distance - RANK_STEP) !== 1) return WRONG_PATTERN;
      return inPalace(to) ? NO_OBSTACLE : LEAVES_PALACE;
    case ELEPHANT:
      if (Math.abs(distance - 2 * RANK_STEP) !== 2) return WRONG_PATTERN;
      if (halfOf(to) !== side) return CROSSES_RIVER;
      return board[(from + to) >> 1] === EMPTY ? NO_OBSTACLE : ELEPHANT_EYE_BLOCKED;
    case HORSE: {
      const leg = legStep(from, to);
      if (leg === 0) return WRONG_PATTERN;
      return board[from + leg] === EMPTY ? NO_OBSTACLE : HORSE_LEG_BLOCKED;
    }
    case CHARIOT:
      if (!aligned(from, to)) return WRONG_PATTERN;
      return countBetween(board, from, to) === 0 ? NO_OBSTACLE : PATH_BLOCKED;
    case CANNON: {
      if (!aligned(from, to)) return WRONG_PATTERN;
      const screens = countBetween(board, from, to);
      if (board[to] === EMPTY) return screens === 0 ? NO_OBSTACLE : PATH_BLOCKED;
      return screens === 1 ? NO_OBSTACLE : CANNON_NEEDS_SCREEN;
    }
    default:
      if (to - from === forwardOf(side)) return NO_OBSTACLE;
      if (distance !== 1) return WRONG_PATTERN;
      return halfOf(from) === side ? PAWN_BEFORE_RIVER : NO_OBSTACLE;
  }
}

/** Whether the piece on `from` can go to another square by its own way of moving. Checks don't count. */
export function reaches(board: Uint8Array, from: number, to: number): boolean {
  return obstacle(board, from, to) === NO_OBSTACLE;
}

/** Whether moving the piece on `from` to `to` leaves its own king attacked or facing the other. */
export function exposesKing(position: Mailbox, from: number, to: number): boolean {
  const board = position.board;
  const squares = position.squares;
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
export function isLegalMove(position: Mailbox, move: number): boolean {
  const board = position.board;
  const own = kingOf(position.side);
  const from = fromOf(move);
  const to = toOf(move);
  return (
    (board[from] & OFF_BOARD) === own &&
    (board[to] & own) === 0 &&
    obstacle(board, from, to) === NO_OBSTACLE &&
    !exposesKing(position, from, to)
  );
}

/** Whether one piece could legally take an enemy piece, if it were its turn. */
export function canCapture(position: Mailbox, attacker: number, victim: number): boolean {
  const from = position.squares[attacker];
  const to = position.squares[victim];
  return (
    from !== NOWHERE &&
    obstacle(position.board, from, to) === NO_OBSTACLE &&
    !exposesKing(position, from, to)
  );
}

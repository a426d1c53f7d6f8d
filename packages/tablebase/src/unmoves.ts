// Moves backwards. Only quiet ones matter, since a capture comes from another table.
import {
  CANNON,
  CHARIOT,
  ELEPHANT,
  EMPTY,
  HORSE,
  legStep,
  NOWHERE,
  OFF_BOARD,
  RANK_STEP,
  reaches,
  roleOf,
  sideOf,
} from '@xq/rules/core';
import { squaresFor } from './piece-group.ts';

const SLIDES = [RANK_STEP, -1, 1, -RANK_STEP];
/** Room for the most origins that one square has, and the `NOWHERE` that ends them. */
const ROW = 16;

/** By piece id, once it is needed: the squares from which it reaches each square of an empty board. */
const ORIGINS: (Uint8Array | undefined)[] = Array.from({ length: OFF_BOARD });

function listOrigins(piece: number): Uint8Array {
  const origins = new Uint8Array(256 * ROW);
  const squares = squaresFor(sideOf(piece), roleOf(piece));
  const board = new Uint8Array(256);
  for (const from of squares) {
    board[from] = piece;
    for (const to of squares.filter((square) => square !== from && reaches(board, from, square))) {
      origins[origins.indexOf(NOWHERE, ROW * to)] = from;
    }
    board[from] = EMPTY;
  }
  return origins;
}

/** Lists the empty squares from which the piece on `to` can have come, and says how many there are. */
export function findOrigins(board: Uint8Array, to: number, found: Uint8Array): number {
  const piece = board[to];
  const role = roleOf(piece);
  let count = 0;
  if (role === CHARIOT || role === CANNON) {
    for (const step of SLIDES) {
      for (let from = to + step; board[from] === EMPTY; from += step) found[count++] = from;
    }
    return count;
  }
  ORIGINS[piece] ??= listOrigins(piece);
  const origins = ORIGINS[piece];
  for (let at = ROW * to; origins[at] !== NOWHERE; at++) {
    const from = origins[at];
    if (board[from] !== EMPTY) continue;
    if (role === HORSE && board[from + legStep(from, to)] !== EMPTY) continue;
    if (role === ELEPHANT && board[(from + to) >> 1] !== EMPTY) continue;
    found[count++] = from;
  }
  return count;
}

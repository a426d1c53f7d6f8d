import { kingOf, NOWHERE, SLOTS } from '../core/board.ts';
import { squareName } from '../core/iccs.ts';
import { NO_OBSTACLE, obstacle } from '../core/legality.ts';
import type { Mailbox } from '../core/mailbox.ts';
import type { PlacedPiece } from '../outcome.ts';
import { pieceOf } from '../pieces.ts';

/** The ids of a side's pieces that are on the board: all, or those in a set of slots. */
export function piecesOf({ squares }: Mailbox, side: number, slots: number = -1): number[] {
  const pieces: number[] = [];
  for (let slot = 0; slot < SLOTS; slot++) {
    const piece = kingOf(side) + slot;
    if ((slots >> slot) & 1 && squares[piece] !== NOWHERE) pieces.push(piece);
  }
  return pieces;
}

/** The ids of a side's pieces that bear on an occupied square, pinned ones included. */
export function attackersOf(position: Mailbox, side: number, square: number): number[] {
  const { board, squares } = position;
  return piecesOf(position, side).filter(
    (piece) => squares[piece] !== square && obstacle(board, squares[piece], square) === NO_OBSTACLE,
  );
}

/** The ids of the pieces that give check to the side to move. */
export function checkersOf(position: Mailbox): number[] {
  return attackersOf(position, position.side ^ 1, position.squares[kingOf(position.side)]);
}

export function placedPiece({ squares }: Mailbox, id: number): PlacedPiece {
  return { ...pieceOf(id), square: squareName(squares[id]) };
}

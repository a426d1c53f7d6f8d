import { fileOf, fromOf, moveOf, NO_MOVE, rankOf, squareAt, toOf } from './core/board.ts';
import { moveName, parseSquare, squareName } from './core/iccs.ts';
import { mirrorSquare } from './core/mirror.ts';
import { makeFen, parseFen } from './fen.ts';
import { readMove, unreadableMoveError } from './moves.ts';
import { opposite, type Piece, type Side } from './pieces.ts';

/** A transformation of the board under which the rules stay the same. */
export interface Symmetry {
  square(square: number): number;
  side(side: Side): Side;
}

export const IDENTITY: Symmetry = { square: (square) => square, side: (side) => side };

export const MIRROR: Symmetry = { square: mirrorSquare, side: (side) => side };

export const COLOR_SWAP: Symmetry = {
  square: (square) => squareAt(fileOf(square), 9 - rankOf(square)),
  side: opposite,
};

export function transformFen(fen: string, symmetry: Symmetry): string {
  const setup = parseFen(fen);
  const pieces = new Map<string, Piece>();
  for (const [name, { side, role }] of setup.pieces) {
    pieces.set(squareName(symmetry.square(parseSquare(name))), { side: symmetry.side(side), role });
  }
  return makeFen({ ...setup, pieces, turn: symmetry.side(setup.turn) });
}

export function transformMove(move: number, symmetry: Symmetry): number {
  return moveOf(symmetry.square(fromOf(move)), symmetry.square(toOf(move)));
}

/** The same move on the other wing: `h2e2` gives `b2e2`. Throws a `MoveError` on other text. */
export function mirrorMove(move: string): string {
  const parsed = readMove(move);
  if (parsed === NO_MOVE) throw unreadableMoveError(move);
  return moveName(transformMove(parsed, MIRROR));
}

import { roleOf, sideOf } from './core/board.ts';

/** One of the two players. Red moves first. */
export type Side = 'red' | 'black';

/** A kind of piece. */
export type Role = 'king' | 'advisor' | 'elephant' | 'horse' | 'chariot' | 'cannon' | 'pawn';

/** A piece, without its place. */
export interface Piece {
  readonly side: Side;
  readonly role: Role;
}

// In the order of the core's numbers.
export const SIDES: readonly Side[] = ['red', 'black'];
export const ROLES: readonly Role[] = [
  'king',
  'advisor',
  'elephant',
  'horse',
  'chariot',
  'cannon',
  'pawn',
];

/** Frozen, so that they can be handed out without copying. */
export const PIECES: readonly (readonly Piece[])[] = SIDES.map((side) =>
  ROLES.map((role) => Object.freeze({ side, role })),
);

export function pieceOf(id: number): Piece {
  return PIECES[sideOf(id)][roleOf(id)];
}

/** The other side. */
export function opposite(side: Side): Side {
  return side === 'red' ? 'black' : 'red';
}

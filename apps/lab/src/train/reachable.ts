import { POINTS, ROLES } from '@xq/engine/internal';
import { makeFen, type Piece, type Role, validateFen } from '@xq/rules';
import { SQUARES, squareName } from '@xq/rules/core';

/** In the order of the core's numbers. */
const ROLE_NAMES: readonly Role[] = [
  'king',
  'advisor',
  'elephant',
  'horse',
  'chariot',
  'cannon',
  'pawn',
];

/** Whether the rules let a piece ever stand on a point. */
export function isReachable(placement: number): boolean {
  const kind = Math.floor(placement / POINTS);
  const piece: Piece = { side: kind < ROLES ? 'red' : 'black', role: ROLE_NAMES[kind % ROLES] };
  const point = squareName(SQUARES[placement % POINTS]);
  const pieces = new Map([[point, piece]]);
  for (const [side, rank] of [
    ['red', 0],
    ['black', 9],
  ] as const) {
    if (piece.role === 'king' && piece.side === side) continue;
    pieces.set(point === `d${rank}` ? `f${rank}` : `d${rank}`, { side, role: 'king' });
  }
  const result = validateFen(makeFen({ pieces, turn: 'red', quietPlies: 0, moveNumber: 1 }));
  return result.ok || result.error.code !== 'unreachable-point';
}

import { NOWHERE } from './core/board.ts';
import { parseSquare } from './core/iccs.ts';
import { canStand } from './core/placement.ts';
import { FenError, type FenErrorCode } from './errors.ts';
import { makeFen, type Setup } from './fen.ts';
import { type Piece, ROLES, SIDES } from './pieces.ts';

const MOST_PIECES = [1, 2, 2, 2, 2, 2, 5];

function canReach({ side, role }: Piece, square: number): boolean {
  return square !== NOWHERE && canStand(SIDES.indexOf(side), ROLES.indexOf(role), square);
}

/** Throws a `FenError` unless each side has a king, no piece too many, and none on a point that it cannot reach. */
export function checkPlacement(setup: Setup, fen?: string): void {
  const refusal = (code: FenErrorCode, reason: string, square?: string): FenError =>
    new FenError(code, fen ?? makeFen(setup), reason, square);

  const counts = SIDES.map(() => ROLES.map(() => 0));
  for (const [square, { side, role }] of setup.pieces) {
    const most = MOST_PIECES[ROLES.indexOf(role)];
    if (++counts[SIDES.indexOf(side)][ROLES.indexOf(role)] > most) {
      const reason = `too many ${side} ${role}s: a side has at most ${most}`;
      throw refusal('too-many-pieces', reason, square);
    }
  }
  SIDES.forEach((side, index) => {
    if (counts[index][0] === 0) throw refusal('missing-king', `the ${side} king is missing`);
  });
  for (const [square, piece] of setup.pieces) {
    if (canReach(piece, parseSquare(square))) continue;
    const reason = `a ${piece.side} ${piece.role} cannot reach ${square}`;
    throw refusal('unreachable-point', reason, square);
  }
}

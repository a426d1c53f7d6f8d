// Where each term of the classical evaluation sits among its weights.
import { ROLES } from '../points.ts';

let next = 0;
function reserve(size: number): number {
  next += size;
  return next - size;
}

/** By role. */
export const MATERIAL = reserve(ROLES);
/** By role, rank, and file from the edge: a 10×9 table whose wings are alike. */
export const PLACE = reserve(ROLES * 50);
/** These four by the number of moves. */
export const HORSE_MOBILITY = reserve(9);
export const CHARIOT_MOBILITY = reserve(18);
export const CANNON_MOBILITY = reserve(18);
export const PAWN_MOBILITY = reserve(4);
export const HALF_OPEN_FILE = reserve(1);
export const OPEN_FILE = reserve(1);
/** For each missing advisor, while the enemy has both chariots. */
export const ADVISOR_MISSING_AGAINST_CHARIOTS = reserve(1);
/** By the enemy's role, from horse to pawn: for each such piece and each missing guard. */
export const ADVISOR_MISSING = reserve(4);
export const ELEPHANT_MISSING = reserve(4);
/** By the pieces between it and the enemy king (0-3): on the king's file, then on its rank. */
export const CANNON_ON_KING = reserve(8);
export const CHARIOT_ON_KING = reserve(8);
/** By the roles of the attacker (horse, chariot or cannon) and of the piece it attacks. */
export const ATTACKS = reserve(3 * ROLES);
/** The same for a piece that it protects. */
export const PROTECTS = reserve(3 * ROLES);
/** By the force across the river (a chariot counts two; at most 7) and the enemy's guards. */
export const INVASION = reserve(8 * 5);
export const TERM_COUNT = next;

// Names one move as the Asian family of rule books does: a check, a chase, or idle.
import { kingOf, NO_MOVE, toOf } from '../core/board.ts';
import type { ChaseFinder } from '../core/chase-finder.ts';
import { moveName, squareName } from '../core/iccs.ts';
import type { Position } from '../core/position.ts';
import { isProtected } from '../core/threats.ts';
import type { MoveKind, NamedMove } from '../named-move.ts';
import { atPly } from '../occurrences.ts';
import { SIDES } from '../pieces.ts';
import { checkersOf, piecesOf, placedPiece } from './piece-lists.ts';
import type { JudgedGame } from './rule-book.ts';

/** The ids of an attacker and its victim. */
export type Attack = [attacker: number, victim: number];

/** The checks that the last move gives. */
export function checksOf(position: Position): Attack[] {
  return checkersOf(position).map((piece) => [piece, kingOf(position.side)]);
}

/** The reply to the move from a ply. The last move gets the one that began its repetition, if any. */
export function replyTo({ position, occurrences }: JudgedGame, ply: number): number {
  const next = ply + 1 < position.ply ? ply + 1 : occurrences.before(position.ply);
  return next < 0 ? NO_MOVE : position.moveAt(next);
}

/** The last move's chases. Once its `reply` is known, only the threats that it met are chases. */
export function chasesOf(position: Position, finder: ChaseFinder, reply: number): Attack[] {
  const { side } = position;
  let victims = finder.newThreats(position, finder.possibleVictims(position, side), 0);
  if (victims !== 0 && reply !== NO_MOVE) victims = finder.threatsMetBy(position, reply, victims);
  return piecesOf(position, side, victims).flatMap((victim) =>
    piecesOf(position, side ^ 1, finder.threats[victim - kingOf(side)]).map(
      (attacker): Attack => [attacker, victim],
    ),
  );
}

/** Whether a chase is only an old attack that a check suspended, and that the escape renews. */
export function isRenewed(position: Position, finder: ChaseFinder, attack: Attack): boolean {
  const { ply, squares } = position;
  if (ply < 2 || !position.inCheck(ply - 1)) return false;
  const arrivals = [toOf(position.moveAt(ply - 1)), toOf(position.moveAt(ply - 2))];
  if (attack.some((piece) => arrivals.includes(squares[piece]))) return false;
  return atPly(position, ply - 2, () => finder.isThreat(position, ...attack));
}

/** Describes the last move, given its checks or its chases. */
export function nameLastMove(position: Position, attacks: readonly Attack[]): NamedMove {
  const { ply, squares } = position;
  const kind: MoveKind = position.inCheck() ? 'check' : attacks.length > 0 ? 'chase' : 'idle';
  const threats = attacks.map(([attacker, victim]) => ({
    victim: placedPiece(position, victim),
    line: [squareName(squares[attacker]) + squareName(squares[victim])],
    ...(kind === 'chase' && { unprotected: !isProtected(position, attacker, victim) }),
  }));
  const move = moveName(position.moveAt(ply - 1));
  return { ply, side: SIDES[position.side ^ 1], move, kind, threats };
}

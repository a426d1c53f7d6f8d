import {
  CANNON,
  CHARIOT,
  EMPTY,
  HORSE,
  halfOf,
  kingOf,
  NOWHERE,
  PAWN,
  roleOf,
  SLOTS,
  sideOf,
} from './board.ts';
import { canCapture } from './legality.ts';
import { Mailbox } from './mailbox.ts';

/**
 * Whether `attacker` threatens to win `victim` in the rule book's sense, whoever is to move.
 * The caller leaves out kings, and pawns as attackers.
 */
export function isThreat(position: Mailbox, attacker: number, victim: number): boolean {
  if (!canCapture(position, attacker, victim)) return false;
  const role = roleOf(attacker);
  const victimRole = roleOf(victim);
  if (victimRole === PAWN && halfOf(position.squares[victim]) === sideOf(victim)) return false;
  const offersExchange = role === victimRole && canCapture(position, victim, attacker);
  if (offersExchange) return false;
  if (victimRole === CHARIOT && (role === HORSE || role === CANNON)) return true;
  return !isProtected(position, attacker, victim);
}

/** Whether the capture can be answered by a legal recapture. */
export function isProtected(position: Mailbox, attacker: number, victim: number): boolean {
  const board = position.board;
  const squares = position.squares;
  const from = squares[attacker];
  const to = squares[victim];
  // Not `makeMove`, since it may be the other side's turn.
  board[from] = EMPTY;
  board[to] = attacker;
  squares[attacker] = to;
  squares[victim] = NOWHERE;
  const defenders = kingOf(sideOf(victim));
  let found = false;
  for (let slot = 0; slot < SLOTS && !found; slot++) {
    found = canCapture(position, defenders + slot, attacker);
  }
  board[from] = attacker;
  board[to] = victim;
  squares[attacker] = from;
  squares[victim] = to;
  return found;
}

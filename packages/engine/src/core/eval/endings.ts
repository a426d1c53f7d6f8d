// Endings that theory knows to be drawn, whatever the material says.
import { ADVISOR, ELEPHANT, firstPiece, NOWHERE, PAWN, rankOf } from '@xq/rules/core';
import {
  armyOf,
  countOf,
  GUARDS,
  ONE_CANNON,
  ONE_CHARIOT,
  ONE_HORSE,
  ONE_PAWN,
} from './material.ts';

export const FULL_CHANCES = 16;
const SLIM_CHANCES = 2;
const NO_CHANCES = 0;

/** Pawns on the last rank only move sideways, and cannot mate without help. */
function hasLivePawn(squares: Uint8Array, side: number): boolean {
  const first = firstPiece(side, PAWN);
  for (let pawn = first; pawn < first + 5; pawn++) {
    if (squares[pawn] !== NOWHERE && rankOf(squares[pawn]) !== 9 - 9 * side) return true;
  }
  return false;
}

/** How much of its lead a side can hope to turn into a win, out of `FULL_CHANCES`. */
export function winningChances(squares: Uint8Array, material: number, leader: number): number {
  const army = armyOf(material, leader);
  const attackers = army & ~GUARDS;
  const defence = armyOf(material, leader ^ 1);
  const elephants = countOf(defence, ELEPHANT);
  const guards = countOf(defence, ADVISOR) + elephants;
  const defended = defence > GUARDS;
  switch (attackers) {
    case 0:
      return NO_CHANCES;
    case ONE_PAWN:
      if (!hasLivePawn(squares, leader)) return NO_CHANCES;
      return guards > 0 || defended ? SLIM_CHANCES : FULL_CHANCES;
    case ONE_CANNON:
      // Only an advisor can be its screen on the king's files.
      if (countOf(army, ADVISOR) === 0) return NO_CHANCES;
      return elephants > 0 ? SLIM_CHANCES : FULL_CHANCES;
    case ONE_HORSE:
      return guards > 1 || elephants > 0 ? SLIM_CHANCES : FULL_CHANCES;
    case ONE_CHARIOT:
      return guards === 4 ? SLIM_CHANCES : FULL_CHANCES;
    default:
      return FULL_CHANCES;
  }
}

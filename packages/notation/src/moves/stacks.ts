// How a player sees the board: files counted from their right, and like pieces front to back.
import type { Role } from '@xq/rules';
import {
  ADVISOR,
  CANNON,
  CHARIOT,
  ELEPHANT,
  fileOf,
  firstPiece,
  HORSE,
  KING,
  NOWHERE,
  PAWN,
  type Position,
  RED,
} from '@xq/rules/core';

export const ROLE_NUMBERS: Record<Role, number> = {
  king: KING,
  advisor: ADVISOR,
  elephant: ELEPHANT,
  horse: HORSE,
  chariot: CHARIOT,
  cannon: CANNON,
  pawn: PAWN,
};

/** Whether a role's 进 and 退 are followed by a target file, and not by a distance. */
export function movesDiagonally(role: number): boolean {
  return role === ADVISOR || role === ELEPHANT || role === HORSE;
}

/** A square's file as a side numbers it, 1-9. */
export function fileNumber(side: number, square: number): number {
  return side === RED ? 9 - fileOf(square) : fileOf(square) + 1;
}

/** The squares of the mover's pieces in a role. */
export function squaresOf(position: Position, role: number): number[] {
  const first = firstPiece(position.side, role);
  const count = role === KING ? 1 : role === PAWN ? 5 : 2;
  const found: number[] = [];
  for (let piece = first; piece < first + count; piece++) {
    if (position.squares[piece] !== NOWHERE) found.push(position.squares[piece]);
  }
  return found;
}

/** Where a piece stands among the like pieces that share files. */
export interface Stacking {
  /** How many stand on its file, itself included. */
  height: number;
  /** Its number on its file, from the front and from 1. */
  depth: number;
  /** Its number among all stacked ones: by file from the mover's right, then front to back. */
  ordinal: number;
  /** Whether another file holds a stack too. */
  hasRivalStack: boolean;
}

export function stackingOf(side: number, square: number, like: readonly number[]): Stacking {
  const stacking = { height: 0, depth: 1, ordinal: 0, hasRivalStack: false };
  for (const other of like) {
    if (fileOf(other) === fileOf(square)) {
      stacking.height++;
      if (side === RED ? other > square : other < square) stacking.depth++;
    } else if (like.some((third) => third !== other && fileOf(third) === fileOf(other))) {
      stacking.hasRivalStack = true;
      if (fileNumber(side, other) < fileNumber(side, square)) stacking.ordinal++;
    }
  }
  stacking.ordinal += stacking.depth;
  return stacking;
}

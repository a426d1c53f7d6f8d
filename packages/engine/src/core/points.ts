// Dense indices for tables by piece and point.
import { OFF_BOARD, roleOf, sideOf, squareAt } from '@xq/rules/core';

export const POINTS = 90;
export const ROLES = 7;
export const PLACEMENTS = 2 * ROLES * POINTS;

function numberPoints(): Uint8Array {
  const points = new Uint8Array(256);
  for (let point = 0; point < POINTS; point++) points[squareAt(point % 9, (point / 9) | 0)] = point;
  return points;
}

function numberPieces(): Uint16Array {
  const firsts = new Uint16Array(OFF_BOARD);
  for (let piece = 0; piece < OFF_BOARD; piece++) {
    firsts[piece] = (sideOf(piece) * ROLES + roleOf(piece)) * POINTS;
  }
  return firsts;
}

const POINT_OF_SQUARE = numberPoints();
const FIRST_PLACEMENT = numberPieces();

/** A square's number, 0-89, rank by rank from a0. */
export function pointOf(square: number): number {
  return POINT_OF_SQUARE[square];
}

/** The number of a side, role and point together. */
export function placementOf(piece: number, square: number): number {
  return FIRST_PLACEMENT[piece] + POINT_OF_SQUARE[square];
}

/** A placement with left and right exchanged. */
export function mirrorPlacement(placement: number): number {
  return placement + 8 - 2 * (placement % 9);
}

/** A placement as the other side sees it: colours swapped, and the board upside down. */
export function swapPlacement(placement: number): number {
  const rank = ((placement % POINTS) / 9) | 0;
  return (placement + 9 * (9 - 2 * rank) + PLACEMENTS / 2) % PLACEMENTS;
}

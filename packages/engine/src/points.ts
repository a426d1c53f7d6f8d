// Dense indices for tables by piece and point.
import { OFF_BOARD, roleOf, SQUARES, sideOf } from '@xq/rules/core';

export const POINTS = 90;
export const ROLES = 7;
export const PLACEMENTS = 2 * ROLES * POINTS;

const POINT_OF_SQUARE = new Uint8Array(256);
for (const [point, square] of SQUARES.entries()) POINT_OF_SQUARE[square] = point;

const FIRST_PLACEMENT = Uint16Array.from({ length: OFF_BOARD }, (_, piece) => {
  return (sideOf(piece) * ROLES + roleOf(piece)) * POINTS;
});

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
  const rank = Math.floor((placement % POINTS) / 9);
  return (placement + 9 * (9 - 2 * rank) + PLACEMENTS / 2) % PLACEMENTS;
}

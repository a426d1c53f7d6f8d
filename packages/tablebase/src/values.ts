/*
 * A table holds a 16-bit value for each position: `DRAW`, or one more than the distance in plies
 * to the end. The side to move wins if the distance is odd. Distances from `RULED` up are not to a
 * mate: the loser can avoid mate, but only by a forbidden repetition. They only order such wins.
 */
export const DRAW = 0;
export const MATED = 1;
export const RULED = 2001;

export function isWin(value: number): boolean {
  return value !== DRAW && (value & 1) === 0;
}

export function isLoss(value: number): boolean {
  return (value & 1) === 1;
}

/** The value of a move, from the value of the position that it leads to. */
export function valueBefore(value: number): number {
  return value === DRAW ? DRAW : value + 1;
}

/** Higher is better: quick wins, then slow ones, draws, slow losses and quick ones. */
export function merit(value: number): number {
  if (value === DRAW) return 0;
  return isWin(value) ? 2 ** 16 - value : value - 2 ** 16;
}

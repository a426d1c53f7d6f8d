// How much the search may skip or shorten. A change here changes play, and needs match evidence.

const LOGARITHM = Float64Array.from({ length: 256 }, (_, n) => (n === 0 ? 0 : Math.log(n)));

/** The deepest nodes at which each kind of pruning applies. */
export const REVERSE_FUTILITY_DEPTH = 8;
export const HISTORY_PRUNING_DEPTH = 4;
export const FUTILITY_DEPTH = 7;
/** The shallowest nodes for each of these. */
export const NULL_MOVE_DEPTH = 2;
export const UNGUIDED_REDUCTION_DEPTH = 4;
export const SINGULAR_DEPTH = 7;

export const QUIESCENCE_MARGIN = 120;
export const DOUBLE_EXTENSION_MARGIN = 30;
/** So much history takes a ply off a reduction. */
export const HISTORY_PER_PLY = 6000;

export function reverseFutilityMargin(depth: number, improving: boolean): number {
  return 75 * depth - (improving ? 55 : 0);
}

/** A quiet move with a worse record than this is skipped. */
export function leastRecord(depth: number): number {
  return -2000 * depth;
}

export function futilityMargin(depth: number): number {
  return 85 + 70 * depth;
}

export function nullMoveReduction(depth: number, lead: number): number {
  return 4 + ((depth / 3) | 0) + Math.min((lead / 200) | 0, 3);
}

/** After so many moves, a node's remaining quiet moves are skipped. */
export function lateMoveCount(depth: number, improving: boolean): number {
  return improving ? 5 + depth * depth : 3 + ((depth * depth) >> 1);
}

export function lateMoveReduction(depth: number, moveCount: number): number {
  return (0.8 + (LOGARITHM[depth] * LOGARITHM[moveCount]) / 1.8) | 0;
}

/** The most that a capture may lose by exchange and still be searched. */
export function exchangeMargin(depth: number): number {
  return 130 * depth;
}

export function historyBonus(depth: number): number {
  return Math.min(320 * depth - 100, 2000);
}

// How much the search may skip or shorten. A change here changes play, and needs match evidence.

const LOGARITHM = Float64Array.from({ length: 256 }, (_, n) => (n === 0 ? 0 : Math.log(n)));

/** The deepest nodes at which each kind of pruning applies. */
export const REVERSE_FUTILITY_DEPTH = 8;
export const RAZORING_DEPTH = 3;
export const FUTILITY_DEPTH = 7;
/** The shallowest nodes for each of these. */
export const NULL_MOVE_DEPTH = 3;
export const UNGUIDED_REDUCTION_DEPTH = 4;
export const SINGULAR_DEPTH = 7;

export const QUIESCENCE_MARGIN = 180;
export const DOUBLE_EXTENSION_MARGIN = 30;
/** So much history takes a ply off a reduction. */
export const HISTORY_PER_PLY = 6000;

export function reverseFutilityMargin(depth: number, improving: boolean): number {
  return 75 * depth - (improving ? 55 : 0);
}

export function razoringMargin(depth: number): number {
  return 200 + 200 * depth;
}

export function futilityMargin(depth: number): number {
  return 110 + 90 * depth;
}

export function nullMoveReduction(depth: number, lead: number): number {
  return 4 + ((depth / 3) | 0) + Math.min((lead / 200) | 0, 3);
}

/** After so many moves, a node's remaining quiet moves are skipped. */
export function lateMoveCount(depth: number, improving: boolean): number {
  return improving ? 5 + depth * depth : 3 + ((depth * depth) >> 1);
}

export function lateMoveReduction(depth: number, moveCount: number): number {
  return (0.8 + (LOGARITHM[depth] * LOGARITHM[moveCount]) / 2.3) | 0;
}

/** The most that a move may lose by exchange and still be searched. */
export function exchangeMargin(depth: number, isCapture: boolean): number {
  return isCapture ? 130 * depth : 30 * depth * depth;
}

export function historyBonus(depth: number): number {
  return Math.min(160 * depth - 60, 1400);
}

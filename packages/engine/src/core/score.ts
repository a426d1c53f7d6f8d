/*
 * Scores are for the side to move, and an uncrossed pawn is about 100. Above the evaluations lie
 * wins by the opponent's forbidden repetition, and above those, mates. Both count down by ply.
 */

/** The longest line that is searched, in plies from the root. */
export const MAX_HEIGHT = 120;
export const INFINITE = 32_000;
export const MATE = 31_000;
export const LEAST_MATE = MATE - 2 * MAX_HEIGHT;
export const RULED_WIN = 20_000;
export const DECISIVE = RULED_WIN - 2 * MAX_HEIGHT;
export const MAX_EVALUATION = 9_000;
export const DRAW = 0;
/** The evaluation of a position in check, which has none. */
export const NO_EVALUATION = -INFINITE;
/** In place of a score: the search has to go on. */
export const UNDECIDED = INFINITE;
/** The networks are trained to give this lead for 1 / (1 + 1/e), or 73%, of the point. */
export const LOGISTIC_SCALE = 250;

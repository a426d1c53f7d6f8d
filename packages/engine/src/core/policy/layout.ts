// The policy's weights are rows of one width. They follow the network's, in the same array.
import { PLACEMENTS, ROLES } from '../points.ts';
import { MOVE_TERMS } from './move-terms.ts';

/** The kernel is written out for this width. */
export const POLICY_WIDTH = 32;
/** What 1.0 is in a weight. */
export const POLICY_ONE = 64;

// The rows of the moves' terms come first.
/** By role: the weights of a move's units. */
export const FIRST_ROLE_ROW = MOVE_TERMS;
/** By the placement of each piece, as the mover sees it: what it adds to the board's units. */
export const FIRST_BOARD_ROW = FIRST_ROLE_ROW + ROLES;
/** By the placement that a move reaches: the weights of the board's units. */
export const FIRST_ARRIVAL_ROW = FIRST_BOARD_ROW + PLACEMENTS;
export const POLICY_ROWS = FIRST_ARRIVAL_ROW + PLACEMENTS / 2;
export const POLICY_LENGTH = POLICY_ROWS * POLICY_WIDTH;

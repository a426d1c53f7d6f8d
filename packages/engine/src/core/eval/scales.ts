// The network's fixed-point numbers, and the sizes of its second layer. Each `ONE` is what 1.0 is there.
import { LOGISTIC_SCALE } from '../score.ts';

/** In the first layer. Activated, a pair of its views is a quarter of the sum of their squares. */
export const HIDDEN_ONE = 255;
/** In the weights that follow either layer. */
export const OUTPUT_ONE = 512;
/** In the sums of the first layer's products. */
export const SUM_ONE = (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE) >> 2;

export const TERM_PER_POINT = 8;
/** In the activity terms, and in the second layer's biases. */
export const TERM_ONE = TERM_PER_POINT * LOGISTIC_SCALE;
export const SUM_PER_TERM = (SUM_ONE / TERM_ONE) | 0;

export const SECOND_SHIFT = 15;
/** In the second layer. Activated, a unit is half its square. */
export const SECOND_ONE = SUM_ONE >> SECOND_SHIFT;

/**
 * The product of the first layer and a row of weights has four sums, as SIMD gives them: units 0 and 1
 * go into the first, 2 and 3 into the second, and so on in turn. Each can be a unit of the second layer.
 */
export const LANES = 4;
/** Three rows for the second layer's units, one for the lead and one for the scale. */
export const OUTPUT_ROWS = 5;
export const LEAD_ROW = 3;
/** The kernel reads those rows in turns, so many units of each at a time. */
export const RUN = 16;
/** A term has a weight in the lead for each pair of buckets, and then one in each second unit. */
export const TERM_WIDTH = LANES * (OUTPUT_ROWS - 1);

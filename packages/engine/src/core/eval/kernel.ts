// The network's inner loops in plain JavaScript. The WebAssembly build uses assembly/kernel.ts in
// place of this file. A row is `width` values of an array, from the given index.
import {
  LANES,
  OUTPUT_ROWS,
  RUN,
  SECOND_ONE,
  SECOND_SHIFT,
  SUM_PER_TERM,
  TERM_WIDTH,
} from './scales.ts';

/** Sets the row at `to` to the one at `from`, plus one row of weights and minus another. */
export function addAndSubtract(
  accumulators: Int16Array,
  to: number,
  from: number,
  weights: Int16Array,
  added: number,
  removed: number,
  width: number,
): void {
  for (let unit = 0; unit < width; unit++) {
    accumulators[to + unit] =
      accumulators[from + unit] + weights[added + unit] - weights[removed + unit];
  }
}

/** Adds one row of weights to the row at `at`, and subtracts two. */
export function addAndSubtractTwo(
  accumulators: Int16Array,
  at: number,
  weights: Int16Array,
  added: number,
  removed: number,
  alsoRemoved: number,
  width: number,
): void {
  for (let unit = 0; unit < width; unit++) {
    accumulators[at + unit] +=
      weights[added + unit] - weights[removed + unit] - weights[alsoRemoved + unit];
  }
}

/** clamp(value, 0, 255)², without branches, which would be mispredicted half the time. */
function activated(value: number): number {
  const excess = (value & ~(value >> 31)) - 255;
  const clamped = 255 + (excess & (excess >> 31));
  return Math.imul(clamped, clamped);
}

/** Sets `sums` to the biases plus the listed rows of the table. Those of the second layer are scaled. */
export function sumTerms(
  sums: Int32Array,
  weights: Int16Array,
  biases: number,
  table: number,
  terms: Uint16Array,
  count: number,
): void {
  for (let lane = 0; lane < TERM_WIDTH; lane++) {
    let sum = weights[biases + lane];
    for (let at = 0; at < count; at++) sum += weights[table + TERM_WIDTH * terms[at] + lane];
    sums[lane] = ((sum << 16) >> 16) * (lane < LANES ? 1 : SUM_PER_TERM);
  }
  sums.fill(0, TERM_WIDTH);
}

/**
 * Activates the two rows from `at`, and takes a quarter of their sum. Its products with the output
 * rows from `first` are added to `sums`, after the first four.
 */
export function addOutputs(
  sums: Int32Array,
  accumulators: Int16Array,
  at: number,
  weights: Int16Array,
  first: number,
  width: number,
): void {
  for (let unit = 0; unit < width; unit++) {
    const both = activated(accumulators[at + unit]) + activated(accumulators[at + width + unit]);
    const hidden = (both + 1) >> 2;
    if (hidden === 0) continue;
    const lane = LANES + ((unit >> 1) & (LANES - 1));
    const factors = first + OUTPUT_ROWS * (unit & -RUN) + (unit & (RUN - 1));
    for (let row = 0; row < OUTPUT_ROWS; row++) {
      sums[lane + LANES * row] += Math.imul(hidden, weights[factors + RUN * row]);
    }
  }
}

/** Activates the second layer, and gives its product with a row of weights. */
export function secondOutput(sums: Int32Array, weights: Int16Array, row: number): number {
  let sum = 0;
  for (let unit = LANES; unit < TERM_WIDTH; unit++) {
    const value = Math.max(0, Math.min(SECOND_ONE, sums[unit] >> SECOND_SHIFT));
    sum = (sum + Math.imul((value * value) >> 1, weights[row + unit])) | 0;
  }
  return sum;
}

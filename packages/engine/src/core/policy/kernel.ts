// The policy's inner loops in plain JavaScript. The WebAssembly build uses assembly/policy-kernel.ts
// in place of this file. Rows are given by their number, and those of the weights are counted from `base`.
import { POLICY_WIDTH } from './layout.ts';

/** Sets a row of `units` to the sum of the listed rows of weights. */
export function sumRows(
  units: Int16Array,
  row: number,
  weights: Int16Array,
  base: number,
  rows: Uint16Array,
  count: number,
): void {
  for (let unit = 0; unit < POLICY_WIDTH; unit++) {
    let sum = 0;
    for (let at = 0; at < count; at++) sum += weights[base + POLICY_WIDTH * rows[at] + unit];
    units[POLICY_WIDTH * row + unit] = sum;
  }
}

/**
 * A move's units are its origin's plus the listed rows. Their positive parts are multiplied by the
 * role's row, and those of the board's units, which are the first row, by the arrival's.
 */
export function moveOutput(
  units: Int16Array,
  origin: number,
  weights: Int16Array,
  base: number,
  rows: Uint16Array,
  count: number,
  roleRow: number,
  arrivalRow: number,
): number {
  let output = 0;
  for (let unit = 0; unit < POLICY_WIDTH; unit++) {
    let sum = units[POLICY_WIDTH * origin + unit];
    for (let at = 0; at < count; at++) sum += weights[base + POLICY_WIDTH * rows[at] + unit];
    output += Math.max(0, sum) * weights[base + POLICY_WIDTH * roleRow + unit];
    output += Math.max(0, units[unit]) * weights[base + POLICY_WIDTH * arrivalRow + unit];
  }
  return output;
}

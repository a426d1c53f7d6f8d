// The network's inner loops in plain JavaScript. The WebAssembly build uses assembly/kernel.ts in
// place of this file. A row is `size` values of an array, from the given index.

/** Sets the accumulator at `to` to the one at `from`, plus one row of weights and minus another. */
export function addAndSubtract(
  accumulators: Int16Array,
  to: number,
  from: number,
  weights: Int16Array,
  added: number,
  removed: number,
  size: number,
): void {
  for (let unit = 0; unit < size; unit++) {
    accumulators[to + unit] =
      accumulators[from + unit] + weights[added + unit] - weights[removed + unit];
  }
}

/** The sum of weight × clamp(value, 0, 255)² over an accumulator. */
export function activatedDot(
  accumulators: Int16Array,
  at: number,
  weights: Int16Array,
  row: number,
  size: number,
): number {
  let sum = 0;
  for (let unit = 0; unit < size; unit++) {
    // Without branches, which would be mispredicted half the time.
    const value = accumulators[at + unit];
    const excess = (value & ~(value >> 31)) - 255;
    const clamped = 255 + (excess & (excess >> 31));
    sum = (sum + Math.imul(Math.imul(clamped, clamped), weights[row + unit])) | 0;
  }
  return sum;
}

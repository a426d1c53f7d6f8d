// src/core/eval/kernel.ts in SIMD, which has no JavaScript form. `size` is a multiple of 32.

function addressOf(array: Int16Array, index: i32): usize {
  return changetype<usize>(array) + (index << 1);
}

function updated(value: v128, added: v128, removed: v128): v128 {
  return i16x8.sub(i16x8.add(value, added), removed);
}

export function addAndSubtract(
  accumulators: Int16Array,
  to: i32,
  from: i32,
  weights: Int16Array,
  added: i32,
  removed: i32,
  size: i32,
): void {
  let target = addressOf(accumulators, to);
  let source = addressOf(accumulators, from);
  let plus = addressOf(weights, added);
  let minus = addressOf(weights, removed);
  const end = addressOf(accumulators, to + size);
  do {
    v128.store(target, updated(v128.load(source), v128.load(plus), v128.load(minus)));
    v128.store(
      target,
      updated(v128.load(source, 16), v128.load(plus, 16), v128.load(minus, 16)),
      16,
    );
    v128.store(
      target,
      updated(v128.load(source, 32), v128.load(plus, 32), v128.load(minus, 32)),
      32,
    );
    v128.store(
      target,
      updated(v128.load(source, 48), v128.load(plus, 48), v128.load(minus, 48)),
      48,
    );
    target += 64;
    source += 64;
    plus += 64;
    minus += 64;
  } while (target < end);
}

/** Weights stay within ±127, so one factor times the weight still fits in 16 bits. */
function activated(values: v128, weights: v128, top: v128): v128 {
  const clamped = i16x8.min_s(i16x8.max_s(values, i16x8.splat(0)), top);
  return i32x4.dot_i16x8_s(i16x8.mul(clamped, weights), clamped);
}

export function activatedDot(
  accumulators: Int16Array,
  at: i32,
  weights: Int16Array,
  row: i32,
  size: i32,
): i32 {
  let values = addressOf(accumulators, at);
  let factors = addressOf(weights, row);
  const end = addressOf(accumulators, at + size);
  const top = i16x8.splat(255);
  let sum = i32x4.splat(0);
  do {
    const first = activated(v128.load(values), v128.load(factors), top);
    const second = activated(v128.load(values, 16), v128.load(factors, 16), top);
    const third = activated(v128.load(values, 32), v128.load(factors, 32), top);
    const fourth = activated(v128.load(values, 48), v128.load(factors, 48), top);
    sum = i32x4.add(sum, i32x4.add(i32x4.add(first, second), i32x4.add(third, fourth)));
    values += 64;
    factors += 64;
  } while (values < end);
  return (
    i32x4.extract_lane(sum, 0) +
    i32x4.extract_lane(sum, 1) +
    i32x4.extract_lane(sum, 2) +
    i32x4.extract_lane(sum, 3)
  );
}

// src/core/eval/kernel.ts in SIMD, which has no JavaScript form. `width` is a multiple of 32. Each
// loop takes several vectors at a time, at offsets that are known to the compiler.
import { SECOND_ONE, SECOND_SHIFT, SUM_PER_TERM } from '../src/core/eval/scales.ts';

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
  width: i32,
): void {
  let target = addressOf(accumulators, to);
  let source = addressOf(accumulators, from);
  let plus = addressOf(weights, added);
  let minus = addressOf(weights, removed);
  const end = addressOf(accumulators, to + width);
  do {
    const first = updated(v128.load(source), v128.load(plus), v128.load(minus));
    const second = updated(v128.load(source, 16), v128.load(plus, 16), v128.load(minus, 16));
    const third = updated(v128.load(source, 32), v128.load(plus, 32), v128.load(minus, 32));
    const fourth = updated(v128.load(source, 48), v128.load(plus, 48), v128.load(minus, 48));
    v128.store(target, first);
    v128.store(target, second, 16);
    v128.store(target, third, 32);
    v128.store(target, fourth, 48);
    target += 64;
    source += 64;
    plus += 64;
    minus += 64;
  } while (target < end);
}

export function addAndSubtractTwo(
  accumulators: Int16Array,
  at: i32,
  weights: Int16Array,
  added: i32,
  removed: i32,
  alsoRemoved: i32,
  width: i32,
): void {
  let target = addressOf(accumulators, at);
  let plus = addressOf(weights, added);
  let minus = addressOf(weights, removed);
  let less = addressOf(weights, alsoRemoved);
  const end = addressOf(accumulators, at + width);
  do {
    const first = updated(v128.load(target), v128.load(plus), v128.load(minus));
    const second = updated(v128.load(target, 16), v128.load(plus, 16), v128.load(minus, 16));
    v128.store(target, i16x8.sub(first, v128.load(less)));
    v128.store(target, i16x8.sub(second, v128.load(less, 16)), 16);
    target += 32;
    plus += 32;
    minus += 32;
    less += 32;
  } while (target < end);
}

/** Unsigned, the squares just fit in 16 bits. */
function activated(values: v128, top: v128): v128 {
  const clamped = i16x8.min_s(i16x8.max_s(values, i16x8.splat(0)), top);
  return i16x8.mul(clamped, clamped);
}

function hidden(plain: v128, mirrored: v128, top: v128): v128 {
  return i16x8.shr_u(i16x8.avgr_u(activated(plain, top), activated(mirrored, top)), 1);
}

export function sumTerms(
  sums: Int32Array,
  weights: Int16Array,
  biases: i32,
  table: i32,
  terms: Uint16Array,
  count: i32,
): void {
  const rows = addressOf(weights, table);
  let low = v128.load(addressOf(weights, biases));
  let high = v128.load(addressOf(weights, biases), 16);
  let term = changetype<usize>(terms);
  const end = term + 2 * count;
  do {
    const row = rows + ((<usize>load<u16>(term)) << 5);
    low = i16x8.add(low, v128.load(row));
    high = i16x8.add(high, v128.load(row, 16));
    term += 2;
  } while (term < end);
  const target = changetype<usize>(sums);
  const factor = i16x8.splat(<i16>SUM_PER_TERM);
  v128.store(target, i32x4.extend_low_i16x8_s(low));
  v128.store(target, i32x4.extmul_high_i16x8_s(low, factor), 16);
  v128.store(target, i32x4.extmul_low_i16x8_s(high, factor), 32);
  v128.store(target, i32x4.extmul_high_i16x8_s(high, factor), 48);
  v128.store(target, i32x4.splat(0), 64);
  v128.store(target, i32x4.splat(0), 80);
}

function products(low: v128, lowFactors: v128, high: v128, highFactors: v128): v128 {
  return i32x4.add(i32x4.dot_i16x8_s(low, lowFactors), i32x4.dot_i16x8_s(high, highFactors));
}

export function addOutputs(
  sums: Int32Array,
  accumulators: Int16Array,
  at: i32,
  weights: Int16Array,
  first: i32,
  width: i32,
): void {
  const target = changetype<usize>(sums);
  let plain = addressOf(accumulators, at);
  let mirrored = addressOf(accumulators, at + width);
  let run = addressOf(weights, first);
  const end = mirrored;
  const top = i16x8.splat(255);
  let sum0 = v128.load(target, 16);
  let sum1 = v128.load(target, 32);
  let sum2 = v128.load(target, 48);
  let sum3 = v128.load(target, 64);
  let sum4 = v128.load(target, 80);
  do {
    const low = hidden(v128.load(plain), v128.load(mirrored), top);
    const high = hidden(v128.load(plain, 16), v128.load(mirrored, 16), top);
    sum0 = i32x4.add(sum0, products(low, v128.load(run), high, v128.load(run, 16)));
    sum1 = i32x4.add(sum1, products(low, v128.load(run, 32), high, v128.load(run, 48)));
    sum2 = i32x4.add(sum2, products(low, v128.load(run, 64), high, v128.load(run, 80)));
    sum3 = i32x4.add(sum3, products(low, v128.load(run, 96), high, v128.load(run, 112)));
    sum4 = i32x4.add(sum4, products(low, v128.load(run, 128), high, v128.load(run, 144)));
    plain += 32;
    mirrored += 32;
    run += 160;
  } while (plain < end);
  v128.store(target, sum0, 16);
  v128.store(target, sum1, 32);
  v128.store(target, sum2, 48);
  v128.store(target, sum3, 64);
  v128.store(target, sum4, 80);
}

/** Eight of the second layer's units, from their sums. */
function secondUnits(sums: usize): v128 {
  const low = i32x4.shr_s(v128.load(sums), SECOND_SHIFT);
  const high = i32x4.shr_s(v128.load(sums, 16), SECOND_SHIFT);
  return i16x8.shr_u(activated(i16x8.narrow_i32x4_s(low, high), i16x8.splat(<i16>SECOND_ONE)), 1);
}

export function secondOutput(sums: Int32Array, weights: Int16Array, row: i32): i32 {
  const factors = addressOf(weights, row);
  const low = secondUnits(changetype<usize>(sums));
  const high = secondUnits(changetype<usize>(sums) + 32);
  const parts = products(low, v128.load(factors), high, v128.load(factors, 16));
  return (
    i32x4.extract_lane(parts, 0) +
    i32x4.extract_lane(parts, 1) +
    i32x4.extract_lane(parts, 2) +
    i32x4.extract_lane(parts, 3)
  );
}

// AssemblyScript: the inner loops of src/train/policy-model.ts, which gives these imports. A row of
// weights, and a slot's units and gradients, are each `POLICY_WIDTH` 32-bit floats.
declare const weights: usize;
declare const squares: usize;
declare const lists: usize;
declare const units: usize;
declare const gradients: usize;
declare const listBytes: usize;

const ROW_BYTES: usize = 128;
/** Keeps a row's first steps small. */
const FIRST_SQUARE: f32 = 0.3;

function total(lanes: v128): f32 {
  return (
    f32x4.extract_lane(lanes, 0) +
    f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) +
    f32x4.extract_lane(lanes, 3)
  );
}

function positivePart(address: usize): v128 {
  return f32x4.pmax(v128.load(address), f32x4.splat(0));
}

function addScaled(target: usize, source: v128, factor: v128): void {
  v128.store(target, f32x4.add(v128.load(target), f32x4.mul(source, factor)));
}

/** AdaGrad, with one sum of squares for a whole row. */
function stepOf(row: usize, square: f32, rate: f32): f32 {
  const sum = load<f32>(squares + 4 * row) + square / <f32>(ROW_BYTES / 4);
  store<f32>(squares + 4 * row, sum);
  return rate / sqrt<f32>(sum + FIRST_SQUARE);
}

/** Sets a slot's units to those of `parent` plus its listed rows, and clears its gradients. */
export function sum(slot: usize, parent: usize, count: usize): void {
  const list = lists + slot * listBytes;
  for (let at: usize = 0; at < ROW_BYTES; at += 64) {
    const start = units + parent * ROW_BYTES + at;
    let sum0 = v128.load(start);
    let sum1 = v128.load(start, 16);
    let sum2 = v128.load(start, 32);
    let sum3 = v128.load(start, 48);
    for (let entry = list; entry < list + 2 * count; entry += 2) {
      const row = weights + load<u16>(entry) * ROW_BYTES + at;
      sum0 = f32x4.add(sum0, v128.load(row));
      sum1 = f32x4.add(sum1, v128.load(row, 16));
      sum2 = f32x4.add(sum2, v128.load(row, 32));
      sum3 = f32x4.add(sum3, v128.load(row, 48));
    }
    const target = units + slot * ROW_BYTES + at;
    v128.store(target, sum0);
    v128.store(target, sum1, 16);
    v128.store(target, sum2, 32);
    v128.store(target, sum3, 48);
  }
  for (let at: usize = 0; at < ROW_BYTES; at += 16)
    v128.store(gradients + slot * ROW_BYTES + at, f32x4.splat(0));
}

/** The product of a row and the positive parts of a slot's units. */
export function output(slot: usize, row: usize): f32 {
  let product = f32x4.splat(0);
  for (let at: usize = 0; at < ROW_BYTES; at += 16) {
    const factors = v128.load(weights + row * ROW_BYTES + at);
    product = f32x4.add(product, f32x4.mul(positivePart(units + slot * ROW_BYTES + at), factors));
  }
  return total(product);
}

/** Takes the error of such a product back to the slot's gradients, and changes the row. */
export function learnOutput(slot: usize, row: usize, error: f32, rate: f32): void {
  let square = f32x4.splat(0);
  for (let at: usize = 0; at < ROW_BYTES; at += 16) {
    const values = positivePart(units + slot * ROW_BYTES + at);
    square = f32x4.add(square, f32x4.mul(values, values));
  }
  const step = f32x4.splat(-error * stepOf(row, error * error * total(square), rate));
  for (let at: usize = 0; at < ROW_BYTES; at += 16) {
    const values = positivePart(units + slot * ROW_BYTES + at);
    const factors = weights + row * ROW_BYTES + at;
    const slopes = v128.and(v128.load(factors), f32x4.gt(values, f32x4.splat(0)));
    addScaled(gradients + slot * ROW_BYTES + at, slopes, f32x4.splat(error));
    addScaled(factors, values, step);
  }
}

/** Takes a slot's gradients back to those of `parent`, and changes its listed rows. */
export function learnSum(slot: usize, parent: usize, count: usize, rate: f32): void {
  const slopes = gradients + slot * ROW_BYTES;
  let lanes = f32x4.splat(0);
  for (let at: usize = 0; at < ROW_BYTES; at += 16) {
    const slope = v128.load(slopes + at);
    lanes = f32x4.add(lanes, f32x4.mul(slope, slope));
    addScaled(gradients + parent * ROW_BYTES + at, slope, f32x4.splat(1));
  }
  const square = total(lanes);
  const list = lists + slot * listBytes;
  for (let entry = list; square > 0 && entry < list + 2 * count; entry += 2) {
    const index = <usize>load<u16>(entry);
    const row = weights + index * ROW_BYTES;
    const step = f32x4.splat(-stepOf(index, square, rate));
    for (let at: usize = 0; at < ROW_BYTES; at += 32) {
      addScaled(row + at, v128.load(slopes + at), step);
      addScaled(row + at + 16, v128.load(slopes + at, 16), step);
    }
  }
}

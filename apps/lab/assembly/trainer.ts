// AssemblyScript: the trainer's inner loops. Arguments are byte addresses; a row is `size` bytes
// of 32-bit floats, a multiple of 32. A list holds the byte offsets of `count` rows.

/** Sets `to` to the bias plus the listed rows. */
export function gather(
  to: usize,
  bias: usize,
  rows: usize,
  list: usize,
  count: usize,
  size: usize,
): void {
  for (let at: usize = 0; at < size; at += 32) {
    let low = v128.load(bias + at);
    let high = v128.load(bias + at, 16);
    for (let entry = list; entry < list + 4 * count; entry += 4) {
      const row = rows + at + load<u32>(entry);
      low = f32x4.add(low, v128.load(row));
      high = f32x4.add(high, v128.load(row, 16));
    }
    v128.store(to + at, low);
    v128.store(to + at, high, 16);
  }
}

function clamped(at: usize): v128 {
  return f32x4.pmin(f32x4.pmax(v128.load(at), f32x4.splat(0)), f32x4.splat(1));
}

function addTo(at: usize, amount: v128): void {
  v128.store(at, f32x4.add(v128.load(at), amount));
}

/** The sum of weight × clamp(value, 0, 1)² over a row. */
export function output(values: usize, weights: usize, size: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < size; at += 16) {
    const value = clamped(values + at);
    sum = f32x4.add(sum, f32x4.mul(f32x4.mul(value, value), v128.load(weights + at)));
  }
  return (
    f32x4.extract_lane(sum, 0) +
    f32x4.extract_lane(sum, 1) +
    f32x4.extract_lane(sum, 2) +
    f32x4.extract_lane(sum, 3)
  );
}

/** Adds to the output weights' gradient, and replaces the values by their own gradient. */
export function blame(values: usize, weights: usize, slopes: usize, error: f32, size: usize): void {
  for (let at: usize = 0; at < size; at += 16) {
    const value = clamped(values + at);
    const scaled = f32x4.mul(value, f32x4.splat(error));
    addTo(slopes + at, f32x4.mul(scaled, value));
    const slope = f32x4.mul(f32x4.add(scaled, scaled), v128.load(weights + at));
    v128.store(values + at, v128.and(slope, f32x4.lt(value, f32x4.splat(1))));
  }
}

/** Adds `from` to the bias and to the listed rows. */
export function scatter(
  from: usize,
  bias: usize,
  rows: usize,
  list: usize,
  count: usize,
  size: usize,
): void {
  for (let at: usize = 0; at < size; at += 32) {
    const low = v128.load(from + at);
    const high = v128.load(from + at, 16);
    addTo(bias + at, low);
    addTo(bias + at + 16, high);
    for (let entry = list; entry < list + 4 * count; entry += 4) {
      const row = rows + at + load<u32>(entry);
      addTo(row, low);
      addTo(row + 16, high);
    }
  }
}

/** One AdamW step. The weights are followed by their gradient, its mean and its variance. */
export function step(size: usize, rate: f32, decay: f32, limit: f32): void {
  // Keeps the running means of unused weights from becoming slow, denormal numbers.
  const floor = f32x4.splat(1e-12);
  for (let at: usize = 0; at < size; at += 16) {
    const slope = f32x4.add(v128.load(size + at), floor);
    const mean = f32x4.add(f32x4.mul(v128.load(2 * size + at), f32x4.splat(0.9)), slope);
    const squares = f32x4.mul(v128.load(3 * size + at), f32x4.splat(0.999));
    const variance = f32x4.add(squares, f32x4.mul(slope, slope));
    const spread = f32x4.add(f32x4.sqrt(variance), f32x4.splat(1e-4));
    // The sums are 10 and 1,000 times the usual averages.
    const change = f32x4.div(f32x4.mul(mean, f32x4.splat(rate * 3.162)), spread);
    const weight = f32x4.sub(f32x4.mul(v128.load(at), f32x4.splat(1 - rate * decay)), change);
    v128.store(at, f32x4.pmin(f32x4.pmax(weight, f32x4.splat(-limit)), f32x4.splat(limit)));
    v128.store(size + at, f32x4.splat(0));
    v128.store(2 * size + at, mean);
    v128.store(3 * size + at, variance);
  }
}

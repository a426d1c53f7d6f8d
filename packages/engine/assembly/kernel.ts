// AssemblyScript: the network's inner loops. Arguments are byte addresses of 16-bit rows, whose
// size is a multiple of 64 bytes. Run `pnpm kernel` in this package after a change.

function moved(from: usize, added: usize, removed: usize): v128 {
  return i16x8.sub(i16x8.add(v128.load(from), v128.load(added)), v128.load(removed));
}

/** to = from + added - removed */
export function move(to: usize, from: usize, added: usize, removed: usize, size: usize): void {
  for (let at: usize = 0; at < size; at += 64) {
    const source = from + at;
    const plus = added + at;
    const minus = removed + at;
    v128.store(to + at, moved(source, plus, minus));
    v128.store(to + at, moved(source + 16, plus + 16, minus + 16), 16);
    v128.store(to + at, moved(source + 32, plus + 32, minus + 32), 32);
    v128.store(to + at, moved(source + 48, plus + 48, minus + 48), 48);
  }
}

/** to = from + added - removed - taken */
export function capture(
  to: usize,
  from: usize,
  added: usize,
  removed: usize,
  taken: usize,
  size: usize,
): void {
  for (let at: usize = 0; at < size; at += 32) {
    const low = moved(from + at, added + at, removed + at);
    const high = moved(from + at + 16, added + at + 16, removed + at + 16);
    v128.store(to + at, i16x8.sub(low, v128.load(taken + at)));
    v128.store(to + at, i16x8.sub(high, v128.load(taken + at, 16)), 16);
  }
}

/** The sum of weight × clamp(value, 0, 255)² over a row. */
export function output(values: usize, weights: usize, size: usize): i32 {
  const zero = i16x8.splat(0);
  const top = i16x8.splat(255);
  let even = i32x4.splat(0);
  let odd = i32x4.splat(0);
  for (let at: usize = 0; at < size; at += 32) {
    const low = i16x8.min_s(i16x8.max_s(v128.load(values + at), zero), top);
    const high = i16x8.min_s(i16x8.max_s(v128.load(values + at, 16), zero), top);
    // Weights stay within ±127, so one factor and the weight still fit in 16 bits.
    even = i32x4.add(even, i32x4.dot_i16x8_s(i16x8.mul(low, v128.load(weights + at)), low));
    odd = i32x4.add(odd, i32x4.dot_i16x8_s(i16x8.mul(high, v128.load(weights + at, 16)), high));
  }
  const sum = i32x4.add(even, odd);
  return (
    i32x4.extract_lane(sum, 0) +
    i32x4.extract_lane(sum, 1) +
    i32x4.extract_lane(sum, 2) +
    i32x4.extract_lane(sum, 3)
  );
}

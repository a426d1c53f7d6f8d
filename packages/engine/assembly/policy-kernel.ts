// src/core/policy/kernel.ts in SIMD. A row is four vectors.

function rowAt(first: usize, row: i32): usize {
  return first + (row << 6);
}

export function sumRows(
  units: Int16Array,
  row: i32,
  weights: Int16Array,
  base: i32,
  rows: Uint16Array,
  count: i32,
): void {
  const first = changetype<usize>(weights) + (base << 1);
  let sum0 = i16x8.splat(0);
  let sum1 = sum0;
  let sum2 = sum0;
  let sum3 = sum0;
  let at = 0;
  do {
    const added = rowAt(first, rows[at]);
    sum0 = i16x8.add(sum0, v128.load(added));
    sum1 = i16x8.add(sum1, v128.load(added, 16));
    sum2 = i16x8.add(sum2, v128.load(added, 32));
    sum3 = i16x8.add(sum3, v128.load(added, 48));
  } while (++at < count);
  const target = rowAt(changetype<usize>(units), row);
  v128.store(target, sum0);
  v128.store(target, sum1, 16);
  v128.store(target, sum2, 32);
  v128.store(target, sum3, 48);
}

function product(values: v128, factors: v128): v128 {
  return i32x4.dot_i16x8_s(i16x8.max_s(values, i16x8.splat(0)), factors);
}

function rowProduct(first: v128, second: v128, third: v128, fourth: v128, row: usize): v128 {
  return i32x4.add(
    i32x4.add(product(first, v128.load(row)), product(second, v128.load(row, 16))),
    i32x4.add(product(third, v128.load(row, 32)), product(fourth, v128.load(row, 48))),
  );
}

export function moveOutput(
  units: Int16Array,
  origin: i32,
  weights: Int16Array,
  base: i32,
  rows: Uint16Array,
  count: i32,
  roleRow: i32,
  arrivalRow: i32,
): i32 {
  const first = changetype<usize>(weights) + (base << 1);
  const board = changetype<usize>(units);
  const start = rowAt(board, origin);
  let sum0 = v128.load(start);
  let sum1 = v128.load(start, 16);
  let sum2 = v128.load(start, 32);
  let sum3 = v128.load(start, 48);
  let at = 0;
  do {
    const added = rowAt(first, rows[at]);
    sum0 = i16x8.add(sum0, v128.load(added));
    sum1 = i16x8.add(sum1, v128.load(added, 16));
    sum2 = i16x8.add(sum2, v128.load(added, 32));
    sum3 = i16x8.add(sum3, v128.load(added, 48));
  } while (++at < count);
  const parts = i32x4.add(
    rowProduct(sum0, sum1, sum2, sum3, rowAt(first, roleRow)),
    rowProduct(
      v128.load(board),
      v128.load(board, 16),
      v128.load(board, 32),
      v128.load(board, 48),
      rowAt(first, arrivalRow),
    ),
  );
  return (
    i32x4.extract_lane(parts, 0) +
    i32x4.extract_lane(parts, 1) +
    i32x4.extract_lane(parts, 2) +
    i32x4.extract_lane(parts, 3)
  );
}

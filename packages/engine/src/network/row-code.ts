/*
 * A table of weights, row by row, without loss. It is small if a row's weights have a large common
 * divisor, its step, and if the row resembles an earlier one.
 *
 *   row     the step, as a Rice code of order 3. If that is 0, so is every weight, and the row ends
 *           the factor of its model, in 32nds (6 bits), and unless that is 0, the model's row (12 bits)
 *           the order of the weights' Rice codes (4 bits), and those codes
 *   weight  its steps, less the rounded steps of the factor times the model's weight,
 *           numbered as 0, -1, 1, -2 … = 0, 1, 2, 3 …
 */
import type { BitReader, BitWriter } from './rice-code.ts';

const STEP_ORDER = 3;
const [FACTOR_BITS, MODEL_BITS, ORDER_BITS] = [6, 12, 4];
const FACTOR_ONE = 32;

function expectedSteps(modelWeight: number, factor: number, step: number): number {
  return Math.round((modelWeight * factor) / (FACTOR_ONE * step));
}

/** Fills rows that are zero. */
export function readRows(reader: BitReader, rows: readonly Int16Array[]): void {
  for (const row of rows) {
    const step = reader.readRice(STEP_ORDER);
    if (step === 0) continue;
    const factor = reader.read(FACTOR_BITS);
    const model = rows[factor === 0 ? 0 : reader.read(MODEL_BITS) % rows.length];
    const order = reader.read(ORDER_BITS);
    for (let at = 0; at < row.length; at++) {
      const code = reader.readRice(order);
      row[at] = step * (expectedSteps(model[at], factor, step) + ((code >> 1) ^ -(code & 1)));
    }
  }
}

function greatestDivisor(one: number, other: number): number {
  return other === 0 ? Math.abs(one) : greatestDivisor(other, one % other);
}

function dot(one: Int16Array, other: Int16Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at] * other[at];
  return sum;
}

/** The earlier row at the least angle to this one, and the factor that fits it best. */
function bestModel(
  rows: readonly Int16Array[],
  squares: number[],
  index: number,
): [number, number] {
  let [best, factor, most] = [0, 0, 0];
  for (let earlier = 0; earlier < index; earlier++) {
    const product = squares[earlier] && dot(rows[index], rows[earlier]);
    if (product * Math.abs(product) <= most * squares[earlier]) continue;
    [best, factor, most] = [earlier, product / squares[earlier], product ** 2 / squares[earlier]];
  }
  return [best, Math.min(2 ** FACTOR_BITS - 1, Math.round(FACTOR_ONE * factor))];
}

interface Coding {
  factor: number;
  order: number;
  codes: Int32Array;
  bits: number;
}

function codingOf(row: Int16Array, step: number, model: Int16Array, factor: number): Coding {
  const codes = Int32Array.from(row, (weight, at) => {
    const excess = weight / step - expectedSteps(model[at], factor, step);
    return (excess << 1) ^ (excess >> 31);
  });
  const bitsAt = (order: number): number =>
    codes.reduce((sum, code) => sum + (code >> order) + 1 + order, 0);
  let order = 0;
  while (order + 1 < 2 ** ORDER_BITS && bitsAt(order + 1) < bitsAt(order)) order++;
  return { factor, order, codes, bits: bitsAt(order) + (factor === 0 ? 0 : MODEL_BITS) };
}

export function writeRows(writer: BitWriter, rows: readonly Int16Array[]): void {
  const squares = rows.map((row) => dot(row, row));
  for (const [index, row] of rows.entries()) {
    const step = row.reduce(greatestDivisor, 0);
    writer.writeRice(step, STEP_ORDER);
    if (step === 0) continue;
    const [model, fitted] = bestModel(rows, squares, index);
    const [alone, modelled] = [0, fitted].map((factor) => codingOf(row, step, rows[model], factor));
    const { factor, order, codes } = modelled.bits < alone.bits ? modelled : alone;
    writer.write(factor, FACTOR_BITS);
    if (factor !== 0) writer.write(model, MODEL_BITS);
    writer.write(order, ORDER_BITS);
    for (const code of codes) writer.writeRice(code, order);
  }
}

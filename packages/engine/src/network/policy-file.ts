// The policy's rows as row-code.ts writes them. They are only ever built in, so they need no version.
import { FIRST_BOARD_ROW, POLICY_LENGTH, POLICY_WIDTH } from '../core/policy/layout.ts';
import { BitReader, BitWriter } from './rice-code.ts';
import { readRows, writeRows } from './row-code.ts';
import { rowsOf } from './weights.ts';

function tablesOf(weights: Int16Array): Int16Array[][] {
  const rows = rowsOf(weights, POLICY_WIDTH);
  return [rows.slice(0, FIRST_BOARD_ROW), rows.slice(FIRST_BOARD_ROW)];
}

export function readPolicy(bytes: Uint8Array): Int16Array {
  const weights = new Int16Array(POLICY_LENGTH);
  const reader = new BitReader(bytes);
  for (const rows of tablesOf(weights)) readRows(reader, rows);
  return weights;
}

export function writePolicy(weights: Int16Array): Uint8Array {
  const writer = new BitWriter();
  for (const rows of tablesOf(weights)) writeRows(writer, rows);
  return Uint8Array.from(writer.bytes);
}

import { expect, test } from 'vitest';
import { decodeBase64 } from '../base64.ts';
import { NETWORK_BASE64 } from '../network-weights.generated.ts';
import { seededRandom } from '../seeded.ts';
import { readNetwork, writeNetwork } from './file.ts';
import { BitReader, BitWriter } from './rice-code.ts';
import { readRows, writeRows } from './row-code.ts';
import { emptyWeights, layOutNetwork, rowsOf } from './weights.ts';

const file = decodeBase64(NETWORK_BASE64);

/** The built-in network's first units, in rows of a width. */
function narrowed(units, width) {
  return readNetwork(file).map((weights) => {
    const narrow = { ...emptyWeights(width), terms: weights.terms, heads: weights.heads };
    for (const part of ['features', 'outputs']) {
      for (const [row, values] of rowsOf(weights[part], weights.width).entries()) {
        narrow[part].set(values.subarray(0, units), row * width);
      }
    }
    return narrow;
  });
}

function bytesOf(rows) {
  const writer = new BitWriter();
  writeRows(writer, rows);
  return Uint8Array.from(writer.bytes);
}

test('any rows come back as they were written', () => {
  const random = seededRandom(1);
  const pick = (values) => values[Math.floor(random() * values.length)];
  for (let round = 0; round < 60; round++) {
    const rows = [];
    while (rows.length < 20) {
      const [step, spread, model] = [pick([0, 1, 3, 700]), pick([1, 40, 70_000]), pick(rows)];
      const noise = () =>
        random() < 0.02 ? -32_768 : step * Math.round((random() - 0.5) * spread);
      rows.push(
        Int16Array.from({ length: 24 }, (_, at) => pick([0, 1]) * (model?.[at] ?? 0) + noise()),
      );
    }
    const read = rows.map(() => new Int16Array(24));
    readRows(new BitReader(bytesOf(rows)), read);
    expect(read).toEqual(rows);
  }
});

test('a wide step costs no bits, and a row like an earlier one few', () => {
  const random = seededRandom(2);
  const row = Int16Array.from({ length: 256 }, () => 200 * (random() - 0.5));
  const alone = bytesOf([row]).length;
  expect(bytesOf([row.map((weight) => 16 * weight)]).length).toBeLessThanOrEqual(alone + 1);
  expect(bytesOf([row, row.map((weight) => weight / 2)]).length).toBeLessThan(1.3 * alone);
});

test('a network whose width is no multiple of 32 is filled up with silent units', () => {
  const [narrow, padded] = [readNetwork(writeNetwork(narrowed(24, 24))), narrowed(24, 32)].map(
    (stages) => Buffer.from(layOutNetwork(stages).buffer),
  );
  expect(Buffer.compare(narrow, padded)).toBe(0);
});

test('the built-in file is written again as it was read', () => {
  expect(Buffer.compare(writeNetwork(readNetwork(file)), file)).toBe(0);
});

test('a file that is cut short, too long or changed is refused', () => {
  const small = writeNetwork(narrowed(8, 8));
  const random = seededRandom(3);
  for (let round = 0; round < 20; round++) {
    const at = 4 + Math.floor(random() * (small.length - 5));
    const changed = small.map((byte, index) => (index === at ? byte ^ 0x5a : byte));
    for (const bytes of [small.subarray(0, at), changed]) {
      expect(() => readNetwork(bytes)).toThrow('cut short or damaged');
    }
  }
  expect(() => readNetwork(Uint8Array.of(...small, 0))).toThrow('cut short or damaged');
  expect(() => readNetwork(new Uint8Array(9))).toThrow('not a network');
  expect(() => readNetwork(Uint8Array.of(0x58, 0x51, 9, 0))).toThrow('version 9');
});

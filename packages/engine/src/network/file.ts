/*
 * A network file begins with the magic number and the version, as little-endian 16-bit integers. Each
 * stage then has its width in 16 bits, and the parts of `NetworkWeights` in order, as row-code.ts
 * writes them. The last 16 bits are a checksum of the weights.
 *
 * Version 1 has a width and plain 16-bit weights, of one network for all stages. That has only the
 * placements' features, the biases, and four buckets with one output each, in which 1.0 is 64.
 */
import { BIAS_ROW, BUCKETS, HEAD, HEAD_OFFSETS, STAGES } from '../core/eval/layout.ts';
import { LEAD_ROW, OUTPUT_ONE, OUTPUT_ROWS, TERM_WIDTH } from '../core/eval/scales.ts';
import { PLACEMENTS } from '../core/points.ts';
import { BitReader, BitWriter } from './rice-code.ts';
import { readRows, writeRows } from './row-code.ts';
import { emptyWeights, type NetworkStages, type NetworkWeights, rowsOf } from './weights.ts';

const MAGIC = 0x5158; // "XQ"
const VERSION = 2;
const WORD_BITS = 16;
const WIDEST = 512;
const DAMAGED = 'The network file is cut short or damaged';

function tablesOf({ width, features, outputs, terms, heads }: NetworkWeights): Int16Array[][] {
  return [
    rowsOf(features, width),
    rowsOf(outputs, width),
    rowsOf(terms, TERM_WIDTH),
    rowsOf(heads, HEAD),
  ];
}

function checksumOf(stages: NetworkStages): number {
  let sum = 0;
  for (const row of stages.flatMap(tablesOf).flat()) {
    for (let at = 0; at < row.length; at++) sum = (Math.imul(sum, 31) + row[at]) | 0;
  }
  return (sum ^ (sum >> WORD_BITS)) & 0xffff;
}

function readWidth(reader: BitReader): number {
  const width = reader.read(WORD_BITS);
  if (width === 0 || width > WIDEST || width % 8 !== 0) throw new Error(DAMAGED);
  return width;
}

function readVersion2(reader: BitReader): NetworkStages {
  const stages = Array.from({ length: STAGES }, () => {
    const weights = emptyWeights(readWidth(reader));
    for (const rows of tablesOf(weights)) readRows(reader, rows);
    return weights;
  });
  if (reader.read(WORD_BITS) !== checksumOf(stages)) throw new Error(DAMAGED);
  return stages;
}

function readVersion1(reader: BitReader): NetworkStages {
  const weights = emptyWeights(readWidth(reader));
  const { width } = weights;
  const take = (count: number): Int16Array =>
    new Int16Array(count).map(() => reader.read(WORD_BITS));
  weights.features.set(take(PLACEMENTS * width));
  weights.features.set(take(width), BIAS_ROW * width);
  const outputs = rowsOf(
    take(BUCKETS * width).map((weight) => weight * (OUTPUT_ONE / 64)),
    width,
  );
  const offsets = take(BUCKETS / 2);
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    weights.heads[bucket * HEAD + HEAD_OFFSETS] = offsets[bucket >> 1];
    for (const side of [0, 1]) {
      const row = OUTPUT_ROWS * (2 * bucket + side) + LEAD_ROW;
      weights.outputs.set(outputs[2 * (bucket >> 1) + side], row * width);
    }
  }
  return Array.from({ length: STAGES }, () => weights);
}

export function readNetwork(bytes: Uint8Array): NetworkStages {
  const reader = new BitReader(bytes);
  if (reader.read(WORD_BITS) !== MAGIC) throw new Error('This is not a network file');
  const version = reader.read(WORD_BITS);
  if (version !== 1 && version !== VERSION)
    throw new Error(`Network files of version ${version} are not known`);
  const stages = version === 1 ? readVersion1(reader) : readVersion2(reader);
  if (Math.ceil(reader.at / 8) !== bytes.length) throw new Error(DAMAGED);
  return stages;
}

export function writeNetwork(stages: NetworkStages): Uint8Array {
  const writer = new BitWriter();
  writer.write(MAGIC, WORD_BITS);
  writer.write(VERSION, WORD_BITS);
  for (const weights of stages) {
    writer.write(weights.width, WORD_BITS);
    for (const rows of tablesOf(weights)) writeRows(writer, rows);
  }
  writer.write(checksumOf(stages), WORD_BITS);
  return Uint8Array.from(writer.bytes);
}

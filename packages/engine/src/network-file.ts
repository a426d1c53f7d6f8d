/*
 * The network has one hidden layer, looked at from four views: each side's, plain and mirrored.
 * All four share their weights, so the score is exactly symmetrical and the file is small.
 *
 * The file begins with the magic number, the version and the width, as little-endian 16-bit integers.
 * Its weights are the parts of `NetworkWeights` in order, for each stage in turn. They are written as
 * 0, -1, 1, -2 … = 0, 1, 2, 3 …, first all the low bytes and then all the high ones, which gzips a
 * quarter smaller.
 *
 * Version 1 has plain 16-bit weights, and one network for all stages. That has only the placements'
 * features, and four buckets with one output each, in which 1.0 is 64.
 */
import { INPUTS } from './core/eval/inputs.ts';
import {
  BIAS_ROW,
  BUCKETS,
  FIRST_ROW,
  OUTPUT_ONE,
  OUTPUT_ROWS,
  ROWS,
  STAGES,
  TERMS,
} from './core/eval/network.ts';
import { PLACEMENTS } from './core/points.ts';

const MAGIC = 0x5158; // "XQ"
const VERSION = 2;
const HEADER = 3;
const WIDEST = 512;
/** The kernel takes so many units at a time. */
const KERNEL_UNITS = 32;

export interface NetworkWeights {
  /** Hidden units in one view: a multiple of 8. */
  width: number;
  /** By input as Red sees it, then by unit. */
  features: Int16Array;
  biases: Int16Array;
  /** By bucket, for the side to move and then the other side: the lead's weights, then the scale's. */
  outputs: Int16Array;
  /** By bucket: the lead's and the scale's, in points of score. */
  offsets: Int16Array;
  /** The terms of `Activity`: by pair of buckets, for the side to move and then the other side. */
  terms: Int16Array;
}

/** All have the same width. */
export type NetworkStages = [main: NetworkWeights, ending: NetworkWeights, bare: NetworkWeights];

type Take = (count: number) => Int16Array;

function readParts(width: number, take: Take): NetworkWeights {
  return {
    width,
    features: take(INPUTS * width),
    biases: take(width),
    outputs: take(4 * BUCKETS * width),
    offsets: take(2 * BUCKETS),
    terms: take(TERMS),
  };
}

function readVersion2(width: number, take: Take): NetworkStages {
  return [readParts(width, take), readParts(width, take), readParts(width, take)];
}

function readVersion1(width: number, take: Take): NetworkStages {
  const weights = readParts(width, (count) => new Int16Array(count));
  weights.features.set(take(PLACEMENTS * width));
  weights.biases.set(take(width));
  const outputs = take(BUCKETS * width).map((weight) => weight * (OUTPUT_ONE / 64));
  const offsets = take(BUCKETS / 2);
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    weights.offsets[2 * bucket] = offsets[bucket >> 1];
    for (const side of [0, 1]) {
      const old = (2 * (bucket >> 1) + side) * width;
      weights.outputs.set(outputs.subarray(old, old + width), (4 * bucket + 2 * side) * width);
    }
  }
  return [weights, weights, weights];
}

function joinBytes(bytes: Uint8Array): Int16Array {
  const weights = new Int16Array(bytes.length >> 1);
  for (let at = 0; at < weights.length; at++) {
    const folded = bytes[at] | (bytes[weights.length + at] << 8);
    weights[at] = (folded >> 1) ^ -(folded & 1);
  }
  return weights;
}

function splitBytes(weights: readonly number[]): number[] {
  const folded = weights.map((weight) => (weight << 1) ^ (weight >> 31));
  return [...folded.map((word) => word & 255), ...folded.map((word) => word >> 8)];
}

export function readNetwork(bytes: Uint8Array): NetworkStages {
  const words = new Int16Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 1);
  const [magic, version, width] = words;
  if (magic !== MAGIC) throw new Error('This is not a network file');
  if (version !== 1 && version !== VERSION)
    throw new Error(`Network files of version ${version} are not known`);
  const weights = version === 1 ? words.subarray(HEADER) : joinBytes(bytes.subarray(2 * HEADER));
  let end = 0;
  const take = (count: number): Int16Array => {
    end += count;
    return weights.subarray(end - count, end);
  };
  const isWidthKnown = width > 0 && width <= WIDEST && width % 8 === 0;
  const stages = isWidthKnown && (version === 1 ? readVersion1 : readVersion2)(width, take);
  if (!stages || 2 * (HEADER + end) !== bytes.length) {
    throw new Error('The network file is cut short or damaged');
  }
  return stages;
}

export function writeNetwork(stages: NetworkStages): Uint8Array {
  const parts = stages.flatMap(({ features, biases, outputs, offsets, terms }) =>
    [features, biases, outputs, offsets, terms].flatMap((part) => [...part]),
  );
  const header = new Uint8Array(Int16Array.of(MAGIC, VERSION, stages[0].width).buffer);
  return Uint8Array.from([...header, ...splitBytes(parts)]);
}

/** Silent units fill each row up to the stride. */
function layOutStage(weights: NetworkWeights, stride: number, laidOut: Int16Array): void {
  const { width } = weights;
  const setRows = (first: number, source: Int16Array): void => {
    for (let row = 0; row * width < source.length; row++) {
      const units = source.subarray(row * width, (row + 1) * width);
      laidOut.set(units, FIRST_ROW + (first + row) * stride);
    }
  };
  laidOut.set(weights.terms);
  laidOut.set(weights.offsets, TERMS);
  setRows(0, weights.features);
  setRows(BIAS_ROW, weights.biases);
  setRows(OUTPUT_ROWS, weights.outputs);
}

/** The weights as `Network` reads them. */
export function layOutNetwork(stages: NetworkStages): Int16Array {
  const stride = KERNEL_UNITS * Math.ceil(stages[0].width / KERNEL_UNITS);
  const length = FIRST_ROW + ROWS * stride;
  const laidOut = new Int16Array(STAGES * length);
  for (const [stage, weights] of stages.entries()) {
    layOutStage(weights, stride, laidOut.subarray(stage * length));
  }
  return laidOut;
}

/*
 * The network has one hidden layer, looked at from four views: each side's, plain and mirrored.
 * All four share their weights, so the score is exactly symmetrical and the file is small.
 *
 * The file is little-endian 16-bit integers: the magic number, the version and the width, then
 * the parts of `NetworkWeights` in order.
 */
import { BIAS_ROW, BUCKETS, OFFSET_ROW, OUTPUT_ROWS, ROWS } from './core/eval/network.ts';
import { mirrorPlacement, PLACEMENTS, swapPlacement } from './core/points.ts';

const MAGIC = 0x5158; // "XQ"
const VERSION = 1;
const HEADER = 3;
const WIDEST = 512;

export interface NetworkWeights {
  /** Hidden units in one view: a multiple of 8. */
  width: number;
  /** By placement as Red sees it, then by unit. */
  features: Int16Array;
  biases: Int16Array;
  /** By bucket: the units of the side to move, then the other side's. */
  outputs: Int16Array;
  /** By bucket, in points of score. */
  offsets: Int16Array;
}

export function readNetwork(bytes: Uint8Array): NetworkWeights {
  const words = new Int16Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 1);
  const [magic, version, width] = words;
  if (magic !== MAGIC) throw new Error('This is not a network file');
  if (version !== VERSION) throw new Error(`Network files of version ${version} are not known`);
  let end = HEADER;
  const take = (count: number): Int16Array => {
    end += count;
    return words.subarray(end - count, end);
  };
  const weights = {
    width,
    features: take(PLACEMENTS * width),
    biases: take(width),
    outputs: take(BUCKETS * 2 * width),
    offsets: take(BUCKETS),
  };
  if (!(width > 0 && width <= WIDEST && width % 8 === 0) || 2 * end !== bytes.length) {
    throw new Error('The network file is cut short or damaged');
  }
  return weights;
}

export function writeNetwork(weights: NetworkWeights): Uint8Array {
  const { width, features, biases, outputs, offsets } = weights;
  const words = [MAGIC, VERSION, width, ...features, ...biases, ...outputs, ...offsets];
  return new Uint8Array(Int16Array.from(words).buffer);
}

/** The weights in the rows that `Network` reads. */
export function layOutNetwork(weights: NetworkWeights): Int16Array {
  const { width, features, biases, outputs, offsets } = weights;
  const rows = new Int16Array(ROWS * 4 * width);
  const setRow = (row: number, source: Int16Array, views: number[]): void => {
    views.forEach((part, view) => {
      rows.set(source.subarray(part * width, (part + 1) * width), (4 * row + view) * width);
    });
  };
  for (let red = 0; red < PLACEMENTS; red++) {
    const black = swapPlacement(red);
    setRow(red, features, [red, mirrorPlacement(red), black, mirrorPlacement(black)]);
  }
  setRow(BIAS_ROW, biases, [0, 0, 0, 0]);
  for (let mover = 0; mover < 2 * BUCKETS; mover += 2) {
    const waiter = mover + 1;
    setRow(OUTPUT_ROWS + mover, outputs, [mover, mover, waiter, waiter]);
    setRow(OUTPUT_ROWS + waiter, outputs, [waiter, waiter, mover, mover]);
  }
  rows.set(offsets, OFFSET_ROW * 4 * width);
  return rows;
}

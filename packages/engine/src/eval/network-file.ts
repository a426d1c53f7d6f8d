/*
 * The network has one hidden layer, looked at from four views: each side's, plain and mirrored.
 * All four share their weights, so the score is exactly symmetrical and the file is small.
 *
 * The file is little-endian 16-bit integers: the magic number, the version and the width, then
 * the parts of `NetworkWeights` in order.
 */
import { PLACEMENTS } from '../points.ts';
import { FULL_PHASE } from './material.ts';

const MAGIC = 0x5158; // "XQ"
const VERSION = 1;
const HEADER = 3;
const WIDEST = 512;

/** What 1.0 is in the hidden layer, and in the output weights. */
export const HIDDEN_ONE = 255;
export const OUTPUT_ONE = 64;
/** The output layer is chosen by the phase of the game. */
export const BUCKETS = 4;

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

export function bucketOf(phase: number): number {
  return ((phase * BUCKETS) / (FULL_PHASE + 1)) | 0;
}

export function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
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

/*
 * A training sample is 36 bytes: the squares of piece ids 16-47, the side to move, its result in
 * half points, and the search's score for it (16 bits). A file of samples has nothing else, so
 * runs can append to it, and be cut off at any moment.
 */
import { readFileSync } from 'node:fs';
import { LOGISTIC_SCALE, type Placement } from '@xq/engine/internal';
import { EMPTY, NOWHERE, OFF_BOARD, SQUARES } from '@xq/rules/core';

export const SAMPLE_BYTES = 36;
export const FIRST_PIECE = 16;
export const SIDE = 32;
export const RESULT = 33;
const SCORE = 34;

export function makeSample({ squares, side }: Placement, score: number): Buffer {
  const sample = Buffer.alloc(SAMPLE_BYTES);
  sample.set(squares.subarray(FIRST_PIECE));
  sample[SIDE] = side;
  sample.writeInt16LE(score, SCORE);
  return sample;
}

export function readSamples(files: readonly string[]): Buffer {
  const parts = files.map((file) => readFileSync(file));
  return Buffer.concat(parts.map((part) => part.subarray(0, countSamples(part) * SAMPLE_BYTES)));
}

export function countSamples(samples: Buffer): number {
  return Math.floor(samples.length / SAMPLE_BYTES);
}

export function logistic(score: number): number {
  return 1 / (1 + Math.exp(-score / LOGISTIC_SCALE));
}

/** The share of the point to predict: a blend of the game's result and the search's score. */
export function targetOf(samples: Buffer, index: number, resultWeight: number): number {
  const at = index * SAMPLE_BYTES;
  const expected = logistic(samples.readInt16LE(at + SCORE));
  return expected + resultWeight * (samples[at + RESULT] / 2 - expected);
}

const board = new Uint8Array(256).fill(OFF_BOARD);
const squares = new Uint8Array(OFF_BOARD);

/** A sample's position. It is valid until the next call. */
export function placementAt(samples: Buffer, index: number): Placement {
  const at = index * SAMPLE_BYTES;
  for (const square of SQUARES) board[square] = EMPTY;
  for (let piece = FIRST_PIECE; piece < OFF_BOARD; piece++) {
    squares[piece] = samples[at + piece - FIRST_PIECE];
    if (squares[piece] !== NOWHERE) board[squares[piece]] = piece;
  }
  return { board, squares, side: samples[at + SIDE] };
}

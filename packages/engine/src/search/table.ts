import { NO_MOVE } from '@xq/rules/core';
import { DECISIVE, LEAST_MATE } from '../score.ts';

// What a stored score proves. An exact score is both bounds.
export const NO_BOUND = 0;
export const UPPER_BOUND = 1;
export const LOWER_BOUND = 2;
export const EXACT = 3;

// A slot is four words. The key's words are mixed with the data's, so a slot that two threads
// wrote at once matches no position.
const CHECK_LOW = 0;
const CHECK_HIGH = 1;
const MOVE_AND_EVALUATION = 2;
const RESULT = 3;
const SLOT_WORDS = 4;
const BUCKET_WORDS = 4 * SLOT_WORDS;

// The result word: score (16 bits), age (6), bound (2), depth (8).
const AGE_MASK = 63;
/** A search of age costs a slot as much as this many plies of depth. */
const PLIES_PER_AGE = 4;

/** The largest table that fits in so many megabytes, in bytes. 16 MB hold 2^20 slots. */
export function tableBytes(megabytes: number): number {
  return 2 ** Math.floor(Math.log2(megabytes * 2 ** 20));
}

/** The transposition table. A successful `probe` leaves what it found in the public fields. */
export class Table {
  move: number = NO_MOVE;
  score: number = 0;
  evaluation: number = 0;
  depth: number = 0;
  bound: number = NO_BOUND;
  /** Counts searches, so that old slots give way. */
  age: number = 0;
  readonly buffer: ArrayBufferLike;
  private readonly words: Int32Array;
  private readonly bucketMask: number;

  constructor(buffer: ArrayBufferLike) {
    this.buffer = buffer;
    this.words = new Int32Array(buffer);
    this.bucketMask = this.words.length / BUCKET_WORDS - 1;
  }

  clear(): void {
    this.words.fill(0);
    this.age = 0;
  }

  probe(keyLow: number, keyHigh: number, height: number): boolean {
    const { words } = this;
    const first = (keyLow & this.bucketMask) * BUCKET_WORDS;
    for (let slot = first; slot < first + BUCKET_WORDS; slot += SLOT_WORDS) {
      const data = words[slot + MOVE_AND_EVALUATION];
      if ((words[slot + CHECK_HIGH] ^ data) !== keyHigh) continue;
      const result = words[slot + RESULT];
      if ((words[slot + CHECK_LOW] ^ result) !== keyLow) continue;
      this.move = data & 0xffff;
      this.evaluation = data >> 16;
      this.score = shiftMate(result >> 16, -height);
      this.bound = (result >> 8) & 3;
      this.depth = result & 255;
      return true;
    }
    return false;
  }

  store(
    keyLow: number,
    keyHigh: number,
    height: number,
    depth: number,
    bound: number,
    score: number,
    move: number,
    evaluation: number,
  ): void {
    const { words } = this;
    const age = this.age & AGE_MASK;
    const first = (keyLow & this.bucketMask) * BUCKET_WORDS;
    let victim = first;
    let leastWorth = 256;
    let keptMove = move;
    for (let slot = first; slot < first + BUCKET_WORDS; slot += SLOT_WORDS) {
      const data = words[slot + MOVE_AND_EVALUATION];
      const result = words[slot + RESULT];
      const worth = (result & 255) - PLIES_PER_AGE * ((age - (result >> 10)) & AGE_MASK);
      if ((words[slot + CHECK_HIGH] ^ data) === keyHigh) {
        if (bound !== EXACT && worth > depth + 3) return;
        if (move === NO_MOVE) keptMove = data & 0xffff;
        victim = slot;
        break;
      }
      if (worth < leastWorth) {
        leastWorth = worth;
        victim = slot;
      }
    }
    // A ruling on a repetition depends on the path, so it proves nothing about the position.
    const ruled = Math.abs(score) >= DECISIVE && Math.abs(score) < LEAST_MATE;
    const data = (evaluation << 16) | keptMove;
    const result =
      (shiftMate(score, height) << 16) | (age << 10) | ((ruled ? NO_BOUND : bound) << 8) | depth;
    words[victim + CHECK_LOW] = keyLow ^ result;
    words[victim + CHECK_HIGH] = keyHigh ^ data;
    words[victim + MOVE_AND_EVALUATION] = data;
    words[victim + RESULT] = result;
  }
}

/** Mates are stored as distances from their own position, not from the root. */
function shiftMate(score: number, plies: number): number {
  if (score >= LEAST_MATE) return score + plies;
  return score <= -LEAST_MATE ? score - plies : score;
}

/** Whether a stored bound settles which side of `beta` the score lies on. */
export function settles(bound: number, score: number, beta: number): boolean {
  return (bound & (score >= beta ? LOWER_BOUND : UPPER_BOUND)) !== 0;
}

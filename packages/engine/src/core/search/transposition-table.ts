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
/** In choosing a slot to replace, each search since it was written counts as so many plies less. */
const PLIES_PER_AGE = 4;

/** Nodes with less depth than this use only the small table. */
const LARGE_TABLE_DEPTH = 4;
const SMALL_TABLE_SLOTS = 1 << 13;

/**
 * Two tables. The large one has buckets of four slots, and the threads share it. Reading it waits
 * for main memory, which takes a third as long as a whole node, so the many shallow nodes use only
 * a small table that stays in the processor's cache. A successful `probe` leaves what it found in
 * the public fields.
 */
export class TranspositionTable {
  move: number = NO_MOVE;
  score: number = 0;
  evaluation: number = 0;
  depth: number = 0;
  bound: number = NO_BOUND;
  /** Counts searches, so that old slots give way. */
  age: number = 0;
  private readonly large: Int32Array;
  private readonly bucketMask: number;
  private readonly small: Int32Array = new Int32Array(SMALL_TABLE_SLOTS * SLOT_WORDS);

  /** The number of words is a power of two. */
  constructor(large: Int32Array) {
    this.large = large;
    this.bucketMask = large.length / BUCKET_WORDS - 1;
  }

  /** The large table is its owner's to clear. */
  clearSmall(): void {
    this.small.fill(0);
  }

  probe(keyLow: number, keyHigh: number, height: number, depth: number): boolean {
    if (depth >= LARGE_TABLE_DEPTH) {
      const slot = this.largeSlot(keyLow, keyHigh);
      if (this.read(this.large, slot, keyLow, keyHigh, height)) return true;
    }
    return this.read(this.small, smallSlot(keyLow), keyLow, keyHigh, height);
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
    // A ruling on a repetition depends on the path, so it proves nothing about the position.
    const isRuled = Math.abs(score) >= DECISIVE && Math.abs(score) < LEAST_MATE;
    const age = this.age & AGE_MASK;
    const data = (evaluation << 16) | move;
    const result =
      (shiftMate(score, height) << 16) | (age << 10) | ((isRuled ? NO_BOUND : bound) << 8) | depth;
    this.write(this.small, smallSlot(keyLow), keyLow, keyHigh, data, result);
    if (depth < LARGE_TABLE_DEPTH) return;
    this.write(this.large, this.largeSlot(keyLow, keyHigh), keyLow, keyHigh, data, result);
  }

  /** The slot of its bucket that holds a position, or else the one that is least worth keeping. */
  private largeSlot(keyLow: number, keyHigh: number): number {
    const words = this.large;
    const first = (keyLow & this.bucketMask) * BUCKET_WORDS;
    let victim = first;
    let leastWorth = 256;
    for (let slot = first; slot < first + BUCKET_WORDS; slot += SLOT_WORDS) {
      if ((words[slot + CHECK_HIGH] ^ words[slot + MOVE_AND_EVALUATION]) === keyHigh) return slot;
      const worth = this.worthOf(words[slot + RESULT]);
      if (worth < leastWorth) {
        leastWorth = worth;
        victim = slot;
      }
    }
    return victim;
  }

  private worthOf(result: number): number {
    return (result & 255) - PLIES_PER_AGE * ((this.age - (result >> 10)) & AGE_MASK);
  }

  private read(
    words: Int32Array,
    slot: number,
    keyLow: number,
    keyHigh: number,
    height: number,
  ): boolean {
    const data = words[slot + MOVE_AND_EVALUATION];
    const result = words[slot + RESULT];
    if ((words[slot + CHECK_HIGH] ^ data) !== keyHigh) return false;
    if ((words[slot + CHECK_LOW] ^ result) !== keyLow) return false;
    this.move = data & 0xffff;
    this.evaluation = data >> 16;
    this.score = shiftMate(result >> 16, 0 - height);
    this.bound = (result >> 8) & 3;
    this.depth = result & 255;
    return true;
  }

  /** The same position's old move stays if there is no new one, and so does a much deeper bound. */
  private write(
    words: Int32Array,
    slot: number,
    keyLow: number,
    keyHigh: number,
    data: number,
    result: number,
  ): void {
    const old = words[slot + MOVE_AND_EVALUATION];
    let kept = data;
    if ((words[slot + CHECK_HIGH] ^ old) === keyHigh) {
      const isExact = ((result >> 8) & 3) === EXACT;
      if (!isExact && this.worthOf(words[slot + RESULT]) > (result & 255) + 3) return;
      if ((data & 0xffff) === NO_MOVE) kept |= old & 0xffff;
    }
    words[slot + CHECK_LOW] = keyLow ^ result;
    words[slot + CHECK_HIGH] = keyHigh ^ kept;
    words[slot + MOVE_AND_EVALUATION] = kept;
    words[slot + RESULT] = result;
  }
}

function smallSlot(keyLow: number): number {
  return (keyLow & (SMALL_TABLE_SLOTS - 1)) * SLOT_WORDS;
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

/** An evaluation, or the stored score if that is known to lie beyond it. */
export function refine(evaluation: number, bound: number, score: number): number {
  return Math.abs(score) < DECISIVE && settles(bound, score, evaluation) ? score : evaluation;
}

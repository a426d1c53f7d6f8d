import { EMPTY, fromOf, Mailbox, NOWHERE, OFF_BOARD, toOf } from '@xq/rules/core';
import { PLACEMENTS, placementOf } from '../points.ts';
import { LOGISTIC_SCALE, MAX_HEIGHT } from '../score.ts';
import { activatedDot, addAndSubtract } from './kernel.ts';
import { FULL_PHASE } from './material.ts';

/** What 1.0 is in the hidden layer, and in the output weights. */
export const HIDDEN_ONE = 255;
export const OUTPUT_ONE = 64;
/** The output layer is chosen by the phase of the game. */
export const BUCKETS = 4;

// The weights are a list of rows, each with the four views' units side by side. The rows of the
// placements come first.
const ZERO_ROW = PLACEMENTS;
export const BIAS_ROW = ZERO_ROW + 1;
/** By bucket and side to move. */
export const OUTPUT_ROWS = BIAS_ROW + 1;
/** It begins with each bucket's offset. */
export const OFFSET_ROW = OUTPUT_ROWS + 2 * BUCKETS;
export const ROWS = OFFSET_ROW + 1;

const OUTPUT_PER_POINT = ((HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE) / LOGISTIC_SCALE) | 0;

export function bucketOf(phase: number): number {
  return ((phase * BUCKETS) / (FULL_PHASE + 1)) | 0;
}

/** Evaluates with the network, updating its hidden layer only as far as it is asked to. */
export class Network {
  private readonly weights: Int16Array;
  private readonly rowSize: number;
  /** By height: the hidden layer of each position on the searched line. */
  private readonly accumulators: Int16Array;
  /** By height: the rows that the move from it adds, removes and captures. */
  private readonly changes: Int32Array = new Int32Array((MAX_HEIGHT + 2) * 3);
  /** The accumulators are right up to this height. */
  private current: number = 0;

  constructor(weights: Int16Array) {
    this.weights = weights;
    this.rowSize = weights.length / ROWS;
    this.accumulators = new Int16Array((MAX_HEIGHT + 2) * (weights.length / ROWS));
  }

  reset(position: Mailbox): void {
    this.accumulators.fill(0, 0, this.rowSize);
    this.update(0, 0, BIAS_ROW, ZERO_ROW);
    for (let piece = 0; piece < OFF_BOARD; piece++) {
      const square = position.squares[piece];
      if (square !== NOWHERE) this.update(0, 0, placementOf(piece, square), ZERO_ROW);
    }
    this.current = 0;
  }

  /** Notes a move that is about to be made at a height. */
  push(position: Mailbox, move: number, height: number): void {
    const changes = this.changes;
    const to = toOf(move);
    const piece = position.board[fromOf(move)];
    const captured = position.board[to];
    changes[3 * height] = placementOf(piece, to);
    changes[3 * height + 1] = placementOf(piece, fromOf(move));
    changes[3 * height + 2] = captured === EMPTY ? ZERO_ROW : placementOf(captured, to);
    this.current = Math.min(this.current, height);
  }

  pushNull(height: number): void {
    for (let cell = 3 * height; cell < 3 * height + 3; cell++) this.changes[cell] = ZERO_ROW;
    this.current = Math.min(this.current, height);
  }

  evaluate(side: number, phase: number, height: number): number {
    const changes = this.changes;
    const size = this.rowSize;
    for (; this.current < height; this.current++) {
      const from = this.current;
      this.update(from + 1, from, changes[3 * from], changes[3 * from + 1]);
      const captured = changes[3 * from + 2];
      if (captured !== ZERO_ROW) this.update(from + 1, from + 1, ZERO_ROW, captured);
    }
    const bucket = bucketOf(phase);
    const row = (OUTPUT_ROWS + 2 * bucket + side) * size;
    const sum = activatedDot(this.accumulators, height * size, this.weights, row, size);
    return ((sum / OUTPUT_PER_POINT) | 0) + this.weights[OFFSET_ROW * size + bucket];
  }

  /** Sets one height's accumulator to another's, with one row added and one removed. */
  private update(to: number, from: number, added: number, removed: number): void {
    const size = this.rowSize;
    addAndSubtract(
      this.accumulators,
      to * size,
      from * size,
      this.weights,
      added * size,
      removed * size,
      size,
    );
  }
}

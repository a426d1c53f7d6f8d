import {
  EMPTY,
  fromOf,
  HORSE,
  Mailbox,
  NOWHERE,
  OFF_BOARD,
  roleOf,
  sideOf,
  toOf,
} from '@xq/rules/core';
import { placementOf } from '../points.ts';
import { LOGISTIC_SCALE, MAX_HEIGHT } from '../score.ts';
import { Activity, SIDE_TERMS } from './activity.ts';
import { attackersInput, guardsInput, INPUTS, inputInView, VIEWS } from './inputs.ts';
import { addAndSubtract, addAndSubtractTwo, addOutputs } from './kernel.ts';
import { armyOf, attackersOf, FULL_PHASE, MATERIAL_UNIT, materialOf, phaseOf } from './material.ts';

/** What 1.0 is in the hidden layer, in the output weights, and in the weights of `Activity`. */
export const HIDDEN_ONE = 255;
export const OUTPUT_ONE = 512;
const TERM_PER_POINT = 8;
export const TERM_ONE = TERM_PER_POINT * LOGISTIC_SCALE;
/** The output layer is chosen by the phase of the game. Two buckets share their terms. */
export const BUCKETS = 8;
export const TERMS = (BUCKETS / 2) * 2 * SIDE_TERMS;

/** Positions with at most so many attackers in all are endings, which have networks of their own. */
export const ENDING_ATTACKERS = 4;
export const STAGES = 3;

// A stage's weights: those of `Activity`, two offsets for each bucket, and then rows of the hidden layer's
// width, which begin on a cache line.
const OFFSETS = TERMS;
export const FIRST_ROW = OFFSETS + 32;
export const BIAS_ROW = INPUTS;
/** By bucket, for the side to move and then the other side: the lead's row, and the scale's. */
export const OUTPUT_ROWS = BIAS_ROW + 1;
const ZERO_ROW = OUTPUT_ROWS + 4 * BUCKETS;
export const ROWS = ZERO_ROW + 1;

const OUTPUT_PER_POINT = ((((HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE) / 4) | 0) / LOGISTIC_SCALE) | 0;

// What is noted of a move. Each is an input; a null move adds and removes the same one.
const ADDED = 0;
const REMOVED = 1;
/** Or `NO_CAPTURE`. */
const CAPTURED = 2;
const ARMY_BEFORE = 3;
const ARMY_AFTER = 4;
const CHANGES = 5;
const NO_CAPTURE = -1;
/** In place of `CAPTURED`, for a capture that begins another stage. Its accumulators are made at once. */
const APPLIED = -2;

/** 0 for the main network, 1 for the ending's, and 2 for an ending in which one side has no attacker. */
export function stageOf(material: number): number {
  const red = attackersOf(armyOf(material, 0));
  const black = attackersOf(armyOf(material, 1));
  if (red + black > ENDING_ATTACKERS) return 0;
  return red > 0 && black > 0 ? 1 : 2;
}

export function bucketOf(phase: number): number {
  return ((phase * BUCKETS) / (FULL_PHASE + 1)) | 0;
}

/** Where a bucket's terms begin. */
export function termsOf(bucket: number): number {
  return (bucket >> 1) * 2 * SIDE_TERMS;
}

/**
 * Evaluates with the network, updating its hidden layer only as far as it is asked to. One output
 * is the lead. The other scales it by 0 to 2, which is how a large lead can still be a draw.
 */
export class Network {
  private readonly weights: Int16Array;
  private readonly width: number;
  readonly activity: Activity;
  /** By input and view: where its row begins among a stage's weights. */
  private readonly rows: Int32Array = new Int32Array(INPUTS * VIEWS);
  /** By height: where the weights of its stage begin. */
  private readonly bases: Int32Array = new Int32Array(MAX_HEIGHT + 2);
  /** By height and view: the hidden layer of each position on the searched line. */
  private readonly accumulators: Int16Array;
  /** By height: what the move from it changes. */
  private readonly changes: Int32Array = new Int32Array((MAX_HEIGHT + 2) * CHANGES);
  private readonly sums: Int32Array = new Int32Array(2);
  /** The accumulators are right up to this height. */
  private current: number = 0;

  constructor(weights: Int16Array) {
    const width = Math.max(0, ((((weights.length / STAGES) | 0) - FIRST_ROW) / ROWS) | 0);
    this.weights = weights;
    this.width = width;
    this.activity = new Activity(weights);
    this.accumulators = new Int16Array((MAX_HEIGHT + 2) * VIEWS * width);
    for (let cell = 0; cell < INPUTS * VIEWS; cell++) {
      this.rows[cell] = FIRST_ROW + inputInView((cell / VIEWS) | 0, cell % VIEWS) * width;
    }
  }

  reset(position: Mailbox): void {
    const material = materialOf(position.squares);
    this.bases[0] = this.baseOf(material);
    this.refresh(position, material, 0);
    this.activity.occupancy.reset(position);
    this.current = 0;
  }

  /** Notes a move that is about to be made at a height, where the material is as given. */
  push(position: Mailbox, move: number, material: number, height: number): void {
    const changes = this.changes;
    const at = CHANGES * height;
    const to = toOf(move);
    const piece = position.board[fromOf(move)];
    const captured = position.board[to];
    changes[at + ADDED] = placementOf(piece, to);
    changes[at + REMOVED] = placementOf(piece, fromOf(move));
    changes[at + CAPTURED] = NO_CAPTURE;
    this.current = Math.min(this.current, height);
    this.bases[height + 1] = this.bases[height];
    this.toggle(position, move);
    if (captured === EMPTY) return;
    changes[at + CAPTURED] = placementOf(captured, to);
    changes[at + ARMY_BEFORE] = armyInput(material, captured);
    changes[at + ARMY_AFTER] = armyInput(material - MATERIAL_UNIT[captured], captured);
    this.bases[height + 1] = this.baseOf(material - MATERIAL_UNIT[captured]);
    if (this.bases[height + 1] === this.bases[height]) return;
    this.refresh(position, material, height + 1);
    this.update(height, height + 1);
    changes[at + CAPTURED] = APPLIED;
  }

  /** Notes that a move has just been taken back. */
  pop(position: Mailbox, move: number): void {
    this.toggle(position, move);
  }

  pushNull(height: number): void {
    const at = CHANGES * height;
    this.changes[at + ADDED] = this.changes[at + REMOVED] = 0;
    this.changes[at + CAPTURED] = NO_CAPTURE;
    this.bases[height + 1] = this.bases[height];
    this.current = Math.min(this.current, height);
  }

  evaluate(position: Mailbox, material: number, height: number): number {
    const weights = this.weights;
    const width = this.width;
    const sums = this.sums;
    for (; this.current < height; this.current++) this.update(this.current, this.current);
    const base = this.bases[height];
    const bucket = bucketOf(phaseOf(material));
    sums[0] = sums[1] = 0;
    for (let viewer = 0; viewer < 2; viewer++) {
      const row = OUTPUT_ROWS + 4 * bucket + 2 * (viewer ^ position.side);
      const at = (VIEWS * height + 2 * viewer) * width;
      addOutputs(sums, this.accumulators, at, weights, base + FIRST_ROW + row * width, width);
    }
    const offsets = base + OFFSETS + 2 * bucket;
    const terms = (this.activity.evaluate(position, base + termsOf(bucket)) / TERM_PER_POINT) | 0;
    const lead = ((sums[0] / OUTPUT_PER_POINT) | 0) + weights[offsets] + terms;
    const scale = ((sums[1] / OUTPUT_PER_POINT) | 0) + weights[offsets + 1];
    return lead + (((lead * scale) / (LOGISTIC_SCALE + Math.abs(scale))) | 0);
  }

  /** The position is the one before the move. */
  private toggle(position: Mailbox, move: number): void {
    this.activity.occupancy.toggle(fromOf(move));
    if (position.board[toOf(move)] === EMPTY) this.activity.occupancy.toggle(toOf(move));
  }

  private baseOf(material: number): number {
    return stageOf(material) * (FIRST_ROW + ROWS * this.width);
  }

  /** Makes the accumulators after the move from a height, out of those at `source`. */
  private update(height: number, source: number): void {
    const accumulators = this.accumulators;
    const weights = this.weights;
    const rows = this.rows;
    const width = this.width;
    const changes = this.changes;
    const at = CHANGES * height;
    const base = this.bases[height + 1];
    if (changes[at + CAPTURED] === APPLIED) return;
    for (let view = 0; view < VIEWS; view++) {
      const from = (VIEWS * source + view) * width;
      const to = (VIEWS * (height + 1) + view) * width;
      const added = base + rows[VIEWS * changes[at + ADDED] + view];
      const removed = base + rows[VIEWS * changes[at + REMOVED] + view];
      addAndSubtract(accumulators, to, from, weights, added, removed, width);
      if (changes[at + CAPTURED] === NO_CAPTURE) continue;
      const captured = base + rows[VIEWS * changes[at + CAPTURED] + view];
      const before = base + rows[VIEWS * changes[at + ARMY_BEFORE] + view];
      const after = base + rows[VIEWS * changes[at + ARMY_AFTER] + view];
      addAndSubtractTwo(accumulators, to, weights, after, before, captured, width);
    }
  }

  /** Makes a height's accumulators from nothing. */
  private refresh(position: Mailbox, material: number, height: number): void {
    const width = this.width;
    this.accumulators.fill(0, VIEWS * height * width, VIEWS * (height + 1) * width);
    for (let view = 0; view < VIEWS; view++)
      this.addRow(height, view, FIRST_ROW + BIAS_ROW * width);
    for (let side = 0; side < 2; side++) {
      this.addInput(height, attackersInput(material, side));
      this.addInput(height, guardsInput(material, side));
    }
    for (let piece = 0; piece < OFF_BOARD; piece++) {
      const square = position.squares[piece];
      if (square !== NOWHERE) this.addInput(height, placementOf(piece, square));
    }
  }

  private addInput(height: number, input: number): void {
    for (let view = 0; view < VIEWS; view++) {
      this.addRow(height, view, this.rows[VIEWS * input + view]);
    }
  }

  private addRow(height: number, view: number, row: number): void {
    const width = this.width;
    const at = (VIEWS * height + view) * width;
    const zero = FIRST_ROW + ZERO_ROW * width;
    addAndSubtract(this.accumulators, at, at, this.weights, this.bases[height] + row, zero, width);
  }
}

/** The input that counts a piece among its side's attackers or guards. */
function armyInput(material: number, piece: number): number {
  const side = sideOf(piece);
  return roleOf(piece) < HORSE ? guardsInput(material, side) : attackersInput(material, side);
}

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
import { Activity } from './activity.ts';
import { attackersInput, guardsInput, INPUTS, inputInView, VIEWS } from './inputs.ts';
import { addAndSubtract, addAndSubtractTwo, addOutputs, secondOutput, sumTerms } from './kernel.ts';
import {
  BIAS_ROW,
  bucketOf,
  FIRST_HEAD,
  FIRST_OUTPUT_ROW,
  FIRST_ROW,
  FIRST_STAGE,
  HEAD,
  HEAD_OFFSETS,
  STAGES,
  stageLength,
  stageOf,
  ZERO_ROW,
} from './layout.ts';
import { MATERIAL_UNIT, materialOf, phaseOf } from './material.ts';
import {
  LANES,
  OUTPUT_ONE,
  OUTPUT_ROWS,
  SECOND_ONE,
  SUM_ONE,
  TERM_PER_POINT,
  TERM_WIDTH,
} from './scales.ts';

const SUM_PER_POINT = (SUM_ONE / LOGISTIC_SCALE) | 0;
const SECOND_PER_POINT = (((SECOND_ONE * SECOND_ONE * OUTPUT_ONE) >> 1) / LOGISTIC_SCALE) | 0;
const CACHE_SLOTS = 1 << 17;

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

/**
 * Evaluates with the network, updating its first layer only as far as it is asked to. One output
 * is the lead. The other scales it by 0 to 2, which is how a large lead can still be a draw.
 */
export class Network {
  readonly activity: Activity = new Activity();
  private readonly weights: Int16Array;
  /** By stage: where its weights begin. */
  private readonly bases: Int32Array = new Int32Array(STAGES);
  /** By input and view: its row. */
  private readonly rows: Int32Array = new Int32Array(INPUTS * VIEWS);
  /** By height. */
  private readonly stages: Int32Array = new Int32Array(MAX_HEIGHT + 2);
  /** By height and view: the first layer of each position on the searched line. */
  private readonly accumulators: Int16Array;
  /** Of the accumulators, from one height to the next. */
  private readonly stride: number;
  /** By height: what the move from it changes. */
  private readonly changes: Int32Array = new Int32Array((MAX_HEIGHT + 2) * CHANGES);
  /** Those of the terms' rows, and then the lanes of the lead and of the scale. */
  private readonly sums: Int32Array = new Int32Array(TERM_WIDTH + 2 * LANES);
  /** A key's high half and its score. A search has had a third of its positions before. */
  private readonly cache: Int32Array = new Int32Array(2 * CACHE_SLOTS);
  /** The accumulators are right up to this height. */
  private current: number = 0;

  constructor(weights: Int16Array) {
    let widest = 0;
    for (let stage = 0; stage < STAGES && stage < weights.length; stage++) {
      widest = Math.max(widest, weights[stage]);
    }
    this.weights = weights;
    this.stride = VIEWS * widest;
    this.accumulators = new Int16Array((MAX_HEIGHT + 2) * VIEWS * widest);
    for (let stage = 0, base = FIRST_STAGE; stage < STAGES && base < weights.length; stage++) {
      this.bases[stage] = base;
      base += stageLength(weights[stage]);
    }
    for (let cell = 0; cell < INPUTS * VIEWS; cell++) {
      this.rows[cell] = inputInView((cell / VIEWS) | 0, cell % VIEWS);
    }
  }

  reset(position: Mailbox): void {
    const material = materialOf(position.squares);
    this.stages[0] = stageOf(material);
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
    this.stages[height + 1] = this.stages[height];
    this.toggle(position, move);
    if (captured === EMPTY) return;
    changes[at + CAPTURED] = placementOf(captured, to);
    changes[at + ARMY_BEFORE] = armyInput(material, captured);
    changes[at + ARMY_AFTER] = armyInput(material - MATERIAL_UNIT[captured], captured);
    this.stages[height + 1] = stageOf(material - MATERIAL_UNIT[captured]);
    if (this.stages[height + 1] === this.stages[height]) return;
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
    this.stages[height + 1] = this.stages[height];
    this.current = Math.min(this.current, height);
  }

  evaluate(position: Mailbox, material: number, height: number): number {
    const cache = this.cache;
    const slot = 2 * (position.keyLow & (CACHE_SLOTS - 1));
    if (cache[slot] !== position.keyHigh) {
      cache[slot] = position.keyHigh;
      cache[slot + 1] = this.compute(position, material, height);
    }
    return cache[slot + 1];
  }

  private compute(position: Mailbox, material: number, height: number): number {
    const weights = this.weights;
    const sums = this.sums;
    for (; this.current < height; this.current++) this.update(this.current, this.current);
    const width = weights[this.stages[height]];
    const base = this.bases[this.stages[height]];
    const bucket = bucketOf(phaseOf(material));
    const head = base + FIRST_HEAD + bucket * HEAD;
    sumTerms(sums, weights, head, base, this.activity.terms, this.activity.list(position));
    for (let viewer = 0; viewer < 2; viewer++) {
      const row = FIRST_OUTPUT_ROW + OUTPUT_ROWS * (2 * bucket + (viewer ^ position.side));
      const at = this.stride * height + 2 * viewer * width;
      addOutputs(sums, this.accumulators, at, weights, base + FIRST_ROW + row * width, width);
    }
    const lead = this.output(head, 0) + ((sums[bucket >> 1] / TERM_PER_POINT) | 0);
    const scale = this.output(head, 1);
    return lead + (((lead * scale) / (LOGISTIC_SCALE + Math.abs(scale))) | 0);
  }

  /** The lead or the scale, in points, from both layers. */
  private output(head: number, index: number): number {
    const sums = this.sums;
    const lane = TERM_WIDTH + LANES * index;
    const first = (sums[lane] + sums[lane + 1] + sums[lane + 2] + sums[lane + 3]) | 0;
    const second = secondOutput(sums, this.weights, head + (1 + index) * TERM_WIDTH);
    const offset = this.weights[head + HEAD_OFFSETS + index];
    return ((first / SUM_PER_POINT) | 0) + ((second / SECOND_PER_POINT) | 0) + offset;
  }

  /** The position is the one before the move. */
  private toggle(position: Mailbox, move: number): void {
    this.activity.occupancy.toggle(fromOf(move));
    if (position.board[toOf(move)] === EMPTY) this.activity.occupancy.toggle(toOf(move));
  }

  /** Makes the accumulators after the move from a height, out of those at `source`. */
  private update(height: number, source: number): void {
    const accumulators = this.accumulators;
    const weights = this.weights;
    const rows = this.rows;
    const changes = this.changes;
    const at = CHANGES * height;
    const width = weights[this.stages[height + 1]];
    const first = this.bases[this.stages[height + 1]] + FIRST_ROW;
    if (changes[at + CAPTURED] === APPLIED) return;
    for (let view = 0; view < VIEWS; view++) {
      const from = this.stride * source + view * width;
      const to = this.stride * (height + 1) + view * width;
      const added = first + width * rows[VIEWS * changes[at + ADDED] + view];
      const removed = first + width * rows[VIEWS * changes[at + REMOVED] + view];
      addAndSubtract(accumulators, to, from, weights, added, removed, width);
      if (changes[at + CAPTURED] === NO_CAPTURE) continue;
      const captured = first + width * rows[VIEWS * changes[at + CAPTURED] + view];
      const before = first + width * rows[VIEWS * changes[at + ARMY_BEFORE] + view];
      const after = first + width * rows[VIEWS * changes[at + ARMY_AFTER] + view];
      addAndSubtractTwo(accumulators, to, weights, after, before, captured, width);
    }
  }

  /** Makes a height's accumulators from nothing. */
  private refresh(position: Mailbox, material: number, height: number): void {
    this.accumulators.fill(0, this.stride * height, this.stride * (height + 1));
    for (let view = 0; view < VIEWS; view++) this.addRow(height, view, BIAS_ROW);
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
    const width = this.weights[this.stages[height]];
    const first = this.bases[this.stages[height]] + FIRST_ROW;
    const at = this.stride * height + view * width;
    const zero = first + ZERO_ROW * width;
    addAndSubtract(this.accumulators, at, at, this.weights, first + row * width, zero, width);
  }
}

/** The input that counts a piece among its side's attackers or guards. */
function armyInput(material: number, piece: number): number {
  const side = sideOf(piece);
  return roleOf(piece) < HORSE ? guardsInput(material, side) : attackersInput(material, side);
}

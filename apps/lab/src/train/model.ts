import {
  BUCKETS,
  HEAD,
  HIDDEN_ONE,
  INPUTS,
  inputInView,
  LANES,
  LEAD_ROW,
  LOGISTIC_SCALE,
  type NetworkWeights,
  OUTPUT_ONE,
  OUTPUT_ROWS,
  PLACEMENTS,
  POINTS,
  ROLES,
  TERM_ONE,
  TERM_WIDTH,
  TERMS,
  VIEWS,
} from '@xq/engine/internal';
import { canStand, SQUARES } from '@xq/rules/core';
import type { Random } from '../random.ts';
import {
  createKernel,
  FILE_ROWS,
  type Kernel,
  type ModelMemory,
  type Parts,
  partsOf,
  RANK_ROWS,
} from './model-memory.ts';
import { SHARED_TERMS } from './terms.ts';

/** The weights that many positions share need little decay. */
const SHARED_DECAY = 0.05;
/** Dozens of terms add straight into the lead, so they take smaller steps. */
const TERM_RATE = 0.2;
const TERM_DECAY = 0.4;
/** These keep the engine's 16-bit sums from overflowing. */
const [INPUT_LIMIT, LIMIT] = [2, 15];
/** What 1.0 is in each row of a head. */
const HEAD_ONES = [TERM_ONE, OUTPUT_ONE, OUTPUT_ONE, LOGISTIC_SCALE];

function headOne(at: number): number {
  return HEAD_ONES[Math.floor((at % HEAD) / TERM_WIDTH)];
}

function sharedRows(placement: number): number[] {
  const role = Math.floor(placement / POINTS);
  return [role, RANK_ROWS + Math.floor(placement / 9), FILE_ROWS + 9 * role + (placement % 9)];
}

function isReachable(placement: number): boolean {
  const kind = Math.floor(placement / POINTS);
  return canStand(Math.floor(kind / ROLES), kind % ROLES, SQUARES[placement % POINTS]);
}

const REACHABLE = Array.from({ length: PLACEMENTS }, (_, placement) => placement).filter(
  isReachable,
);

/** The engine's network in floating point, with what it takes to train it. */
export class Model {
  /** The weights and the optimiser's state: all that a checkpoint holds. */
  readonly state: Float32Array;
  readonly parts: Parts;
  private readonly memory: ModelMemory;
  private readonly kernel: Kernel;
  private readonly width: number;
  private readonly bytes: Uint8Array;
  private readonly combinedTerms: Float32Array;

  constructor(memory: ModelMemory) {
    const { buffer } = memory.memory;
    this.memory = memory;
    this.kernel = createKernel(memory);
    this.width = memory.rowBytes / 4;
    this.parts = partsOf(this.width);
    this.state = new Float32Array(buffer, memory.weights, 3 * this.parts.end);
    this.bytes = new Uint8Array(buffer);
    this.combinedTerms = new Float32Array(buffer, memory.combinedTerms, TERMS * TERM_WIDTH);
    const views = new Uint32Array(buffer, memory.views, VIEWS * INPUTS);
    for (let cell = 0; cell < views.length; cell++) {
      views[cell] = inputInView(Math.floor(cell / VIEWS), cell % VIEWS) * memory.rowBytes;
    }
  }

  /**
   * Starts from random weights, or from a network. Its features are then what the weights decay
   * to, so what it learnt from other games is kept. Units beyond its width start silent.
   */
  initialise(random: Random, from?: NetworkWeights): void {
    const { state, width, parts } = this;
    const small = (count: number): number[] =>
      Array.from({ length: count }, () => (random() - 0.5) * 0.06);
    state.fill(0);
    state.set(small(parts.end - parts.shared), parts.shared);
    state.fill(0.25, parts.biases, parts.outputs);
    // Every bucket starts alike, so that all ask the same of a unit. The scale starts at nothing.
    const sides = [0, 1].map(() => small((LEAD_ROW + 1) * width));
    const leads = small(TERM_WIDTH - LANES);
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      const head = parts.heads + bucket * HEAD;
      state.fill(0.4, head + LANES, head + TERM_WIDTH);
      state.set(leads, head + TERM_WIDTH + LANES);
      for (const [side, rows] of sides.entries()) {
        state.set(rows, parts.outputs + (2 * bucket + side) * OUTPUT_ROWS * width);
      }
    }
    if (from) this.copyUnits(from);
    this.combineRows();
  }

  /** Call after writing to `state`. */
  combineRows(): void {
    const { kernel, parts } = this;
    const { weights, combined, combinedTerms, start, rowBytes } = this.memory;
    this.bytes.copyWithin(combined, weights, weights + INPUTS * rowBytes);
    kernel.add(combined, start, INPUTS * rowBytes);
    for (const placement of REACHABLE) {
      for (const row of sharedRows(placement)) {
        kernel.add(
          combined + placement * rowBytes,
          weights + 4 * parts.shared + row * rowBytes,
          rowBytes,
        );
      }
    }
    this.combinedTerms.set(this.state.subarray(parts.terms, parts.shared));
    for (const { term, near, far } of SHARED_TERMS) {
      for (const shared of [near, far]) {
        this.addTerm(combinedTerms, term, weights + 4 * parts.terms, shared);
        this.combinedTerms.fill(0, shared * TERM_WIDTH, (shared + 1) * TERM_WIDTH);
      }
    }
  }

  /** Sums the threads' gradients, and gives the shared rows theirs. It is valid until `step`. */
  collectGradient(): Float32Array {
    const { kernel, parts } = this;
    const {
      rowBytes,
      gradients: [total, ...others],
    } = this.memory;
    for (const other of others) kernel.add(total, other, 4 * parts.shared);
    for (const placement of REACHABLE) {
      for (const row of sharedRows(placement)) {
        kernel.add(
          total + 4 * parts.shared + row * rowBytes,
          total + placement * rowBytes,
          rowBytes,
        );
      }
    }
    const terms = total + 4 * parts.terms;
    for (const { term, near, far } of SHARED_TERMS) {
      for (const shared of [near, far]) this.addTerm(terms, shared, terms, term);
    }
    return new Float32Array(this.bytes.buffer, total, parts.end);
  }

  /** Moves the weights by the gradient that the threads have gathered, and clears it. `decay` is that of the inputs' own rows. */
  step(rate: number, decay: number): void {
    const { byteOffset, byteLength } = this.collectGradient();
    const { biases, terms, shared, end } = this.parts;
    const stepPart = (first: number, last: number, ...settings: number[]): void =>
      this.kernel.step(byteOffset, 4 * first, 4 * last, byteLength, ...settings);
    stepPart(0, biases, rate, decay, INPUT_LIMIT);
    stepPart(biases, terms, rate, SHARED_DECAY, LIMIT);
    stepPart(terms, shared, TERM_RATE * rate, TERM_DECAY, LIMIT);
    stepPart(shared, end, rate, SHARED_DECAY, INPUT_LIMIT);
    for (const gradient of this.memory.gradients)
      this.bytes.fill(0, gradient, gradient + byteLength);
    this.combineRows();
  }

  quantise(): NetworkWeights {
    const { width, state, parts } = this;
    const scaled = (values: ArrayLike<number>, one: (at: number) => number): Int16Array =>
      Int16Array.from(values, (value, at) => Math.round(value * one(at)));
    const combined = new Float32Array(state.buffer, this.memory.combined, INPUTS * width);
    return {
      width,
      features: scaled(
        [...combined, ...state.subarray(parts.biases, parts.outputs)],
        () => HIDDEN_ONE,
      ),
      outputs: scaled(state.subarray(parts.outputs, parts.heads), () => OUTPUT_ONE),
      terms: scaled(this.combinedTerms, () => TERM_ONE),
      heads: scaled(state.subarray(parts.heads, parts.terms), headOne),
    };
  }

  /** The tables are byte addresses. */
  private addTerm(table: number, term: number, sourceTable: number, source: number): void {
    const bytes = 4 * TERM_WIDTH;
    this.kernel.add(table + term * bytes, sourceTable + source * bytes, bytes);
  }

  private copyUnits(from: NetworkWeights): void {
    const { state, width, parts } = this;
    if (from.width > width)
      throw new Error(`A network of width ${from.width} cannot be narrowed to ${width}`);
    const copy = (values: Int16Array, rows: Float32Array, one: number): void => {
      for (let at = 0; at < values.length; at++) {
        rows[Math.floor(at / from.width) * width + (at % from.width)] = values[at] / one;
      }
    };
    state.fill(0, parts.outputs, parts.shared);
    for (let row = parts.shared; row < parts.end; row += width)
      state.fill(0, row, row + from.width);
    const start = new Float32Array(state.buffer, this.memory.start);
    copy(from.features.subarray(0, -from.width), start, HIDDEN_ONE);
    copy(from.features.subarray(-from.width), state.subarray(parts.biases), HIDDEN_ONE);
    copy(from.outputs, state.subarray(parts.outputs), OUTPUT_ONE);
    state.set(
      Float32Array.from(from.heads, (value, at) => value / headOne(at)),
      parts.heads,
    );
    state.set(
      Float32Array.from(from.terms, (value) => value / TERM_ONE),
      parts.terms,
    );
  }
}

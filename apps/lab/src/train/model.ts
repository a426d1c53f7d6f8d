import {
  BUCKETS,
  HIDDEN_ONE,
  LOGISTIC_SCALE,
  mirrorPlacement,
  type NetworkWeights,
  OUTPUT_ONE,
  PLACEMENTS,
  POINTS,
  ROLES,
  swapPlacement,
} from '@xq/engine/internal';
import { canStand, SQUARES } from '@xq/rules/core';
import type { Random } from '../random.ts';
import {
  BIAS_ROW,
  createKernel,
  FILE_ROWS,
  type Kernel,
  type ModelMemory,
  OFFSET_ROW,
  OUTPUT_ROWS,
  RANK_ROWS,
  ROLE_ROWS,
  ROWS,
} from './model-memory.ts';

/** Output weights must fit the engine's ±127 once they are quantised. */
const WEIGHT_LIMIT = 127 / OUTPUT_ONE;

function sharedRows(placement: number): number[] {
  const role = Math.floor(placement / POINTS);
  return [
    ROLE_ROWS + role,
    RANK_ROWS + Math.floor(placement / 9),
    FILE_ROWS + 9 * role + (placement % 9),
  ];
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
  private readonly memory: ModelMemory;
  private readonly kernel: Kernel;
  private readonly width: number;
  private readonly bytes: Uint8Array;

  constructor(memory: ModelMemory) {
    const { buffer } = memory.memory;
    this.memory = memory;
    this.kernel = createKernel(memory);
    this.width = memory.rowBytes / 4;
    this.state = new Float32Array(buffer, memory.weights, 3 * ROWS * this.width);
    this.bytes = new Uint8Array(buffer);
    const views = new Uint32Array(buffer, memory.views, 4 * PLACEMENTS);
    for (let red = 0; red < PLACEMENTS; red++) {
      const black = swapPlacement(red);
      const rows = [red, mirrorPlacement(red), black, mirrorPlacement(black)];
      views.set(
        rows.map((row) => row * memory.rowBytes),
        4 * red,
      );
    }
  }

  /** Starts from random weights, or from a network. Units beyond that network's width start silent. */
  initialise(random: Random, from?: NetworkWeights): void {
    const { state, width } = this;
    state.fill(0);
    for (let at = OUTPUT_ROWS * width; at < ROWS * width; at++) state[at] = (random() - 0.5) * 0.06;
    state.fill(0.25, BIAS_ROW * width, OUTPUT_ROWS * width);
    if (from) this.copyUnits(from);
    this.combineRows();
  }

  /** Call after writing to `state`. */
  combineRows(): void {
    const { weights, combined, rowBytes } = this.memory;
    this.bytes.copyWithin(combined, weights, weights + PLACEMENTS * rowBytes);
    for (const placement of REACHABLE) {
      for (const row of sharedRows(placement)) {
        this.kernel.add(combined + placement * rowBytes, weights + row * rowBytes, rowBytes);
      }
    }
  }

  /** Sums the threads' gradients, and gives the shared rows theirs. It is valid until `step`. */
  collectGradient(): Float32Array {
    const {
      rowBytes,
      gradients: [total, ...others],
    } = this.memory;
    for (const other of others) this.kernel.add(total, other, ROLE_ROWS * rowBytes);
    for (const placement of REACHABLE) {
      for (const row of sharedRows(placement)) {
        this.kernel.add(total + row * rowBytes, total + placement * rowBytes, rowBytes);
      }
    }
    return new Float32Array(this.bytes.buffer, total, ROWS * this.width);
  }

  /** Moves the weights by the gradient that the threads have gathered, and clears it. */
  step(rate: number, decay: number): void {
    const { byteOffset, byteLength } = this.collectGradient();
    this.kernel.step(byteOffset, byteLength, rate, decay, WEIGHT_LIMIT);
    for (const gradient of this.memory.gradients)
      this.bytes.fill(0, gradient, gradient + byteLength);
    this.combineRows();
  }

  quantise(): NetworkWeights {
    const { width, state } = this;
    const scaled = (values: Float32Array, one: number): Int16Array =>
      Int16Array.from(values, (value) => Math.round(value * one));
    const rows = (first: number, end: number): Float32Array =>
      state.subarray(first * width, end * width);
    const combined = new Float32Array(state.buffer, this.memory.combined, PLACEMENTS * width);
    return {
      width,
      // Placements that cannot occur are zero, which makes the file compress well.
      features: scaled(combined, HIDDEN_ONE),
      biases: scaled(rows(BIAS_ROW, OUTPUT_ROWS), HIDDEN_ONE),
      outputs: scaled(rows(OUTPUT_ROWS, OFFSET_ROW), OUTPUT_ONE),
      offsets: scaled(rows(OFFSET_ROW, ROLE_ROWS).subarray(0, BUCKETS), LOGISTIC_SCALE),
    };
  }

  private copyUnits(from: NetworkWeights): void {
    const { state, width } = this;
    if (from.width > width)
      throw new Error(`A network of width ${from.width} cannot be narrowed to ${width}`);
    const copy = (values: Int16Array, firstRow: number, one: number): void => {
      for (const [at, value] of values.entries()) {
        state[(firstRow + Math.floor(at / from.width)) * width + (at % from.width)] = value / one;
      }
    };
    state.fill(0, OUTPUT_ROWS * width, ROLE_ROWS * width);
    for (let row = ROLE_ROWS; row < ROWS; row++)
      state.fill(0, row * width, row * width + from.width);
    copy(from.features, 0, HIDDEN_ONE);
    copy(from.biases, BIAS_ROW, HIDDEN_ONE);
    copy(from.outputs, OUTPUT_ROWS, OUTPUT_ONE);
    copy(from.offsets, OFFSET_ROW, LOGISTIC_SCALE);
  }
}

import { EMPTY, fromOf, NOWHERE, OFF_BOARD, type Position, toOf } from '@xq/rules/core';
import { mirrorPlacement, PLACEMENTS, placementOf, swapPlacement } from '../points.ts';
import { LOGISTIC_SCALE, MAX_HEIGHT } from '../score.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';
import {
  BUCKETS,
  bucketOf,
  decodeBase64,
  HIDDEN_ONE,
  type NetworkWeights,
  OUTPUT_ONE,
} from './network-file.ts';

interface Kernel {
  move(to: number, from: number, added: number, removed: number, size: number): void;
  capture(to: number, from: number, add: number, remove: number, take: number, size: number): void;
  output(values: number, weights: number, size: number): number;
}

// The kernel's memory is a list of rows, each with the four views' units side by side.
const ZERO_ROW = PLACEMENTS;
const BIAS_ROW = ZERO_ROW + 1;
/** By bucket and side to move. */
const OUTPUT_ROWS = BIAS_ROW + 1;
/** By height: the hidden layer of each position on the searched line. */
const STACK_ROWS = OUTPUT_ROWS + 2 * BUCKETS;
const ROWS = STACK_ROWS + MAX_HEIGHT + 2;

const PAGE_BYTES = 65_536;
const POINTS_PER_OUTPUT = LOGISTIC_SCALE / (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE);

let compiled: WebAssembly.Module | undefined;

/** Evaluates with the network, updating its hidden layer only as far as it is asked to. */
export class Network {
  private readonly move: Kernel['move'];
  private readonly capture: Kernel['capture'];
  private readonly output: Kernel['output'];
  private readonly rowBytes: number;
  private readonly offsets: Int16Array;
  /** By height: the rows that the move to it adds, removes and captures. */
  private readonly changes: Int32Array = new Int32Array((MAX_HEIGHT + 2) * 3);
  /** The stack's rows are right up to this height. */
  private current: number = 0;

  /** Gives `undefined` where WebAssembly or its SIMD is missing or forbidden. */
  static create(weights: NetworkWeights): Network | undefined {
    try {
      compiled ??= new WebAssembly.Module(decodeBase64(KERNEL_BASE64));
      return new Network(weights, compiled);
    } catch {
      return undefined;
    }
  }

  private constructor(weights: NetworkWeights, module: WebAssembly.Module) {
    this.rowBytes = 4 * weights.width * Int16Array.BYTES_PER_ELEMENT;
    this.offsets = weights.offsets;
    const memory = new WebAssembly.Memory({
      initial: Math.ceil((ROWS * this.rowBytes) / PAGE_BYTES),
    });
    const kernel = new WebAssembly.Instance(module, { env: { memory } }).exports;
    this.move = kernel.move as Kernel['move'];
    this.capture = kernel.capture as Kernel['capture'];
    this.output = kernel.output as Kernel['output'];
    layOut(weights, new Int16Array(memory.buffer));
  }

  reset({ squares }: Position): void {
    const size = this.rowBytes;
    const root = STACK_ROWS * size;
    this.move(root, BIAS_ROW * size, ZERO_ROW * size, ZERO_ROW * size, size);
    for (let piece = 0; piece < OFF_BOARD; piece++) {
      if (squares[piece] === NOWHERE) continue;
      this.move(root, root, placementOf(piece, squares[piece]) * size, ZERO_ROW * size, size);
    }
    this.current = 0;
  }

  /** Notes a move that is about to be made at a height. */
  push({ board }: Position, move: number, height: number): void {
    const { changes } = this;
    const to = toOf(move);
    const piece = board[fromOf(move)];
    changes[3 * height] = placementOf(piece, to);
    changes[3 * height + 1] = placementOf(piece, fromOf(move));
    changes[3 * height + 2] = board[to] === EMPTY ? ZERO_ROW : placementOf(board[to], to);
    if (this.current > height) this.current = height;
  }

  pushNull(height: number): void {
    const { changes } = this;
    changes[3 * height] = changes[3 * height + 1] = changes[3 * height + 2] = ZERO_ROW;
    if (this.current > height) this.current = height;
  }

  evaluate(side: number, phase: number, height: number): number {
    const { changes, rowBytes: size } = this;
    for (; this.current < height; this.current++) {
      const from = (STACK_ROWS + this.current) * size;
      const added = changes[3 * this.current] * size;
      const removed = changes[3 * this.current + 1] * size;
      const taken = changes[3 * this.current + 2];
      if (taken === ZERO_ROW) this.move(from + size, from, added, removed, size);
      else this.capture(from + size, from, added, removed, taken * size, size);
    }
    const bucket = bucketOf(phase);
    const weights = (OUTPUT_ROWS + 2 * bucket + side) * size;
    const sum = this.output((STACK_ROWS + height) * size, weights, size);
    return ((sum * POINTS_PER_OUTPUT) | 0) + this.offsets[bucket];
  }
}

function layOut({ width, features, biases, outputs }: NetworkWeights, memory: Int16Array): void {
  const setRow = (row: number, source: Int16Array, views: number[]): void => {
    views.forEach((part, view) => {
      memory.set(source.subarray(part * width, (part + 1) * width), (4 * row + view) * width);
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
}

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  BUCKETS,
  bucketOf,
  HIDDEN_ONE,
  LOGISTIC_SCALE,
  materialOf,
  mirrorPlacement,
  type NetworkWeights,
  OUTPUT_ONE,
  PLACEMENTS,
  phaseOf,
  placementOf,
  swapPlacement,
} from '@xq/engine/internal';
import { NOWHERE, OFF_BOARD } from '@xq/rules/core';
import { ROOT } from '../data.ts';
import type { Random } from '../random.ts';
import { FIRST_PIECE, logistic, SAMPLE_BYTES, SIDE } from './samples.ts';

type Kernel = Record<
  'gather' | 'output' | 'blame' | 'scatter' | 'step',
  (...values: number[]) => number
>;

/** Output weights must fit the engine's ±127 once they are quantised. */
const WEIGHT_LIMIT = 127 / OUTPUT_ONE;
const MOST_PIECES = 32;

// The weights, in rows of one view's width.
const BIAS_ROW = PLACEMENTS;
const OUTPUT_ROWS = BIAS_ROW + 1;
const OFFSET_ROW = OUTPUT_ROWS + 2 * BUCKETS;
/** What all placements of a role share, then those on one rank, then those on one file. */
const ROLE_ROWS = OFFSET_ROW + 1;
const RANK_ROWS = ROLE_ROWS + PLACEMENTS / 90;
const FILE_ROWS = RANK_ROWS + PLACEMENTS / 9;
const ROWS = FILE_ROWS + PLACEMENTS / 10;
/** After the weights, their gradient, its mean and its variance: the four views' values. */
const VALUE_ROWS = 4 * ROWS;
/** Each placement's own row plus the three that it shares, which teach rare placements too. */
const SUM_ROWS = VALUE_ROWS + 4;

/** By placement: its row in Red's plain and mirrored view, then in Black's. */
const VIEWS = Int32Array.from({ length: 4 * PLACEMENTS }, (_, index) => {
  const seen = index & 2 ? swapPlacement(index >> 2) : index >> 2;
  return index & 1 ? mirrorPlacement(seen) : seen;
});

/** The engine's network in floating point, with what it takes to train it. */
export class Model {
  private readonly kernel: Kernel;
  private readonly width: number;
  private readonly floats: Float32Array;
  /** By view: the byte offsets of the sample's rows. */
  private readonly lists: Int32Array;
  private readonly squares: Uint8Array = new Uint8Array(OFF_BOARD);
  private readonly seen: Uint8Array = new Uint8Array(PLACEMENTS);

  static async create(width: number, random: Random): Promise<Model> {
    const { default: asc } = await import('assemblyscript/asc');
    const { error, stderr, binary } = await asc.compileString(
      readFileSync(resolve(ROOT, 'apps/lab/assembly/trainer.ts'), 'utf8'),
      { optimizeLevel: 3, runtime: 'stub', enable: ['simd'], importMemory: true },
    );
    if (error || !binary) throw new Error(stderr.toString());
    return new Model(new WebAssembly.Module(new Uint8Array(binary)), width, random);
  }

  private constructor(module: WebAssembly.Module, width: number, random: Random) {
    const floats = (SUM_ROWS + PLACEMENTS) * width;
    const memory = new WebAssembly.Memory({ initial: Math.ceil(floats / 16_384) + 1 });
    this.kernel = new WebAssembly.Instance(module, { env: { memory } }).exports as Kernel;
    this.width = width;
    this.floats = new Float32Array(memory.buffer, 0, floats);
    this.lists = new Int32Array(memory.buffer, 4 * floats, 4 * MOST_PIECES);
    for (let at = OUTPUT_ROWS * width; at < ROWS * width; at++) {
      this.floats[at] = (random() - 0.5) * 0.06;
    }
    this.floats.fill(0.25, BIAS_ROW * width, OUTPUT_ROWS * width);
    this.addUpRows();
  }

  /** Returns the squared error on a sample, and adds to the gradient if it `learns`. */
  study(samples: Buffer, index: number, target: number, learns: boolean): number {
    const { kernel, floats, width } = this;
    const size = 4 * width;
    const slopes = ROWS * size;
    const count = this.listRows(samples, index);
    const side = samples[index * SAMPLE_BYTES + SIDE];
    const bucket = bucketOf(phaseOf(materialOf(this.squares)));
    const offset = OFFSET_ROW * width + bucket;

    let sum = floats[offset];
    for (let view = 0; view < 4; view++) {
      const values = (VALUE_ROWS + view) * size;
      const list = this.lists.byteOffset + 4 * view * MOST_PIECES;
      kernel.gather(values, BIAS_ROW * size, SUM_ROWS * size, list, count, size);
      sum += kernel.output(values, (OUTPUT_ROWS + 2 * bucket + ((view >> 1) ^ side)) * size, size);
    }
    const predicted = logistic(sum * LOGISTIC_SCALE);
    const error = predicted - target;
    if (!learns) return error * error;

    // Mostly the squared error's slope, with a little of cross-entropy's to keep won games in order.
    const slope = error * (predicted * (1 - predicted) + 0.02);
    floats[ROWS * width + offset] += slope;
    for (let view = 0; view < 4; view++) {
      const values = (VALUE_ROWS + view) * size;
      const list = this.lists.byteOffset + 4 * view * MOST_PIECES;
      const outputs = (OUTPUT_ROWS + 2 * bucket + ((view >> 1) ^ side)) * size;
      kernel.blame(values, outputs, slopes + outputs, slope, size);
      kernel.scatter(values, slopes + BIAS_ROW * size, slopes, list, count, size);
    }
    return error * error;
  }

  step(rate: number, decay: number): void {
    const size = 4 * this.width;
    const slopes = ROWS * size;
    for (let placement = 0; placement < PLACEMENTS; placement++) {
      const role = this.listShared(placement);
      this.kernel.scatter(
        slopes + placement * size,
        slopes + role,
        slopes,
        this.lists.byteOffset,
        2,
        size,
      );
    }
    this.kernel.step(slopes, rate, decay, WEIGHT_LIMIT);
    this.addUpRows();
  }

  private addUpRows(): void {
    const size = 4 * this.width;
    for (let placement = 0; placement < PLACEMENTS; placement++) {
      const role = this.listShared(placement);
      this.kernel.gather((SUM_ROWS + placement) * size, role, 0, this.lists.byteOffset, 3, size);
    }
  }

  /** Lists a placement's rank row, file row and own row, and returns its role's. */
  private listShared(placement: number): number {
    const size = 4 * this.width;
    const role = Math.floor(placement / 90);
    this.lists[0] = (RANK_ROWS + Math.floor(placement / 9)) * size;
    this.lists[1] = (FILE_ROWS + 9 * role + (placement % 9)) * size;
    this.lists[2] = placement * size;
    return (ROLE_ROWS + role) * size;
  }

  quantise(): NetworkWeights {
    const { width, floats, seen } = this;
    const rows = (first: number, end: number, one: number): Int16Array =>
      Int16Array.from(floats.subarray(first * width, end * width), (x) => Math.round(x * one));
    return {
      width,
      // Points that a piece never stood on are zeroed, which makes the file compress well.
      features: rows(SUM_ROWS, SUM_ROWS + PLACEMENTS, HIDDEN_ONE).map(
        (x, at) => x * seen[Math.floor(at / width)],
      ),
      biases: rows(BIAS_ROW, OUTPUT_ROWS, HIDDEN_ONE),
      outputs: rows(OUTPUT_ROWS, OFFSET_ROW, OUTPUT_ONE),
      offsets: rows(OFFSET_ROW, ROLE_ROWS, LOGISTIC_SCALE).slice(0, BUCKETS),
    };
  }

  private listRows(samples: Buffer, index: number): number {
    const { lists, squares, seen, width } = this;
    let count = 0;
    for (let piece = FIRST_PIECE; piece < OFF_BOARD; piece++) {
      squares[piece] = samples[index * SAMPLE_BYTES + piece - FIRST_PIECE];
      if (squares[piece] === NOWHERE) continue;
      const first = 4 * placementOf(piece, squares[piece]);
      for (let view = 0; view < 4; view++) {
        lists[view * MOST_PIECES + count] = VIEWS[first + view] * 4 * width;
        seen[VIEWS[first + view]] = 1;
      }
      count++;
    }
    return count;
  }
}

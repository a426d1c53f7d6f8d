// The memory that the trainer's threads share, and the kernel that works in it.
import {
  BUCKETS,
  HEAD,
  INPUTS,
  LOGISTIC_SCALE,
  MOST_TERMS,
  OUTPUT_ROWS,
  PLACEMENTS,
  POINTS,
  TERM_WIDTH,
  TERMS,
  VIEWS,
} from '@xq/engine/internal';
import { CHOICE_TEMPERATURE, MOST_RIVALS } from './choices.ts';
import { compileKernel, PAGE_BYTES } from './compile-kernel.ts';

const NARROWEST = 32;

// Each input has a row of its own. A placement also shares three: with its role, with its rank and
// with its file. Those teach the rare placements too.
export const RANK_ROWS = PLACEMENTS / POINTS;
export const FILE_ROWS = RANK_ROWS + PLACEMENTS / 9;
const SHARED_ROWS = FILE_ROWS + PLACEMENTS / 10;

/** The index at which each kind of weight begins, after the inputs' own rows. */
export type Parts = Record<'biases' | 'outputs' | 'heads' | 'terms' | 'shared' | 'end', number>;

export function partsOf(width: number): Parts {
  const biases = INPUTS * width;
  const outputs = biases + width;
  const heads = outputs + 2 * BUCKETS * OUTPUT_ROWS * width;
  const terms = heads + BUCKETS * HEAD;
  const shared = terms + TERMS * TERM_WIDTH;
  return { biases, outputs, heads, terms, shared, end: shared + SHARED_ROWS * width };
}

/** Of one position. */
export const MOST_INPUTS = 36;
/** The kernel's `Sample` with its inputs and terms. */
export const SAMPLE_BYTES = 14 + 2 * (MOST_INPUTS + MOST_TERMS);
/** The end of the kernel's scratch, after the views' values and lists. */
const SUMS_BYTES = 16 * (2 + OUTPUT_ROWS);

/** It can be posted to another thread. The numbers are byte addresses, unless they say otherwise. */
export interface ModelMemory {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  rowBytes: number;
  /** Followed by the optimiser's means and its variances. */
  weights: number;
  /** By input: the sum of its rows and of `start`'s. */
  combined: number;
  /** By term: the sum of its row and those that it shares. */
  combinedTerms: number;
  /** By input: its row in the network that the training started from. */
  start: number;
  /** By input: the byte offset of its row in Red's plain and mirrored view, then in Black's. */
  views: number;
  samples: number;
  /** The samples' addresses, in the order of training. */
  order: number;
  /** By thread. */
  gradients: number[];
  scratches: number[];
}

export type Kernel = Record<
  'forward' | 'accumulate' | 'add' | 'step',
  (...values: number[]) => void
>;

export async function createModelMemory(
  width: number,
  mostSamples: number,
  threads: number,
): Promise<ModelMemory> {
  if (width % NARROWEST !== 0 || width > 512)
    throw new Error(`The width must be a multiple of 32 up to 512, not ${width}`);
  const rowBytes = 4 * width;
  const weightBytes = 4 * partsOf(width).end;
  let end = PAGE_BYTES;
  const reserve = (bytes: number): number => {
    const start = end;
    end += 64 * Math.ceil(bytes / 64);
    return start;
  };
  const perThread = (bytes: number): number[] =>
    Array.from({ length: threads }, () => reserve(bytes));
  const addresses = {
    weights: reserve(3 * weightBytes),
    combined: reserve(INPUTS * rowBytes),
    combinedTerms: reserve(4 * TERMS * TERM_WIDTH),
    start: reserve(INPUTS * rowBytes),
    views: reserve(INPUTS * VIEWS * 4),
    samples: reserve(mostSamples * SAMPLE_BYTES),
    order: reserve(mostSamples * 4),
    gradients: perThread(weightBytes),
    scratches: perThread((1 + MOST_RIVALS) * (VIEWS * (rowBytes + 4 * MOST_INPUTS) + SUMS_BYTES)),
  };
  const pages = Math.ceil(end / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  return { module: await compileKernel('trainer'), memory, rowBytes, ...addresses };
}

export function createKernel({
  module,
  memory,
  rowBytes,
  weights,
  combined,
  combinedTerms,
  views,
}: ModelMemory): Kernel {
  const parts = Object.entries(partsOf(rowBytes / 4)).map(([name, index]) => [name, 4 * index]);
  const constants = {
    ...Object.fromEntries(parts),
    sampleBytes: SAMPLE_BYTES,
    sharpness: LOGISTIC_SCALE / CHOICE_TEMPERATURE,
  };
  const imports = {
    env: { memory },
    kernel: { rowBytes, weights, combined, combinedTerms, views, ...constants },
  };
  return new WebAssembly.Instance(module, imports).exports as Kernel;
}

import { createKernel, type ModelMemory } from './model-memory.ts';

/** A thread's part of a batch: indices into the order of training. */
export interface BatchPart {
  thread: number;
  first: number;
  end: number;
}

/** Adds the samples' gradient to the thread's own. */
export function gradientService(memory: ModelMemory): (part: BatchPart) => void {
  const { accumulate } = createKernel(memory);
  const { order, gradients, scratches } = memory;
  return ({ thread, first, end }) =>
    accumulate(order + 4 * first, order + 4 * end, gradients[thread], scratches[thread]);
}

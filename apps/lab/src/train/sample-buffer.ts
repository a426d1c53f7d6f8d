import { bucketOf, materialOf, phaseOf, placementOf } from '@xq/engine/internal';
import { type Mailbox, NOWHERE, OFF_BOARD } from '@xq/rules/core';
import { type Random, shuffle } from '../random.ts';
import { FIRST_PIECE } from './game-file.ts';
import { createKernel, type Kernel, type ModelMemory, SAMPLE_BYTES } from './model-memory.ts';

// Where the fields of the kernel's `Sample` lie.
const [TARGET, OUTPUT, COUNT, SIDE, BUCKET, PLACEMENTS] = [0, 4, 8, 9, 10, 12];

/** The samples that are in memory at one time. */
export class SampleBuffer {
  count: number = 0;
  private readonly memory: ModelMemory;
  private readonly kernel: Kernel;
  private readonly data: DataView;

  constructor(memory: ModelMemory) {
    this.memory = memory;
    this.kernel = createKernel(memory);
    this.data = new DataView(memory.memory.buffer);
  }

  clear(): void {
    this.count = 0;
  }

  add({ squares, side }: Mailbox, target: number): void {
    const { data } = this;
    const sample = this.addressOf(this.count);
    let pieces = 0;
    for (let piece = FIRST_PIECE; piece < OFF_BOARD; piece++) {
      if (squares[piece] === NOWHERE) continue;
      data.setUint16(sample + PLACEMENTS + 2 * pieces++, placementOf(piece, squares[piece]), true);
    }
    data.setFloat32(sample + TARGET, target, true);
    data.setUint8(sample + COUNT, pieces);
    data.setUint8(sample + SIDE, side);
    data.setUint16(sample + BUCKET, bucketOf(phaseOf(materialOf(squares))), true);
    data.setUint32(this.memory.order + 4 * this.count++, sample, true);
  }

  shuffle(random: Random): void {
    shuffle(new Uint32Array(this.data.buffer, this.memory.order, this.count), random);
  }

  /** The model's answer for a sample, before the logistic function. */
  output(index: number): number {
    this.kernel.forward(this.addressOf(index), this.memory.scratches[0]);
    return this.data.getFloat32(this.addressOf(index) + OUTPUT, true);
  }

  /** The model's mean squared error, in shares of the point. */
  loss(): number {
    let sum = 0;
    for (let index = 0; index < this.count; index++) {
      const predicted = 1 / (1 + Math.exp(-this.output(index)));
      sum += (predicted - this.data.getFloat32(this.addressOf(index) + TARGET, true)) ** 2;
    }
    return sum / this.count;
  }

  private addressOf(index: number): number {
    return this.memory.samples + index * SAMPLE_BYTES;
  }
}

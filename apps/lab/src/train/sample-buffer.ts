import {
  Activity,
  attackersInput,
  bucketOf,
  guardsInput,
  materialOf,
  phaseOf,
  placementOf,
} from '@xq/engine/internal';
import { BLACK, type Mailbox, NOWHERE, OFF_BOARD, RED } from '@xq/rules/core';
import { type Random, shuffle } from '../random.ts';
import { FIRST_PIECE } from './game-file.ts';
import {
  createKernel,
  type Kernel,
  MOST_INPUTS,
  type ModelMemory,
  SAMPLE_BYTES,
} from './model-memory.ts';

// Where the fields of the kernel's `Sample` lie.
const [TARGET, OUTPUT, INPUT_COUNT, SIDE, BUCKET] = [0, 4, 8, 9, 10];
const [TERM_COUNT, RIVALS, INPUTS] = [11, 12, 14];
const TERMS = INPUTS + 2 * MOST_INPUTS;

/** The samples that are in memory at one time. */
export class SampleBuffer {
  /** A choice counts as one, and takes a record for each of its moves. */
  count: number = 0;
  private records: number = 0;
  private readonly memory: ModelMemory;
  private readonly kernel: Kernel;
  private readonly data: DataView;
  private readonly words: Uint16Array;
  private readonly activity: Activity = new Activity();

  constructor(memory: ModelMemory) {
    this.memory = memory;
    this.kernel = createKernel(memory);
    this.data = new DataView(memory.memory.buffer);
    this.words = new Uint16Array(memory.memory.buffer);
  }

  clear(): void {
    this.count = this.records = 0;
  }

  add(position: Mailbox, target: number): void {
    this.enlist(0);
    this.write(position, target);
  }

  /** The position after `chosen` should be better for its player than those after the `rivals`. */
  addChoice(position: Mailbox, chosen: number, rivals: readonly number[], weight: number): void {
    this.enlist(rivals.length);
    for (const move of [chosen, ...rivals]) {
      position.makeMove(move);
      this.write(position, weight);
      position.unmakeMove();
    }
  }

  private enlist(rivals: number): void {
    const sample = this.addressOf(this.records);
    this.data.setUint16(sample + RIVALS, rivals, true);
    this.data.setUint32(this.memory.order + 4 * this.count++, sample, true);
  }

  private write(position: Mailbox, target: number): void {
    const { data, activity } = this;
    const { squares, side } = position;
    const sample = this.addressOf(this.records++);
    const material = materialOf(squares);
    const bucket = bucketOf(phaseOf(material));
    let inputs = 0;
    const addInput = (input: number): void =>
      data.setUint16(sample + INPUTS + 2 * inputs++, input, true);
    for (let piece = FIRST_PIECE; piece < OFF_BOARD; piece++) {
      if (squares[piece] !== NOWHERE) addInput(placementOf(piece, squares[piece]));
    }
    for (let owner = RED; owner <= BLACK; owner++) {
      addInput(attackersInput(material, owner));
      addInput(guardsInput(material, owner));
    }
    data.setFloat32(sample + TARGET, target, true);
    data.setUint8(sample + INPUT_COUNT, inputs);
    data.setUint8(sample + SIDE, side);
    data.setUint8(sample + BUCKET, bucket);
    activity.occupancy.reset(position);
    const terms = activity.list(position);
    data.setUint8(sample + TERM_COUNT, terms);
    this.words.set(activity.terms.subarray(0, terms), (sample + TERMS) / 2);
  }

  shuffle(random: Random): void {
    shuffle(new Uint32Array(this.data.buffer, this.memory.order, this.count), random);
  }

  /** What a sample reads of the network. */
  featuresOf(index: number): { inputs: Uint16Array; terms: Uint16Array; bucket: number } {
    const sample = this.addressOf(index);
    const list = (first: number, count: number): Uint16Array =>
      new Uint16Array(this.data.buffer, sample + first, this.data.getUint8(sample + count));
    const bucket = this.data.getUint8(sample + BUCKET);
    return { inputs: list(INPUTS, INPUT_COUNT), terms: list(TERMS, TERM_COUNT), bucket };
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

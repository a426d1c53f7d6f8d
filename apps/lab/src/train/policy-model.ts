// The engine's policy in floating point, with its gradient. It learns from one position at a time.
import {
  FIRST_ARRIVAL_ROW,
  FIRST_BOARD_ROW,
  FIRST_ROLE_ROW,
  MOST_POINT_TERMS,
  MoveTerms,
  mirrorPlacement,
  moversPlacement,
  Occupancy,
  ORIGINS,
  originOf,
  PLACE_TERMS,
  POLICY_LENGTH,
  POLICY_ROWS,
  POLICY_WIDTH,
} from '@xq/engine/internal';
import {
  fromOf,
  generateQuiets,
  MAX_MOVES,
  type Mailbox,
  NOWHERE,
  OFF_BOARD,
  roleOf,
  toOf,
} from '@xq/rules/core';
import type { Random } from '../random.ts';
import { PAGE_BYTES } from './compile-kernel.ts';
import { FIRST_PIECE } from './game-file.ts';

/** Less likely moves are learnt from only now and then, and count for more when they are. */
const LEAST_ERROR = 0.03;
/** The other rows learn so much more slowly than those of the moves' terms. */
const OTHER_RATE = 0.5;

// A slot has a list of rows, and units that are their sum with those of a parent slot.
const ZERO_SLOT = 0;
const BOARD_SLOT = 1;
const FIRST_ORIGIN_SLOT = 2;
const FIRST_MOVE_SLOT = FIRST_ORIGIN_SLOT + ORIGINS;
const SLOTS = FIRST_MOVE_SLOT + MAX_MOVES;
const LIST_LENGTH = Math.max(MOST_POINT_TERMS, OFF_BOARD - FIRST_PIECE);

/** Of apps/lab/assembly/policy-trainer.ts. */
type Kernel = Record<
  'sum' | 'output' | 'learnOutput' | 'learnSum',
  (...values: number[]) => number
>;

/** Most terms start at zero, so that one which never occurs takes no room. */
function firstWeight(index: number, random: Random): number {
  const row = Math.floor(index / POLICY_WIDTH);
  if (row >= FIRST_ROLE_ROW && row < FIRST_BOARD_ROW) return index % 2 === 0 ? 0.5 : -0.5;
  return row < PLACE_TERMS || row >= FIRST_BOARD_ROW ? 0.25 * (random() - 0.5) : 0;
}

export class PolicyModel {
  readonly weights: Float32Array;
  /** By row: its squared gradients so far, added up. */
  readonly squares: Float32Array;
  /** The quiet moves of the latest position, and how likely each is. */
  readonly moves = new Uint16Array(MAX_MOVES);
  readonly chances = new Float64Array(MAX_MOVES);
  count = 0;
  private readonly kernel: Kernel;
  private readonly occupancy = new Occupancy();
  private readonly lister = new MoveTerms(this.occupancy);
  // By slot.
  private readonly lists: Uint16Array;
  private readonly lengths = new Uint8Array(SLOTS);
  // By move.
  private readonly originSlots = new Uint8Array(MAX_MOVES);
  private readonly roleRows = new Uint16Array(MAX_MOVES);
  private readonly arrivalRows = new Uint16Array(MAX_MOVES);

  constructor(module: WebAssembly.Module, random: Random) {
    const weights = PAGE_BYTES;
    const units = weights + 4 * POLICY_LENGTH;
    const gradients = units + 4 * POLICY_WIDTH * SLOTS;
    const squares = gradients + 4 * POLICY_WIDTH * SLOTS;
    const lists = squares + 4 * POLICY_ROWS;
    const pages = Math.ceil((lists + 2 * LIST_LENGTH * SLOTS) / PAGE_BYTES);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
    const kernel = { weights, units, gradients, squares, lists, listBytes: 2 * LIST_LENGTH };
    this.kernel = new WebAssembly.Instance(module, { env: { memory }, kernel }).exports as Kernel;
    this.weights = new Float32Array(memory.buffer, weights, POLICY_LENGTH);
    this.squares = new Float32Array(memory.buffer, squares, POLICY_ROWS);
    this.lists = new Uint16Array(memory.buffer, lists, LIST_LENGTH * SLOTS);
    this.weights.set(this.weights.map((_, index) => firstWeight(index, random)));
  }

  /** Sets `moves` and `chances`. The terms are symmetrical already, so only placements are mirrored. */
  predict(position: Mailbox, isMirrored: boolean): void {
    const { kernel, lister, moves, chances, lengths } = this;
    const placementOf = (piece: number, square: number): number => {
      const placement = moversPlacement(position, piece, square);
      return isMirrored ? mirrorPlacement(placement) : placement;
    };
    this.occupancy.reset(position);
    lister.start(position);
    this.count = generateQuiets(position, moves, 0);
    lengths.fill(0);
    for (let piece = FIRST_PIECE; piece < OFF_BOARD; piece++) {
      const square = position.squares[piece];
      if (square === NOWHERE) continue;
      const at = LIST_LENGTH * BOARD_SLOT + lengths[BOARD_SLOT]++;
      this.lists[at] = FIRST_BOARD_ROW + placementOf(piece, square);
    }
    kernel.sum(BOARD_SLOT, ZERO_SLOT, lengths[BOARD_SLOT]);
    let total = 0;
    for (let index = 0; index < this.count; index++) {
      const move = moves[index];
      const piece = position.board[fromOf(move)];
      const origin = FIRST_ORIGIN_SLOT + originOf(position, move);
      const slot = FIRST_MOVE_SLOT + index;
      if (lengths[origin] === 0)
        this.sumTerms(origin, ZERO_SLOT, lister.listOrigin(position, move));
      this.sumTerms(slot, origin, lister.listDestination(position, move));
      this.originSlots[index] = origin;
      this.roleRows[index] = FIRST_ROLE_ROW + roleOf(piece);
      this.arrivalRows[index] = FIRST_ARRIVAL_ROW + placementOf(piece, toOf(move));
      const own = kernel.output(slot, this.roleRows[index]);
      chances[index] = Math.exp(
        Math.LN2 * (own + kernel.output(BOARD_SLOT, this.arrivalRows[index])),
      );
      total += chances[index];
    }
    for (let index = 0; index < this.count; index++) chances[index] /= total;
  }

  /** Makes a move of the latest position more likely. */
  learn(chosen: number, rate: number, random: Random): void {
    const { kernel, lengths } = this;
    for (let index = 0; index < this.count; index++) {
      const isChosen = this.moves[index] === chosen;
      const chance = this.chances[index];
      if (!isChosen && chance < LEAST_ERROR * random()) continue;
      const error = isChosen ? chance - 1 : Math.max(chance, LEAST_ERROR);
      const slot = FIRST_MOVE_SLOT + index;
      kernel.learnOutput(slot, this.roleRows[index], error, OTHER_RATE * rate);
      kernel.learnOutput(BOARD_SLOT, this.arrivalRows[index], error, OTHER_RATE * rate);
      kernel.learnSum(slot, this.originSlots[index], lengths[slot], rate);
    }
    kernel.learnSum(BOARD_SLOT, ZERO_SLOT, lengths[BOARD_SLOT], OTHER_RATE * rate);
    for (let slot = FIRST_ORIGIN_SLOT; slot < FIRST_MOVE_SLOT; slot++) {
      if (lengths[slot] > 0) kernel.learnSum(slot, ZERO_SLOT, lengths[slot], rate);
    }
  }

  private sumTerms(slot: number, parent: number, count: number): void {
    for (let at = 0; at < count; at++) this.lists[LIST_LENGTH * slot + at] = this.lister.terms[at];
    this.lengths[slot] = count;
    this.kernel.sum(slot, parent, count);
  }
}

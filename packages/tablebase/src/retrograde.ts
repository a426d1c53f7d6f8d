import {
  EMPTY,
  generateCaptures,
  generateQuiets,
  kingOf,
  MAX_MOVES,
  Mailbox,
  NOWHERE,
  OFF_BOARD,
  RED,
  SQUARES,
  sideOf,
} from '@xq/rules/core';
import { IndexQueue } from './index-queue.ts';
import type { Material } from './material.ts';
import { Perpetuals } from './perpetuals.ts';
import { TableIndex } from './table-index.ts';
import type { TableSet } from './table-set.ts';
import { findOrigins } from './unmoves.ts';
import { DRAW, isLoss, isWin, MATED, RULED, valueBefore } from './values.ts';

/** Work that pauses now and then, giving the share of it that is done. */
export type Steps<Result> = Generator<number, Result>;

const STEP = 4096;
// The rough shares of the time, for progress.
const COUNTING_SHARE = 0.5;
const MATING_SHARE = 0.3;

/**
 * Solves one material by retrograde analysis. It counts each position's moves, then works back from
 * the mates, a ply at a time: a move into a loss wins, and a position is lost once all its moves are.
 */
export class Retrograde {
  readonly index: TableIndex;
  /** While a position is undecided, its value is that of its slowest losing capture, if any. */
  readonly values: Uint16Array;
  /** How many moves are not yet known to lose; 0 once the position is decided, or if it is illegal. */
  readonly open: Uint8Array;
  private readonly smaller: TableSet;
  /** By value: the positions that have it, and whose earlier positions are still to be told. */
  private readonly queues: IndexQueue[] = [];
  /** Undecided positions that have lost a move since the search for perpetuals last saw them. */
  private changed: IndexQueue | undefined;
  private readonly pieces: number[] = [];
  private readonly squares: Uint8Array = new Uint8Array(OFF_BOARD);
  private readonly board: Uint8Array = new Uint8Array(256).fill(OFF_BOARD);
  private readonly positions: Mailbox[] = [new Mailbox(), new Mailbox()];
  private readonly moves: Uint16Array = new Uint16Array(MAX_MOVES);
  private readonly origins: Uint8Array = new Uint8Array(MAX_MOVES);
  private readonly earlier: Int32Array = new Int32Array(2 * MAX_MOVES);

  /** `smaller` has every table that a capture can lead to. */
  constructor(material: Material, smaller: TableSet) {
    this.index = new TableIndex(material);
    this.values = new Uint16Array(this.index.size);
    this.open = new Uint8Array(this.index.size);
    this.smaller = smaller;
    for (const square of SQUARES) this.board[square] = EMPTY;
    this.index.decode(0, this.squares);
    for (let piece = kingOf(RED); piece < OFF_BOARD; piece++) {
      if (this.squares[piece] !== NOWHERE) this.pieces.push(piece);
    }
  }

  *solve(): Steps<Uint16Array> {
    const { size } = this.index;
    const half = size / 2;
    for (let first = 0; first < half; first += STEP) {
      for (let at = first; at < Math.min(first + STEP, half); at++) this.countMoves(at, half);
      yield (COUNTING_SHARE * first) / half;
    }
    let told = 0;
    for (const count of this.propagate(MATED)) {
      told += count;
      yield COUNTING_SHARE + MATING_SHARE * Math.min(1, told / size);
    }

    const perpetuals = new Perpetuals(this);
    const done = COUNTING_SHARE + MATING_SHARE;
    for (let first = 0; first < size; first += STEP) {
      for (let at = first; at < Math.min(first + STEP, size); at++) perpetuals.screen(at);
      yield done + ((1 - done) * first) / size;
    }
    this.changed = new IndexQueue();
    for (let lost = perpetuals.findLost(); lost.length > 0; lost = perpetuals.findLost()) {
      const value = Math.max(RULED, this.queues.length | 1);
      for (const at of lost) this.decide(at, value);
      for (const _ of this.propagate(value)) yield 1;
      for (const chunk of this.changed.drain()) {
        for (const at of chunk) perpetuals.screen(at);
        yield 1;
      }
    }
    for (let at = 0; at < size; at++) if (this.open[at] > 0) this.values[at] = DRAW;
    return this.values;
  }

  /** Sets up the first position with the index's pieces and side to move. */
  load(at: number): Mailbox {
    const side = this.index.sideAt(at);
    this.index.decode(at, this.squares);
    return this.start(side);
  }

  /** The value of the position after a capture. */
  valueInSmaller(position: Mailbox): number {
    return this.smaller.valueAt(position.squares, position.side);
  }

  private start(side: number): Mailbox {
    const position = this.positions[side];
    for (const piece of this.pieces) position.place(piece, this.squares[piece]);
    position.start(side, 0);
    return position;
  }

  /** Puts the decoded pieces on the board, and says whether each has a square of its own. */
  private fillBoard(): boolean {
    let isClear = true;
    for (const piece of this.pieces) {
      isClear &&= this.board[this.squares[piece]] === EMPTY;
      this.board[this.squares[piece]] = piece;
    }
    return isClear;
  }

  private clearBoard(): void {
    for (const piece of this.pieces) this.board[this.squares[piece]] = EMPTY;
  }

  /** For one placement, with each side to move. */
  private countMoves(at: number, half: number): void {
    this.index.decode(at, this.squares);
    const isClear = this.fillBoard();
    this.clearBoard();
    if (!isClear) return;
    const red = this.start(RED);
    const black = this.start(RED ^ 1);
    if (!black.inCheck()) this.countMovesOf(red, at);
    if (!red.inCheck()) this.countMovesOf(black, at + half);
  }

  private countMovesOf(position: Mailbox, at: number): void {
    const { moves } = this;
    let open = generateQuiets(position, moves, 0);
    let quickestWin = DRAW;
    let slowestLoss = MATED;
    for (let left = generateCaptures(position, moves, 0); left > 0; left--) {
      position.makeMove(moves[left - 1]);
      const value = valueBefore(this.valueInSmaller(position));
      position.unmakeMove();
      if (value === DRAW) open++;
      else if (isLoss(value)) slowestLoss = Math.max(slowestLoss, value);
      else if (quickestWin === DRAW || value < quickestWin) quickestWin = value;
    }
    this.open[at] = open;
    this.values[at] = slowestLoss;
    if (quickestWin !== DRAW) this.decide(at, quickestWin);
    else if (open === 0) this.decide(at, slowestLoss);
  }

  private decide(at: number, value: number): void {
    this.open[at] = 0;
    this.values[at] = value;
    while (this.queues.length <= value) this.queues.push(new IndexQueue());
    this.queues[value].push(at);
  }

  /** Empties the queues from a value up, giving the count of positions at each pause. */
  private *propagate(first: number): Generator<number> {
    for (let value = first; value < this.queues.length; value++) {
      for (const chunk of this.queues[value].drain()) {
        // A win by a capture may have been bettered since it was queued.
        for (const at of chunk) if (this.values[at] === value) this.tellEarlier(at, value + 1);
        yield chunk.length;
      }
    }
  }

  /** Gives a value to each quiet move that leads to a position. */
  private tellEarlier(at: number, value: number): void {
    const { earlier, open, values } = this;
    const count = this.listEarlier(at);
    for (let entry = 0; entry < count; entry++) {
      const before = earlier[entry];
      if (isWin(value)) {
        const isSlower = isWin(values[before]) && values[before] > value;
        if (open[before] > 0 || isSlower) this.decide(before, value);
      } else if (open[before] === 1) this.decide(before, Math.max(value, values[before]));
      else if (open[before] > 1) {
        open[before]--;
        this.changed?.push(before);
      }
    }
  }

  private listEarlier(at: number): number {
    const { index, squares, origins } = this;
    const mover = index.sideAt(at) ^ 1;
    index.decode(at, squares);
    this.fillBoard();
    let count = 0;
    for (const piece of this.pieces) {
      if (sideOf(piece) !== mover) continue;
      for (let left = findOrigins(this.board, squares[piece], origins); left > 0; left--) {
        count = index.addEarlier(piece, origins[left - 1], squares[piece], this.earlier, count);
      }
    }
    this.clearBoard();
    return count;
  }
}

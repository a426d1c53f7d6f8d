import {
  EMPTY,
  fileOf,
  mirrorSquare,
  type Position,
  rankOf,
  roleOf,
  SQUARES,
  sideOf,
} from '@xq/rules/core';

const POINTS = 90;
/** A layout is each point's kind of piece, the side to move, and padding to whole words. */
const LAYOUT_BYTES = 92;
const LAYOUT_WORDS = LAYOUT_BYTES / 4;
const MIRRORED_SQUARES = SQUARES.map(mirrorSquare);

export function pointOf(square: number): number {
  return 9 * rankOf(square) + fileOf(square);
}

/** Numbers positions as they are added, and finds one again by comparing it point for point. */
export class PositionIndex {
  count: number = 0;
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  /** An open-addressed table of layout numbers, plus one. */
  private readonly slots: Int32Array;

  constructor(capacity: number) {
    // The place after the last layout holds the one that is being added or looked for.
    this.bytes = new Uint8Array((capacity + 1) * LAYOUT_BYTES);
    this.words = new Int32Array(this.bytes.buffer);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * capacity + 2)));
  }

  /** The number of a position or its mirror image, or -1. */
  find(position: Position, mirrored: boolean): number {
    this.stage(position, mirrored);
    return this.slots[this.slotOfStaged()] - 1;
  }

  add(position: Position): void {
    this.stage(position, false);
    this.keepStaged();
  }

  /** Adds what becomes of a layout when a piece goes from one point to another. */
  addAfter(parent: number, from: number, to: number): void {
    const { bytes, words } = this;
    const at = this.count * LAYOUT_BYTES;
    for (let word = 0; word < LAYOUT_WORDS; word++) {
      words[at / 4 + word] = words[parent * LAYOUT_WORDS + word];
    }
    bytes[at + to] = bytes[at + from];
    bytes[at + from] = EMPTY;
    bytes[at + POINTS] ^= 1;
    this.keepStaged();
  }

  /** A layout as a FEN, with a digit for each empty point. */
  fenOf(layout: number): string {
    const cells = this.bytes.subarray(layout * LAYOUT_BYTES);
    const ranks = Array.from({ length: 10 }, (_, rank) =>
      Array.from(cells.subarray(9 * rank, 9 * rank + 9), (kind) => '1KABNRCPkabnrcp'[kind]).join(
        '',
      ),
    );
    return `${ranks.reverse().join('/')} ${cells[POINTS] === 0 ? 'w' : 'b'}`;
  }

  private stage({ board, side }: Position, mirrored: boolean): void {
    const squares = mirrored ? MIRRORED_SQUARES : SQUARES;
    const at = this.count * LAYOUT_BYTES;
    for (let point = 0; point < POINTS; point++) {
      const piece = board[squares[point]];
      this.bytes[at + point] = piece === EMPTY ? EMPTY : 1 + 7 * sideOf(piece) + roleOf(piece);
    }
    this.bytes[at + POINTS] = side;
  }

  private keepStaged(): void {
    const slot = this.slotOfStaged();
    this.slots[slot] = ++this.count;
  }

  /** The slot that holds the staged layout, or the empty one where it belongs. */
  private slotOfStaged(): number {
    const { words, slots } = this;
    const staged = this.count * LAYOUT_WORDS;
    let hash = 0;
    for (let word = 0; word < LAYOUT_WORDS; word++) {
      hash = Math.imul(hash ^ words[staged + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] === 0) return slot;
      const other = (slots[slot] - 1) * LAYOUT_WORDS;
      let word = 0;
      while (word < LAYOUT_WORDS && words[other + word] === words[staged + word]) word++;
      if (word === LAYOUT_WORDS) return slot;
    }
  }
}

import { Mailbox, NOWHERE, OFF_BOARD } from '@xq/rules/core';

const FILES = 16;
// The border counts as occupied, so a search along a line always ends.
const RANK_BORDER = 0xf007;
const FILE_BORDER = 0xe007;

/** The distance to the lowest bit, which is 1 for bit 0. */
export function lowestBit(bits: number): number {
  return 32 - Math.clz32(bits & (0 - bits));
}

/** A bit for each piece on each rank and file, to find a slider's neighbours without a loop. */
export class Occupancy {
  private readonly lines: Int32Array = new Int32Array(2 * FILES);

  reset(position: Mailbox): void {
    this.lines.fill(RANK_BORDER, 0, FILES);
    this.lines.fill(FILE_BORDER, FILES, 2 * FILES);
    for (let piece = 0; piece < OFF_BOARD; piece++) {
      if (position.squares[piece] !== NOWHERE) this.toggle(position.squares[piece]);
    }
  }

  toggle(square: number): void {
    this.lines[square >> 4] ^= 1 << (square & 15);
    this.lines[FILES + (square & 15)] ^= 1 << (square >> 4);
  }

  lineThrough(square: number, isRank: boolean): number {
    return this.lines[isRank ? square >> 4 : FILES + (square & 15)];
  }

  /** The square's own bit is `square & 15`. */
  rankThrough(square: number): number {
    return this.lines[square >> 4];
  }

  /** The square's own bit is `square >> 4`. */
  fileThrough(square: number): number {
    return this.lines[FILES + (square & 15)];
  }
}

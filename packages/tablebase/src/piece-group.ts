import { canStand, firstPiece, mirrorSquare, roleOf, SQUARES, sideOf } from '@xq/rules/core';

export function squaresFor(side: number, role: number): number[] {
  return SQUARES.filter((square) => canStand(side, role, square));
}

/** The ids of a side's first so many pieces in a role. */
export function piecesOf(side: number, role: number, count: number): number[] {
  return Array.from({ length: count }, (_, at) => firstPiece(side, role) + at);
}

/**
 * Numbers the ways in which some pieces can stand. Two pieces of one role may swap places and keep
 * the number. It is found from a key, which is a sum with a term for each piece and its square.
 * The numbering is part of the file format.
 */
export class PieceGroup {
  readonly pieces: readonly number[];
  readonly count: number;
  /** By a piece's place in the group, times 256, plus a square. */
  readonly terms: Int32Array;
  readonly numberOfKey: Int32Array;
  /** By number, times the count of pieces, plus a piece's place in the group. */
  readonly squares: Uint8Array;
  /** By number: that of the mirror image. */
  readonly mirrors: Int32Array;

  constructor(pieces: readonly number[]) {
    const choices = pieces.map((piece) => squaresFor(sideOf(piece), roleOf(piece)));
    this.pieces = pieces;
    this.terms = new Int32Array(256 * pieces.length);
    let keys = 1;
    for (const [place, squares] of choices.entries()) {
      for (const [at, square] of squares.entries()) this.terms[256 * place + square] = at * keys;
      keys *= squares.length;
    }
    this.numberOfKey = new Int32Array(keys);

    // Twins are listed in rising order first, so any other order finds that one numbered already.
    const listed: number[] = [];
    const visit = (placed: number[]): void => {
      if (placed.length < pieces.length) {
        for (const square of choices[placed.length]) {
          if (!placed.includes(square)) visit([...placed, square]);
        }
        return;
      }
      const sorted = this.withTwinsSorted(placed);
      const isFirst = sorted.every((square, place) => square === placed[place]);
      const number = isFirst ? listed.length / pieces.length : this.numberOf(sorted);
      this.numberOfKey[this.keyOf(placed)] = number;
      if (isFirst) listed.push(...placed);
    };
    visit([]);
    this.squares = Uint8Array.from(listed);
    this.count = listed.length / pieces.length;
    this.mirrors = Int32Array.from({ length: this.count }, (_, number) => {
      const first = number * pieces.length;
      return this.numberOf(listed.slice(first, first + pieces.length).map(mirrorSquare));
    });
  }

  private keyOf(squares: readonly number[]): number {
    return squares.reduce((key, square, place) => key + this.terms[256 * place + square], 0);
  }

  private numberOf(squares: readonly number[]): number {
    return this.numberOfKey[this.keyOf(squares)];
  }

  private withTwinsSorted(squares: readonly number[]): number[] {
    return squares
      .map((square, place) => 256 * roleOf(this.pieces[place]) + square)
      .sort((a, b) => a - b)
      .map((tagged) => tagged % 256);
  }
}

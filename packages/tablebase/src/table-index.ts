/*
 * A position's index is a number in mixed radix: the side to move, then a digit for each group of
 * pieces. The first group is one side's king and guards, and only one of two mirror images of it is
 * kept. Where it is its own mirror image, both images of the position are.
 */
import {
  BLACK,
  fileOf,
  firstPiece,
  KING,
  kingOf,
  NOWHERE,
  OFF_BOARD,
  RED,
  rankOf,
  roleOf,
  sideOf,
  squareAt,
} from '@xq/rules/core';
import { ATTACKERS, GUARDS, type Material } from './material.ts';
import { PieceGroup, piecesOf, squaresFor } from './piece-group.ts';

const groups = new Map<string, PieceGroup>();

function groupOf(pieces: number[]): PieceGroup {
  const group = groups.get(pieces.join()) ?? new PieceGroup(pieces);
  groups.set(pieces.join(), group);
  return group;
}

/** The numbers that are not above their mirror images'. */
function keptNumbers({ mirrors }: PieceGroup): number[] {
  return [...mirrors.keys()].filter((number) => number <= mirrors[number]);
}

/** The side with more placements comes first, since the mirror then saves most. */
function guardGroups(material: Material): PieceGroup[] {
  return [RED, BLACK]
    .map((side) => [KING, ...GUARDS].flatMap((role) => piecesOf(side, role, material[side][role])))
    .map(groupOf)
    .sort((a, b) => b.count - a.count);
}

/** The table's size, which takes no time to find even for a huge material. */
export function countIndices(material: Material): number {
  const [mirrored, other] = guardGroups(material);
  let count = 2 * keptNumbers(mirrored).length * other.count;
  for (const side of [RED, BLACK]) {
    for (const role of ATTACKERS) {
      const choices = squaresFor(side, role).length;
      for (let at = 0; at < material[side][role]; at++) count = (count * (choices - at)) / (at + 1);
    }
  }
  return count;
}

const FIRST_OF_ROLE = Uint8Array.from({ length: OFF_BOARD }, (_, piece) =>
  firstPiece(sideOf(piece), roleOf(piece)),
);
/** Flips a piece id's side. */
const BOTH_SIDES = kingOf(RED) | kingOf(BLACK);

/** Turns the positions of one material into indices and back. It remembers the last one. */
export class TableIndex {
  readonly size: number;
  /** Whether the position last given to `encode` is stored as its mirror image. */
  isMirrored: boolean = false;
  private readonly groups: PieceGroup[];
  private readonly strides: Int32Array;
  /** By piece id: its group, and where its terms begin there. */
  private readonly groupAt: Uint8Array = new Uint8Array(OFF_BOARD);
  private readonly termsAt: Int32Array = new Int32Array(OFF_BOARD);
  /** The first group's digit is a place in `kept`. `digits` gives it for a number or its mirror's. */
  private readonly kept: Int32Array;
  private readonly digits: Int32Array;
  // By group, for the last position.
  private readonly keys: Int32Array;
  private readonly numbers: Int32Array;
  /** What the groups after the first add to the index of the last position, and of its mirror. */
  private rest: number = 0;
  private mirroredRest: number = 0;

  constructor(material: Material) {
    const attackers = [BLACK, RED]
      .flatMap((side) =>
        ATTACKERS.map((role) => piecesOf(side, role, material[side][role])).reverse(),
      )
      .filter((pieces) => pieces.length > 0);
    this.groups = [...guardGroups(material), ...attackers.map(groupOf)];
    this.size = countIndices(material);
    this.keys = new Int32Array(this.groups.length);
    this.numbers = new Int32Array(this.groups.length);
    this.strides = new Int32Array(this.groups.length);
    for (let at = this.groups.length - 1, stride = 1; at >= 0; stride *= this.groups[at--].count) {
      this.strides[at] = stride;
      for (const [place, piece] of this.groups[at].pieces.entries()) {
        this.groupAt[piece] = at;
        this.termsAt[piece] = 256 * place;
      }
    }
    const { mirrors } = this.groups[0];
    this.kept = Int32Array.from(keptNumbers(this.groups[0]));
    this.digits = new Int32Array(mirrors.length);
    for (const [digit, number] of this.kept.entries()) {
      this.digits[number] = this.digits[mirrors[number]] = digit;
    }
  }

  sideAt(index: number): number {
    return 2 * index < this.size ? RED : BLACK;
  }

  /** Sets the squares of the material's pieces. Two of them may be on one square. */
  decode(index: number, squares: Uint8Array): void {
    let left = index - (this.sideAt(index) * this.size) / 2;
    for (let at = 0; at < this.groups.length; at++) {
      const { pieces, terms, squares: placements } = this.groups[at];
      const digit = (left / this.strides[at]) | 0;
      const number = at === 0 ? this.kept[digit] : digit;
      left -= digit * this.strides[at];
      let key = 0;
      for (let place = 0; place < pieces.length; place++) {
        const square = placements[number * pieces.length + place];
        squares[pieces[place]] = square;
        key += terms[256 * place + square];
      }
      this.keys[at] = key;
    }
    this.readKeys();
  }

  /** The index of a position with this material, or with the colours of this material swapped. */
  encode(squares: Uint8Array, side: number, isSwapped: boolean): number {
    const { keys, groupAt, termsAt } = this;
    for (let at = 0; at < keys.length; at++) keys[at] = 0;
    // The table's pieces have the first ids of each role, whichever ids the position's have.
    let own = 0;
    for (let piece = kingOf(RED); piece < OFF_BOARD; piece++) {
      if (piece === FIRST_OF_ROLE[piece]) own = isSwapped ? piece ^ BOTH_SIDES : piece;
      const given = squares[piece];
      if (given === NOWHERE) continue;
      const square = isSwapped ? squareAt(fileOf(given), 9 - rankOf(given)) : given;
      keys[groupAt[own]] += this.groups[groupAt[own]].terms[termsAt[own] + square];
      own++;
    }
    this.readKeys();
    const first = this.numbers[0];
    this.isMirrored = this.groups[0].mirrors[first] < first;
    const rest = this.isMirrored ? this.mirroredRest : this.rest;
    return this.join(isSwapped ? side ^ 1 : side, first, rest);
  }

  /**
   * For the position last decoded, with a piece put back from `to` to `from` and its side to move:
   * adds to `indices` each index from which that move leads to the decoded one. Returns the new end.
   */
  addEarlier(piece: number, from: number, to: number, indices: Int32Array, start: number): number {
    const at = this.groupAt[piece];
    const { terms, numberOfKey, mirrors } = this.groups[at];
    const offset = this.termsAt[piece];
    const number = numberOfKey[this.keys[at] + terms[offset + from] - terms[offset + to]];
    const side = sideOf(piece);
    const present = this.numbers[at];
    let end = start;
    if (at > 0) {
      indices[end++] = this.join(
        side,
        this.numbers[0],
        this.rest + (number - present) * this.strides[at],
      );
      return end;
    }
    if (number <= mirrors[number]) indices[end++] = this.join(side, number, this.rest);
    // The mirror image of a symmetrical first group has an index, and earlier ones, of its own.
    if (number >= mirrors[number] && present !== mirrors[present]) {
      indices[end++] = this.join(side, number, this.mirroredRest);
    }
    return end;
  }

  private join(side: number, first: number, rest: number): number {
    return side * (this.size >> 1) + this.digits[first] * this.strides[0] + rest;
  }

  private readKeys(): void {
    const { groups, keys, numbers, strides } = this;
    this.rest = this.mirroredRest = 0;
    numbers[0] = groups[0].numberOfKey[keys[0]];
    for (let at = 1; at < groups.length; at++) {
      numbers[at] = groups[at].numberOfKey[keys[at]];
      this.rest += numbers[at] * strides[at];
      this.mirroredRest += groups[at].mirrors[numbers[at]] * strides[at];
    }
  }
}

import {
  ADVISOR,
  CANNON,
  CHARIOT,
  ELEPHANT,
  EMPTY,
  firstPiece,
  forwardOf,
  HORSE,
  halfOf,
  inPalace,
  kingOf,
  Mailbox,
  NOWHERE,
  OFF_BOARD,
  PAWN,
  RANK_STEP,
  squareAt,
} from '@xq/rules/core';

// One side's attackers of a point are a byte, with two bits to count each class. The cheapest is lowest.
const CHEAP = 1;
const MINOR = 4;
const MAJOR = 16;
const ROYAL = 64;
/** By role: what a piece adds to that byte. */
export const ATTACKER = Uint8Array.of(ROYAL, CHEAP, CHEAP, MINOR, MAJOR, MINOR, CHEAP);

// A point's word has Red's byte and Black's. Then each side's byte says what a piece there would block.
const HORSE_LEG = 1 << 16;
const ELEPHANT_EYE = 2 << 16;
export const BLOCKINGS = 16;

const UP_LEFT = RANK_STEP - 1;
const UP_RIGHT = RANK_STEP + 1;

/** Who attacks each point, whether or not a piece stands on it. Pins are ignored. */
export class AttackMap {
  private readonly points: Int32Array = new Int32Array(256);

  update(position: Mailbox): void {
    this.points.fill(0, squareAt(0, 0), squareAt(9, 9));
    for (let side = 0; side < 2; side++) {
      this.addSliders(position, side);
      this.addHorsesAndPawns(position, side);
      this.addGuards(position, side);
    }
  }

  attackers(square: number, side: number): number {
    return (this.points[square] >> (8 * side)) & 255;
  }

  /** Which kinds of piece, of the side and of its enemy, are blocked from this point. Below `BLOCKINGS`. */
  blocking(square: number, side: number): number {
    const word = this.points[square] >> 16;
    return ((word >> (8 * side)) & 3) | (((word >> (8 - 8 * side)) & 3) << 2);
  }

  private addSliders(position: Mailbox, side: number): void {
    const board = position.board;
    const cannon = firstPiece(side, CANNON);
    for (let piece = firstPiece(side, CHARIOT); piece < cannon + 2; piece++) {
      const square = position.squares[piece];
      if (square === NOWHERE) continue;
      const jumps = piece >= cannon;
      const unit = (jumps ? MINOR : MAJOR) << (8 * side);
      this.addRay(board, square, RANK_STEP, jumps, unit);
      this.addRay(board, square, -RANK_STEP, jumps, unit);
      this.addRay(board, square, 1, jumps, unit);
      this.addRay(board, square, -1, jumps, unit);
    }
  }

  private addRay(
    board: Uint8Array,
    from: number,
    step: number,
    jumps: boolean,
    unit: number,
  ): void {
    const points = this.points;
    let at = from + step;
    if (jumps) {
      while (board[at] === EMPTY) at += step;
      if (board[at] === OFF_BOARD) return;
      at += step;
    }
    for (; board[at] === EMPTY; at += step) points[at] += unit;
    points[at] += unit;
  }

  private addHorsesAndPawns(position: Mailbox, side: number): void {
    const board = position.board;
    const points = this.points;
    const horse = firstPiece(side, HORSE);
    for (let piece = horse; piece < horse + 2; piece++) {
      const square = position.squares[piece];
      if (square === NOWHERE) continue;
      this.addLeaps(board, square, RANK_STEP, 1, side);
      this.addLeaps(board, square, -RANK_STEP, 1, side);
      this.addLeaps(board, square, 1, RANK_STEP, side);
      this.addLeaps(board, square, -1, RANK_STEP, side);
    }
    const pawn = firstPiece(side, PAWN);
    const unit = CHEAP << (8 * side);
    for (let piece = pawn; piece < pawn + 5; piece++) {
      const square = position.squares[piece];
      if (square === NOWHERE) continue;
      const sideways = unit * (halfOf(square) ^ side);
      points[square + forwardOf(side)] += unit;
      points[square - 1] += sideways;
      points[square + 1] += sideways;
    }
  }

  private addLeaps(
    board: Uint8Array,
    from: number,
    leg: number,
    aside: number,
    side: number,
  ): void {
    const points = this.points;
    const unit = (MINOR << (8 * side)) & ifEmpty(board[from + leg]);
    points[from + leg] |= HORSE_LEG << (8 * side);
    points[from + 2 * leg - aside] += unit;
    points[from + 2 * leg + aside] += unit;
  }

  private addGuards(position: Mailbox, side: number): void {
    const board = position.board;
    const king = position.squares[kingOf(side)];
    this.addInPalace(king, RANK_STEP, ROYAL << (8 * side));
    this.addInPalace(king, 1, ROYAL << (8 * side));
    const elephant = firstPiece(side, ELEPHANT);
    for (let piece = firstPiece(side, ADVISOR); piece < elephant; piece++) {
      const square = position.squares[piece];
      if (square === NOWHERE) continue;
      this.addInPalace(square, UP_LEFT, CHEAP << (8 * side));
      this.addInPalace(square, UP_RIGHT, CHEAP << (8 * side));
    }
    for (let piece = elephant; piece < elephant + 2; piece++) {
      const square = position.squares[piece];
      if (square === NOWHERE) continue;
      this.addElephantMove(board, square, UP_LEFT, side);
      this.addElephantMove(board, square, UP_RIGHT, side);
      this.addElephantMove(board, square, -UP_LEFT, side);
      this.addElephantMove(board, square, -UP_RIGHT, side);
    }
  }

  /** A step and its opposite. */
  private addInPalace(from: number, step: number, unit: number): void {
    this.points[from + step] += inPalace(from + step) ? unit : 0;
    this.points[from - step] += inPalace(from - step) ? unit : 0;
  }

  private addElephantMove(board: Uint8Array, from: number, eye: number, side: number): void {
    const ifHome = (halfOf(from + eye) ^ side) - 1;
    this.points[from + eye] |= (ELEPHANT_EYE << (8 * side)) & ifHome;
    this.points[from + 2 * eye] += (CHEAP << (8 * side)) & ifHome & ifEmpty(board[from + eye]);
  }
}

/** Every bit for an empty cell, and none for another. */
export function ifEmpty(cell: number): number {
  return (cell - 1) >> 31;
}

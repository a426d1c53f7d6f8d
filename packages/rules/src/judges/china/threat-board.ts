import { isKingAttacked } from '../../core/attacks.ts';
import {
  EMPTY,
  fromOf,
  halfOf,
  KING,
  kingOf,
  NOWHERE,
  OFF_BOARD,
  PAWN,
  RED,
  roleOf,
  sideOf,
  toOf,
} from '../../core/board.ts';
import { Mailbox } from '../../core/mailbox.ts';
import { generateCaptures, generateMoves, MAX_MOVES } from '../../core/movegen.ts';
import { checkersOf } from '../piece-lists.ts';

/** By role: a chariot is two horses or cannons. A pawn's worth floats, so it has a mark instead. */
export const VALUES = [0, 10, 10, 100, 200, 100, 1];
export const CROSSED_PAWN = VALUES[PAWN];
export const MINOR_PIECE = 100;

const DEEPEST = 24;

// What other work costs, in moves played.
const GENERATION_NODES = 8;
const SET_UP_NODES = 32;

const LEAVING = 1;
const REACHING = 2;
/** By the step from a king to a square, plus 256: whether leaving or reaching it can give check. */
const NEAR_KING = new Uint8Array(512);
for (let files = -5; files <= 5; files++) {
  for (let ranks = -9; ranks <= 9; ranks++) {
    const area = Math.abs(files * ranks);
    NEAR_KING[256 + 16 * ranks + files] = [LEAVING | REACHING, LEAVING, REACHING][area] ?? 0;
  }
}

/** A board for trying out threats: either side can be put to move, and pieces can be frozen. */
export class ThreatBoard extends Mailbox {
  /** Counts the moves played and the lists generated, which bounds every search. */
  nodes: number = 0;
  /** The searches stand still once `nodes` reaches this. */
  lastNode: number = 0;
  /** The moves of each ply, from `ply * MAX_MOVES`. */
  readonly moves: Uint16Array = new Uint16Array(DEEPEST * MAX_MOVES);
  /** By id: a piece's worth where it stood at the start, so a pawn that crosses later has none. */
  readonly values: Uint8Array = new Uint8Array(OFF_BOARD);
  /** By square: the id of the piece that is frozen there. */
  private readonly frozen: Uint8Array = new Uint8Array(256);
  private readonly checks: Uint8Array = new Uint8Array(DEEPEST + 1);

  /**
   * Takes the pieces' squares by id. A `frozen` piece stays on its point, where it blocks, screens
   * and can be taken, but it neither moves nor checks.
   */
  setUp(squares: Uint8Array, side: number, frozen: readonly number[] = []): void {
    this.nodes += SET_UP_NODES;
    this.squares.set(squares);
    this.start(side, 0);
    for (let piece = kingOf(RED); piece < OFF_BOARD; piece++) {
      const isHomePawn = roleOf(piece) === PAWN && halfOf(squares[piece]) === sideOf(piece);
      this.values[piece] = isHomePawn ? 0 : VALUES[roleOf(piece)];
    }
    for (const piece of frozen) {
      // Moves come from `squares`, and a second king on the board attacks nothing.
      this.board[squares[piece]] = kingOf(sideOf(piece));
      this.frozen[squares[piece]] = piece;
      this.squares[piece] = NOWHERE;
    }
    this.checks[0] = Number(this.isAttacked(side));
  }

  get isSpent(): boolean {
    return this.nodes >= this.lastNode;
  }

  override inCheck(): boolean {
    return this.checks[this.ply] !== 0;
  }

  /** The id of the piece that a move would capture, or `EMPTY`. */
  victimOf(move: number): number {
    const cell = this.board[toOf(move)];
    return cell !== EMPTY && roleOf(cell) === KING ? this.frozen[toOf(move)] : cell;
  }

  /** Lists this ply's moves, or its captures alone, and returns the index after the last. */
  generate(capturesOnly: boolean): number {
    this.nodes += GENERATION_NODES;
    const generator = capturesOnly ? generateCaptures : generateMoves;
    return generator(this, this.moves, this.ply * MAX_MOVES);
  }

  /** The same moves as a list. */
  list(capturesOnly: boolean): number[] {
    return Array.from(this.moves.subarray(this.ply * MAX_MOVES, this.generate(capturesOnly)));
  }

  /** Plays a move without keys or history, and returns the cell that `undo` must restore. */
  play(move: number): number {
    const { board, squares } = this;
    const to = toOf(move);
    this.nodes++;
    const piece = board[fromOf(move)];
    const cell = board[to];
    board[fromOf(move)] = EMPTY;
    board[to] = piece;
    squares[piece] = to;
    if (roleOf(cell) !== KING) squares[cell] = NOWHERE;
    const side = this.side ^ 1;
    this.side = side;
    this.checks[++this.ply] = isKingAttacked(board, squares, side, squares[kingOf(side)]) ? 1 : 0;
    return cell;
  }

  undo(move: number, cell: number): void {
    const { board, squares } = this;
    const to = toOf(move);
    const piece = board[to];
    board[fromOf(move)] = piece;
    board[to] = cell;
    squares[piece] = fromOf(move);
    if (roleOf(cell) !== KING) squares[cell] = to;
    this.side ^= 1;
    this.ply--;
  }

  /** Whether the move just played gives check with another piece than the one that moved. */
  uncoversCheck(move: number): boolean {
    return this.inCheck() && checkersOf(this).some((piece) => this.squares[piece] !== toOf(move));
  }

  /** A quick test that every checking move passes: it touches a line or a leap to the king. */
  mayCheck(move: number): boolean {
    const king = this.squares[kingOf(this.side ^ 1)];
    const leaves = NEAR_KING[256 + fromOf(move) - king] & LEAVING;
    return (leaves | (NEAR_KING[256 + toOf(move) - king] & REACHING)) !== 0;
  }
}

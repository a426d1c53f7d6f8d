import { FenError } from '../errors.ts';
import { makeFen, parseFen, type Setup } from '../fen.ts';
import { type Piece, pieceOf, ROLES, SIDES } from '../pieces.ts';
import { checkPlacement } from '../placement.ts';
import { aligned, countBetween, isKingAttacked } from './attacks.ts';
import {
  BLACK,
  EMPTY,
  firstPiece,
  fromOf,
  HORSE_SLOT,
  kingOf,
  NO_MOVE,
  NOWHERE,
  OFF_BOARD,
  RED,
  SLOTS,
  SQUARES,
  toOf,
} from './board.ts';
import { parseSquare, squareName } from './iccs.ts';
import { keyIndex, PIECE_KEYS, TURN_KEY_HIGH, TURN_KEY_LOW } from './zobrist.ts';

// Each ply has a frame: the state of its position, then the move that was played from it.
const KEY_LOW = 0;
const KEY_HIGH = 1;
const IN_CHECK = 2;
const QUIET_PLIES = 3;
/** Checks given since the last capture: Red's here, Black's in the next cell. */
const CHECKS = 4;
const MOVE = 6;
const CAPTURED = 7;
const FRAME = 8;

/** A valid position with the moves that led to it. Its methods trust their caller. */
export class Position {
  /** The piece id on each square, `EMPTY` or `OFF_BOARD`. Read it; never write. */
  readonly board: Uint8Array = new Uint8Array(256).fill(OFF_BOARD);
  /** The square of each piece id, or `NOWHERE`. Read it; never write. */
  readonly squares: Uint8Array = new Uint8Array(OFF_BOARD);
  /** The side to move: `RED` or `BLACK`. */
  side: number = RED;
  /** How many moves have been made and not unmade. */
  ply: number = 0;
  /** The first position's ply, counted from Red's first move of the game. */
  private readonly firstPly: number;
  private frames: Int32Array = new Int32Array(64 * FRAME);

  /** Reads and validates a FEN. Throws a `FenError`. */
  static fromFen(fen: string): Position {
    return new Position(parseFen(fen), fen);
  }

  /** Validates a setup. Throws a `FenError`. */
  static fromSetup(setup: Setup): Position {
    return new Position(setup);
  }

  private constructor(setup: Setup, fen?: string) {
    const { board, squares, frames } = this;
    checkPlacement(setup, fen);
    for (const square of SQUARES) board[square] = EMPTY;
    for (const [name, { side, role }] of setup.pieces) {
      const square = parseSquare(name);
      let piece = firstPiece(SIDES.indexOf(side), ROLES.indexOf(role));
      while (squares[piece] !== NOWHERE) piece++;
      board[square] = piece;
      squares[piece] = square;
      frames[KEY_LOW] ^= PIECE_KEYS[keyIndex(piece, square)];
      frames[KEY_HIGH] ^= PIECE_KEYS[keyIndex(piece, square) + 1];
    }
    if (setup.turn === 'black') {
      this.side = BLACK;
      frames[KEY_LOW] ^= TURN_KEY_LOW;
      frames[KEY_HIGH] ^= TURN_KEY_HIGH;
    }
    this.firstPly = 2 * (setup.moveNumber - 1) + this.side;
    frames[QUIET_PLIES] = setup.quietPlies;
    frames[IN_CHECK] = Number(this.isAttacked(this.side));
    if (this.isAttacked(this.side ^ 1)) throw this.exposedKingError(fen ?? makeFen(setup));
  }

  /** The low 30 bits of the Zobrist key. Keys may change between releases: don't store them. */
  get keyLow(): number {
    return this.frames[this.ply * FRAME + KEY_LOW];
  }

  /** The high 30 bits of the Zobrist key. */
  get keyHigh(): number {
    return this.frames[this.ply * FRAME + KEY_HIGH];
  }

  /** Plies since the last capture. */
  get quietPlies(): number {
    return this.frames[this.ply * FRAME + QUIET_PLIES];
  }

  /** Whether the side to move is in check, now or at an earlier ply. */
  inCheck(ply: number = this.ply): boolean {
    return this.frames[ply * FRAME + IN_CHECK] !== 0;
  }

  /** How many checks a side has given since the last capture. */
  checksBy(side: number): number {
    return this.frames[this.ply * FRAME + CHECKS + side];
  }

  /** The move that was played from an earlier ply; `NO_MOVE` for a null move. */
  moveAt(ply: number): number {
    return this.frames[ply * FRAME + MOVE];
  }

  /** The piece that the move from an earlier ply captured, or `EMPTY`. */
  capturedAt(ply: number): number {
    return this.frames[ply * FRAME + CAPTURED];
  }

  /** Makes room for this many more plies, so that making them allocates nothing. */
  reserve(plies: number): void {
    const size = (this.ply + plies + 1) * FRAME;
    if (size <= this.frames.length) return;
    const frames = new Int32Array(size * 2);
    frames.set(this.frames);
    this.frames = frames;
  }

  /** Plays a move, which must be legal. */
  makeMove(move: number): void {
    const frame = this.ply * FRAME;
    const next = frame + FRAME;
    if (next === this.frames.length) this.reserve(1);
    const { board, squares, frames, side } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const piece = board[from];
    const captured = board[to];
    board[from] = EMPTY;
    board[to] = piece;
    squares[piece] = to;
    frames[frame + MOVE] = move;
    frames[frame + CAPTURED] = captured;

    const left = keyIndex(piece, from);
    const reached = keyIndex(piece, to);
    let low = frames[frame + KEY_LOW] ^ TURN_KEY_LOW ^ PIECE_KEYS[left] ^ PIECE_KEYS[reached];
    let high = frames[frame + KEY_HIGH] ^ TURN_KEY_HIGH;
    high ^= PIECE_KEYS[left + 1] ^ PIECE_KEYS[reached + 1];
    const check = isKingAttacked(board, squares, side ^ 1, squares[kingOf(side ^ 1)]) ? 1 : 0;
    if (captured === EMPTY) {
      frames[next + QUIET_PLIES] = frames[frame + QUIET_PLIES] + 1;
      frames[next + CHECKS + side] = frames[frame + CHECKS + side] + check;
      frames[next + CHECKS + (side ^ 1)] = frames[frame + CHECKS + (side ^ 1)];
    } else {
      squares[captured] = NOWHERE;
      low ^= PIECE_KEYS[keyIndex(captured, to)];
      high ^= PIECE_KEYS[keyIndex(captured, to) + 1];
      frames[next + QUIET_PLIES] = frames[next + CHECKS] = frames[next + CHECKS + 1] = 0;
    }
    frames[next + KEY_LOW] = low;
    frames[next + KEY_HIGH] = high;
    frames[next + IN_CHECK] = check;
    this.side = side ^ 1;
    this.ply++;
  }

  /** Takes back the last move. */
  unmakeMove(): void {
    const { board, squares, frames } = this;
    const frame = --this.ply * FRAME;
    const from = fromOf(frames[frame + MOVE]);
    const to = toOf(frames[frame + MOVE]);
    const piece = board[to];
    const captured = frames[frame + CAPTURED];
    board[from] = piece;
    board[to] = captured;
    squares[piece] = from;
    if (captured !== EMPTY) squares[captured] = to;
    this.side ^= 1;
  }

  /** Passes the turn, for a search. The side to move must not be in check. */
  makeNullMove(): void {
    this.reserve(1);
    const { frames } = this;
    const frame = this.ply++ * FRAME;
    for (let cell = frame; cell < frame + MOVE; cell++) frames[cell + FRAME] = frames[cell];
    frames[frame + MOVE] = NO_MOVE;
    frames[frame + CAPTURED] = EMPTY;
    frames[frame + FRAME + KEY_LOW] ^= TURN_KEY_LOW;
    frames[frame + FRAME + KEY_HIGH] ^= TURN_KEY_HIGH;
    this.side ^= 1;
  }

  /** Takes back a null move. */
  unmakeNullMove(): void {
    this.ply--;
    this.side ^= 1;
  }

  /**
   * The latest earlier ply with the same position as at `ply`, or -1.
   * It looks back as far as the last capture or null move.
   */
  previousOccurrence(ply: number): number {
    const { frames } = this;
    const frame = ply * FRAME;
    const earliest = Math.max(0, ply - frames[frame + QUIET_PLIES]);
    for (let earlier = ply - 2; earlier >= earliest; earlier -= 2) {
      const other = earlier * FRAME;
      if (frames[other + MOVE] === NO_MOVE || frames[other + FRAME + MOVE] === NO_MOVE) break;
      if (
        frames[other + KEY_LOW] === frames[frame + KEY_LOW] &&
        frames[other + KEY_HIGH] === frames[frame + KEY_HIGH]
      ) {
        return earlier;
      }
    }
    return -1;
  }

  /** Whether a side has a chariot, horse, cannon or pawn. */
  hasAttackers(side: number): boolean {
    for (let slot = HORSE_SLOT; slot < SLOTS; slot++) {
      if (this.squares[kingOf(side) + slot] !== NOWHERE) return true;
    }
    return false;
  }

  /** The position as plain values. */
  toSetup(): Setup {
    const pieces = new Map<string, Piece>();
    for (const square of SQUARES) {
      if (this.board[square] !== EMPTY) pieces.set(squareName(square), pieceOf(this.board[square]));
    }
    const moveNumber = Math.floor((this.firstPly + this.ply) / 2) + 1;
    return { pieces, turn: SIDES[this.side], quietPlies: this.quietPlies, moveNumber };
  }

  /** The position as a FEN with all six fields. */
  fen(): string {
    return makeFen(this.toSetup());
  }

  private isAttacked(side: number): boolean {
    return isKingAttacked(this.board, this.squares, side, this.squares[kingOf(side)]);
  }

  private exposedKingError(fen: string): FenError {
    const king = this.squares[kingOf(this.side ^ 1)];
    const other = this.squares[kingOf(this.side)];
    if (aligned(king, other) && countBetween(this.board, king, other) === 0) {
      return new FenError('kings-facing', fen, 'the kings face each other', squareName(king));
    }
    const reason = `${SIDES[this.side ^ 1]} is in check, but it is ${SIDES[this.side]}'s turn`;
    return new FenError('opponent-in-check', fen, reason, squareName(king));
  }
}

import { isKingAttacked } from './attacks.ts';
import {
  EMPTY,
  fromOf,
  HORSE_SLOT,
  kingOf,
  NO_MOVE,
  NOWHERE,
  OFF_BOARD,
  RED,
  SLOTS,
  squareAt,
  toOf,
} from './board.ts';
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

function makeEmptyBoard(): Uint8Array {
  const board = new Uint8Array(256);
  board.fill(OFF_BOARD);
  for (let rank = 0; rank < 10; rank++) board.fill(EMPTY, squareAt(0, rank), squareAt(9, rank));
  return board;
}

const EMPTY_BOARD = makeEmptyBoard();

/**
 * A board with the moves that led to it. It knows no text and checks nothing, so that it compiles
 * to WebAssembly. `Position` adds FEN and validation.
 */
export class Mailbox {
  /** The piece id on each square, `EMPTY` or `OFF_BOARD`. Read it; never write. */
  readonly board: Uint8Array = new Uint8Array(256);
  /** The square of each piece id, or `NOWHERE`. Read it; never write. */
  readonly squares: Uint8Array = new Uint8Array(OFF_BOARD);
  /** The side to move: `RED` or `BLACK`. */
  side: number = RED;
  /** How many moves have been made and not unmade. */
  ply: number = 0;
  private frames: Int32Array = new Int32Array(64 * FRAME);

  /** Says where a piece id stands, or that it is `NOWHERE`. It takes effect at `start`. */
  place(piece: number, square: number): void {
    this.squares[piece] = square;
  }

  /** Begins at ply 0 with the pieces as they are placed, which must be a valid position. */
  start(side: number, quietPlies: number): void {
    const board = this.board;
    const frames = this.frames;
    board.set(EMPTY_BOARD);
    frames[CHECKS] = frames[CHECKS + 1] = 0;
    frames[KEY_LOW] = side * TURN_KEY_LOW;
    frames[KEY_HIGH] = side * TURN_KEY_HIGH;
    for (let piece = kingOf(RED); piece < OFF_BOARD; piece++) {
      const square = this.squares[piece];
      if (square === NOWHERE) continue;
      board[square] = piece;
      frames[KEY_LOW] ^= PIECE_KEYS[keyIndex(piece, square)];
      frames[KEY_HIGH] ^= PIECE_KEYS[keyIndex(piece, square) + 1];
    }
    frames[QUIET_PLIES] = quietPlies;
    frames[IN_CHECK] = this.isAttacked(side) ? 1 : 0;
    this.side = side;
    this.ply = 0;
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
    const board = this.board;
    const squares = this.squares;
    const frames = this.frames;
    const side = this.side;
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
    const board = this.board;
    const squares = this.squares;
    const frames = this.frames;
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
    const frames = this.frames;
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
    const frames = this.frames;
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

  /** @internal Whether a side's king is attacked, or faces the other king. */
  protected isAttacked(side: number): boolean {
    return isKingAttacked(this.board, this.squares, side, this.squares[kingOf(side)]);
  }
}

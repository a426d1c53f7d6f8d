// ElephantEye's BOOK.DAT: 8-byte records of key, from, to and weight, sorted by key.
import {
  BLACK,
  EMPTY,
  fileOf,
  fromOf,
  mirrorSquare,
  moveOf,
  Position,
  parseMove,
  rankOf,
  roleOf,
  SQUARES,
  sideOf,
  squareAt,
  toOf,
} from '@xq/rules/core';
import { Book, mirrorIf, type StoredMove } from './book.ts';
import { viewOf } from './bytes.ts';
import { BookError } from './errors.ts';

const RECORD_BYTES = 8;
const HEAVIEST = 0xffff;

let zobrist: Uint32Array | undefined;

/** The side's key, then one for each piece and square: every third word of RC4 with a zero key. */
function makeZobrist(): Uint32Array {
  const state = Uint8Array.from({ length: 256 }, (_, at) => at);
  let x = 0;
  let y = 0;
  const swap = (): void => {
    y = (y + state[x]) & 255;
    [state[x], state[y]] = [state[y], state[x]];
  };
  for (; x < 256; x++) swap();
  x = y = 0;
  const stream = Uint8Array.from({ length: 12 * (1 + 14 * 256) }, () => {
    x = (x + 1) & 255;
    swap();
    return state[(state[x] + state[y]) & 255];
  });
  return Uint32Array.from({ length: 1 + 14 * 256 }, (_, at) =>
    viewOf(stream).getUint32(12 * at + 8, true),
  );
}

/** ElephantEye counts ranks from Black's side, so the same flip converts in both directions. */
function flip(square: number): number {
  return squareAt(fileOf(square), 9 - rankOf(square));
}

export function eleeyeKey({ board, side }: Position, mirrored: boolean): number {
  zobrist ??= makeZobrist();
  let key = side === BLACK ? zobrist[0] : 0;
  for (const square of SQUARES) {
    const piece = board[square];
    if (piece === EMPTY) continue;
    const kind = 7 * sideOf(piece) + roleOf(piece);
    key ^= zobrist[1 + 256 * kind + flip(mirrored ? mirrorSquare(square) : square)];
  }
  return key >>> 0;
}

/** The format has no header, so it is known by its sorted keys and its squares. */
export function isEleeye(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  const onBoard = new Set(SQUARES);
  for (let at = 0; at + RECORD_BYTES <= bytes.length; at += RECORD_BYTES) {
    if (!onBoard.has(bytes[at + 4]) || !onBoard.has(bytes[at + 5])) return false;
    if (at > 0 && view.getUint32(at, true) < view.getUint32(at - RECORD_BYTES, true)) return false;
  }
  // A short text can pass those checks by chance. Its bytes are 9 or more, so its "weights" are at least 2,304.
  return bytes.some((byte, at) => at % RECORD_BYTES === 7 && byte < 9);
}

export class EleeyeBook extends Book {
  readonly format = 'eleeye';
  private readonly view: DataView;

  constructor(bytes: Uint8Array) {
    super();
    if (bytes.length % RECORD_BYTES !== 0) {
      throw new BookError('truncated', 'the book is cut short: it ends in the middle of a record');
    }
    this.view = viewOf(Uint8Array.from(bytes));
  }

  protected stored(position: Position, mirrored: boolean): StoredMove[] {
    const { view } = this;
    const key = eleeyeKey(position, mirrored);
    let low = 0;
    for (let high = view.byteLength / RECORD_BYTES; low < high; ) {
      const middle = (low + high) >>> 1;
      if (view.getUint32(middle * RECORD_BYTES, true) < key) low = middle + 1;
      else high = middle;
    }
    const moves: StoredMove[] = [];
    let at = low * RECORD_BYTES;
    for (; at < view.byteLength && view.getUint32(at, true) === key; at += RECORD_BYTES) {
      const move = moveOf(flip(view.getUint8(at + 4)), flip(view.getUint8(at + 5)));
      moves.push({ move, weight: view.getUint16(at + 6, true) });
    }
    return moves;
  }

  protected positions(): never {
    const reason = 'it stores keys, from which the positions cannot be had';
    throw new BookError('no-positions', `a BOOK.DAT cannot be listed or converted: ${reason}`);
  }
}

/** A book as ElephantEye's `BOOK.DAT`. Weights are scaled down if they need more than 16 bits. */
export function writeEleeye(book: Book): Uint8Array {
  const records: (StoredMove & { key: number })[] = [];
  for (const { fen, moves } of book.entries()) {
    const position = Position.fromFen(fen);
    const keys = [eleeyeKey(position, false), eleeyeKey(position, true)];
    const scale = Math.min(1, HEAVIEST / Math.max(1, ...moves.map(({ weight }) => weight)));
    for (const { move, weight } of moves) {
      records.push({
        key: Math.min(...keys),
        move: mirrorIf(keys[1] < keys[0], parseMove(move)),
        weight: weight > 0 ? Math.max(1, Math.round(weight * scale)) : 0,
      });
    }
  }
  records.sort((a, b) => a.key - b.key || a.move - b.move);
  const bytes = new Uint8Array(records.length * RECORD_BYTES);
  const view = viewOf(bytes);
  records.forEach(({ key, move, weight }, index) => {
    view.setUint32(index * RECORD_BYTES, key, true);
    bytes.set([flip(fromOf(move)), flip(toOf(move))], index * RECORD_BYTES + 4);
    view.setUint16(index * RECORD_BYTES + 6, weight, true);
  });
  return bytes;
}

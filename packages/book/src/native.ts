// Our own format: trees of moves from packed positions. docs/book.md describes it.
import { NotationError } from '@xq/notation/moves';
import { PACKED_BYTES, unpackPosition } from '@xq/notation/packed';
import { FenError } from '@xq/rules';
import { fromOf, moveOf, Position, SQUARES, toOf } from '@xq/rules/core';
import { Book, type Results, type StoredMove, weightOf } from './book.ts';
import { ByteReader, ByteWriter, crc32, viewOf } from './bytes.ts';
import { BookError } from './errors.ts';
import { PositionIndex, pointOf } from './position-index.ts';

const MAGIC = [0x58, 0x51, 0x42, 0x4b]; // "XQBK"
const VERSION = 1;
/** The magic, then four 32-bit numbers: version, body length, its CRC-32, and the positions. */
const HEADER_BYTES = 20;
const MOST_POSITIONS = 4_000_000;
/** On a move's first byte: a position follows it. On its second: it is a book move, with results. */
const FLAG = 128;

/** A position to write. A move without results only leads on to other positions. */
export interface TreeNode {
  moves: { move: number; results?: Results; leadsOn: boolean }[];
}

/** A packed position, and its tree's positions in depth-first order. */
export interface Tree {
  root: Uint8Array;
  nodes: TreeNode[];
}

export function isNative(bytes: Uint8Array): boolean {
  return MAGIC.every((byte, at) => bytes[at] === byte);
}

export function writeNative(trees: readonly Tree[]): Uint8Array {
  const positions = trees.reduce((sum, { nodes }) => sum + nodes.length, 0);
  if (positions > MOST_POSITIONS) {
    const advice = 'raise the least weight, or lower the depth';
    throw new BookError('bad-option', `a book holds up to ${MOST_POSITIONS} positions: ${advice}`);
  }
  // Moves and counts are kept apart, because each compresses better among its own kind.
  const shape = new ByteWriter();
  const counts = new ByteWriter();
  for (const { root, nodes } of trees) {
    shape.bytes(root);
    for (const { moves } of nodes) {
      counts.number(moves.length);
      for (const { move, results, leadsOn } of moves) {
        shape.byte(pointOf(fromOf(move)) | (leadsOn ? FLAG : 0));
        shape.byte(pointOf(toOf(move)) | (results ? FLAG : 0));
        if (results)
          for (const count of [results.wins, results.draws, results.losses]) counts.number(count);
      }
    }
  }
  const writer = new ByteWriter();
  const shapeBytes = shape.finish();
  writer.number(shapeBytes.length);
  writer.bytes(shapeBytes);
  writer.bytes(counts.finish());
  const body = writer.finish();
  const file = new Uint8Array(HEADER_BYTES + body.length);
  file.set(MAGIC);
  for (const [at, value] of [VERSION, body.length, crc32(body), positions].entries()) {
    viewOf(file).setUint32(4 + 4 * at, value, true);
  }
  file.set(body, HEADER_BYTES);
  return file;
}

function checkedBody(file: Uint8Array): { body: Uint8Array; positions: number } {
  if (file.length < HEADER_BYTES) throw new BookError('truncated', 'the book is cut short');
  const [version, length, crc, positions] = [4, 8, 12, 16].map((at) =>
    viewOf(file).getUint32(at, true),
  );
  if (version !== VERSION) {
    throw new BookError(
      'newer-version',
      `the book is of version ${version}; this release reads ${VERSION}`,
    );
  }
  const body = file.subarray(HEADER_BYTES);
  if (body.length < length) {
    const sizes = `${file.length} of ${HEADER_BYTES + length} bytes`;
    throw new BookError('truncated', `the book is cut short: it has ${sizes}`);
  }
  if (body.length > length || crc32(body) !== crc || positions > Math.min(length, MOST_POSITIONS)) {
    throw new BookError('damaged', 'the book is damaged: its checksum does not match');
  }
  return { body, positions };
}

/** A stored position. One that is invalid is reported as damage to the book. */
function storedPosition(readFen: () => string): Position {
  try {
    return Position.fromFen(readFen());
  } catch (error) {
    if (!(error instanceof FenError || error instanceof NotationError)) throw error;
    throw new BookError('damaged', `the book is damaged: ${error.message}`);
  }
}

export class NativeBook extends Book {
  readonly format = 'xq';
  private readonly index: PositionIndex;
  /** Four numbers for each book move: the move, wins, draws and losses. */
  private readonly records: number[] = [];
  /** By position: where its records begin. */
  private readonly firstRecords: Int32Array;

  constructor(file: Uint8Array) {
    super();
    const { body, positions } = checkedBody(file);
    const counts = new ByteReader(body);
    const shape = new ByteReader(counts.bytes(counts.number()));
    const index = new PositionIndex(positions);
    this.index = index;
    this.firstRecords = new Int32Array(positions + 1);
    /** The moves whose positions are still to come: each is its parent, from and to. */
    const pending: number[] = [];
    while (index.count < positions) {
      const next = pending.pop();
      if (next === undefined)
        index.add(storedPosition(() => unpackPosition(shape.bytes(PACKED_BYTES))));
      else index.addAfter(Math.floor(next / 2 ** 14), (next >> 7) & 127, next & 127);
      this.readMoves(shape, counts, pending);
      this.firstRecords[index.count] = this.records.length;
    }
    if (pending.length + shape.remaining + counts.remaining > 0) {
      throw counts.damage('it has more than its header says');
    }
  }

  private readMoves(shape: ByteReader, counts: ByteReader, pending: number[]): void {
    for (let left = counts.number(); left > 0; left--) {
      const first = shape.byte();
      const second = shape.byte();
      const from = first & ~FLAG;
      const to = second & ~FLAG;
      if (from >= SQUARES.length || to >= SQUARES.length)
        throw shape.damage('a move is off the board');
      if (first & FLAG) pending.push((this.index.count - 1) * 2 ** 14 + (from << 7) + to);
      if ((second & FLAG) === 0) continue;
      this.records.push(
        moveOf(SQUARES[from], SQUARES[to]),
        counts.number(),
        counts.number(),
        counts.number(),
      );
    }
  }

  protected stored(position: Position, mirrored: boolean): StoredMove[] {
    const { records, firstRecords } = this;
    const layout = this.index.find(position, mirrored);
    const moves: StoredMove[] = [];
    if (layout < 0) return moves;
    for (let at = firstRecords[layout]; at < firstRecords[layout + 1]; at += 4) {
      const results = { wins: records[at + 1], draws: records[at + 2], losses: records[at + 3] };
      moves.push({ move: records[at], weight: weightOf(results), ...results });
    }
    return moves;
  }

  protected *positions(): Generator<Position> {
    for (let layout = 0; layout < this.index.count; layout++) {
      if (this.firstRecords[layout] === this.firstRecords[layout + 1]) continue;
      yield storedPosition(() => this.index.fenOf(layout));
    }
  }
}

// CCBridge's binary files: one game (CBR), and a library of them (CBL).
import type { Piece, Role } from '@xq/rules';
import { NotationError } from '../errors.ts';
import { tidy } from '../escapes.ts';
import { startsWith } from '../read/bytes.ts';
import { Draft } from '../read/draft.ts';
import { Cursor, RESULT_CODES, readTree } from './binary-tree.ts';
import { fenOf, moveBetween, pointAt } from './points.ts';

const ROLES: Role[] = ['chariot', 'horse', 'elephant', 'advisor', 'king', 'cannon', 'pawn'];
const VERSION = 19;

interface Layout {
  /** By tag: the offset of its text. A title has 128 bytes, and the others 64. */
  tags: Record<string, number>;
  result: number;
  board: number;
}

const LAYOUTS: Record<number, Layout | undefined> = {
  1: {
    tags: { Title: 52, Event: 564, Date: 756, Site: 820, Red: 948, Black: 1172 },
    result: 1820,
    board: 1856,
  },
  2: {
    tags: {
      ...{ Title: 180, Event: 692, Round: 756, Date: 884, Site: 948 },
      ...{ Red: 1076, RedTeam: 1140, Black: 1300, BlackTeam: 1364 },
    },
    result: 2076,
    board: 2112,
  },
};

const CAPACITY = 60;
const INDEX = 66_624;
const SLOT_BYTES = 276;
const BLOCK_BYTES = 4096;
/** Set in a slot's flags unless its game was deleted. */
const LIVE = 2;

export function isCbr(bytes: Uint8Array): boolean {
  return startsWith(bytes, 'CCBridge Record\0');
}

export function isCbl(bytes: Uint8Array): boolean {
  return startsWith(bytes, 'CCBridgeLibrary\0') || startsWith(bytes, 'CCBridge\x15');
}

function textOf(bytes: Uint8Array): string {
  return tidy(new TextDecoder('utf-16le').decode(bytes).split('\0')[0]);
}

function cellPoint(cell: number): string | undefined {
  return pointAt(cell % 9, 9 - Math.floor(cell / 9));
}

function piecesOf(cells: Uint8Array): Map<string, Piece> {
  const pieces = new Map<string, Piece>();
  cells.forEach((code, cell) => {
    if (code === 0) return;
    const role = ROLES[(code & 15) - 1];
    const point = cellPoint(cell) as string;
    if (!role || (code >> 4 !== 1 && code >> 4 !== 2)) {
      throw new NotationError('damaged', `the piece on ${point} is of no known kind`);
    }
    pieces.set(point, { side: code >> 4 === 1 ? 'red' : 'black', role });
  });
  return pieces;
}

/** Gives `undefined` for a record with an empty board, which libraries use as a title page. */
export function readCbr(bytes: Uint8Array, format: 'cbr' | 'cbl'): Draft | undefined {
  const version = new Cursor(bytes, VERSION).take(1)[0];
  const layout = LAYOUTS[version];
  if (!layout) throw new NotationError('unsupported', `CBR version ${version} is not known`);
  const cursor = new Cursor(bytes, layout.board);
  const setup = cursor.take(102);
  const pieces = piecesOf(setup.subarray(8, 98));
  if (pieces.size === 0) return undefined;

  const draft = new Draft(format);
  draft.fen = fenOf(pieces, setup[0] === 2 ? 'black' : 'red');
  draft.turnIsGuess = true;
  draft.result = RESULT_CODES[bytes[layout.result]] ?? '*';
  for (const [tag, at] of Object.entries(layout.tags)) {
    draft.setTag(tag, textOf(bytes.subarray(at, at + (tag === 'Title' ? 128 : 64))));
  }
  const pointOf = (stored: number): string | undefined =>
    version === 1 ? pointAt(stored >> 4, 9 - (stored & 15)) : cellPoint(stored);
  readTree(draft, () => {
    const [flags, , from, to] = cursor.take(4);
    return {
      move: moveBetween(pointOf(from), pointOf(to)),
      comment: flags & 4 ? textOf(cursor.take(cursor.int32())) : '',
      continues: (flags & 1) === 0,
      hasAlternative: (flags & 2) !== 0,
    };
  });
  return draft;
}

export function* readCbl(bytes: Uint8Array): Generator<Draft> {
  if (bytes[8] === 0x15) {
    const advice = 'save it again with CCBridge 3';
    throw new NotationError('unsupported', `this is the old, compressed kind of CBL; ${advice}`);
  }
  const capacity = new Cursor(bytes, CAPACITY).int32();
  const index = new Cursor(bytes, INDEX).take(capacity * SLOT_BYTES);
  let unread = bytes.length;
  for (let slot = 0; slot < capacity; slot++) {
    const entry = new Cursor(index, slot * SLOT_BYTES);
    const [flags, firstBlock, blocks] = [entry.int32(), entry.int32(), entry.int32()];
    if ((flags & LIVE) === 0 || blocks <= 0) continue;
    const start = INDEX + index.length + firstBlock * BLOCK_BYTES;
    const image = bytes.subarray(Math.max(0, start), Math.max(0, start + blocks * BLOCK_BYTES));
    unread -= image.length;
    if (unread < 0) throw new NotationError('damaged', "the library's games overlap");
    let draft: Draft | undefined;
    try {
      if (!isCbr(image)) throw new NotationError('damaged', `there is no game at byte ${start}`);
      draft = readCbr(image, 'cbl');
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      draft = new Draft('cbl');
      draft.refuse(error);
    }
    if (draft) yield draft;
  }
}

import { parseFen } from '@xq/rules';
import { NotationError } from '../errors.ts';
import { escapeText, reference, unescapeText } from '../escapes.ts';
import { Draft } from '../read/draft.ts';
import type { GameRecord } from '../record.ts';
import { encodeText } from '../write/encode.ts';
import type { Loss } from '../write/losses.ts';
import { Cursor, RESULT_CODES, readTree, treeRecords } from './binary-tree.ts';
import { coordinatesOf, fenOfLineUp, lineUpOf, moveBetween, pointAt } from './points.ts';

const HEADER_BYTES = 1024;
const PIECES = 16;
const TURN = 50;
const RESULT = 51;
/** The last version that is not scrambled, and the one that is written. */
const PLAIN_VERSION = 10;
const NEWEST_VERSION = 18;
const FROM_OFFSET = 24;
const TO_OFFSET = 32;
/** Part of the format: it is mixed into the key. */
const KEY_TEXT = '[(C) Copyright Mr. Dong Shiwei.]';

/** By tag: the offset and size of its text, which begins with a length byte. */
const FIELDS: Record<string, [number, number]> = {
  Title: [80, 64],
  Event: [208, 64],
  Date: [272, 16],
  Site: [288, 16],
  Red: [304, 16],
  Black: [320, 16],
  TimeControl: [336, 64],
  RedTime: [400, 16],
  BlackTime: [416, 16],
  Annotator: [464, 16],
  Author: [480, 16],
};
export const XQF_TAGS = Object.keys(FIELDS);

export function isXqf(bytes: Uint8Array): boolean {
  // A text may begin with "XQ" too, but has no zero bytes.
  return (
    bytes[0] === 0x58 && bytes[1] === 0x51 && bytes[2] < 32 && bytes.subarray(0, 80).includes(0)
  );
}

function keysOf(bytes: Uint8Array): { piece: number; from: number; to: number; comment: number } {
  if (bytes[2] <= PLAIN_VERSION) return { piece: 0, from: 0, to: 0, comment: 0 };
  const mix = (byte: number, earlier: number): number => ((54 * byte * byte + 221) * earlier) & 255;
  const piece = mix(bytes[13], bytes[13]);
  const from = mix(bytes[14], piece);
  const comment = ((256 * bytes[12] + bytes[13]) % 32_000) + 767;
  return { piece, from, to: mix(bytes[15], from), comment };
}

function unscramble(bytes: Uint8Array): Uint8Array {
  if (bytes[2] <= PLAIN_VERSION) return bytes;
  return Uint8Array.from(bytes, (byte, at) => {
    const key = (bytes[12 + (at % 4)] & bytes[3]) | bytes[8 + (at % 4)];
    return byte - (KEY_TEXT.charCodeAt(at % 32) & key);
  });
}

function pointOf(stored: number): string | undefined {
  return pointAt(Math.floor((stored & 255) / 10), (stored & 255) % 10);
}

export function readXqf(bytes: Uint8Array, decoder: TextDecoder): Draft {
  const version = bytes[2];
  if (version > NEWEST_VERSION) {
    throw new NotationError('unsupported', `XQF files of version ${version} are not known`);
  }
  new Cursor(bytes, 0).take(HEADER_BYTES);
  const textOf = (stored: Uint8Array): string =>
    unescapeText(decoder.decode(stored).replaceAll('\0', ''));
  const keys = keysOf(bytes);
  const draft = new Draft('xqf');
  const points = Array.from({ length: 32 }, (_, piece) => {
    const slot = version >= 12 ? (piece - keys.piece - 1) & 31 : piece;
    return pointOf(bytes[PIECES + slot] - keys.piece);
  });
  draft.fen = fenOfLineUp(points, bytes[TURN] === 1 ? 'black' : 'red');
  draft.turnIsGuess = true;
  draft.result = RESULT_CODES[bytes[RESULT]] ?? '*';
  for (const [tag, [at, size]] of Object.entries(FIELDS)) {
    draft.setTag(tag, textOf(bytes.subarray(at + 1, at + 1 + Math.min(bytes[at], size - 1))));
  }

  const cursor = new Cursor(unscramble(bytes), HEADER_BYTES);
  const isPlain = version <= PLAIN_VERSION;
  readTree(draft, () => {
    const [from, to, flags] = cursor.take(4);
    const length = isPlain || flags & 0x20 ? cursor.int32() - keys.comment : 0;
    return {
      move: moveBetween(pointOf(from - FROM_OFFSET - keys.from), pointOf(to - TO_OFFSET - keys.to)),
      comment: length === 0 ? '' : textOf(cursor.take(length)),
      continues: (flags & (isPlain ? 0xf0 : 0x80)) !== 0,
      hasAlternative: (flags & (isPlain ? 0x0f : 0x40)) !== 0,
    };
  });
  // A sound file ends with its last move, so more bytes mean that a damaged record ended it early.
  const unread = bytes.subarray(cursor.offset);
  const isPadding = draft.moves.length > 0 && unread.every((byte) => byte === 0 || byte === 0x1a);
  if (unread.length >= 4 && draft.faults.length === 0) {
    const message = `the file is damaged: its moves end at byte ${cursor.offset} of ${bytes.length}`;
    draft.fault(isPadding ? 'warning' : 'error', 'cut-short', message);
  }
  return draft;
}

function storedPoint(point: string): number {
  const [file, rank] = coordinatesOf(point);
  return 10 * file + rank;
}

/** Adds to `losses` each tag that is too long for its field. */
export function writeXqf(record: GameRecord, losses: Loss[]): Uint8Array {
  const header = new Uint8Array(HEADER_BYTES);
  header.set([0x58, 0x51, PLAIN_VERSION]);
  header.set(
    lineUpOf(record.fen).map((point) => (point ? storedPoint(point) : 255)),
    PIECES,
  );
  header[TURN] = parseFen(record.fen).turn === 'black' ? 1 : 0;
  header[RESULT] = RESULT_CODES.indexOf(record.result);
  for (const [tag, [at, size]] of Object.entries(FIELDS)) {
    for (const sign of escapeText(record.tags[tag] ?? '').match(/&#\d+;|./gsu) ?? []) {
      const character = encodeText(sign, 'gbk', reference);
      if (header[at] + character.length >= size) {
        losses.push({ kind: 'long-tag', text: tag, size: size - 1 });
        break;
      }
      header.set(character, at + 1 + header[at]);
      header[at] += character.length;
    }
  }

  const bytes = Array.from(header);
  for (const { move, comment, continues, hasAlternative } of treeRecords(record)) {
    const [from, to] = move ? [move.slice(0, 2), move.slice(2)].map(storedPoint) : [0, 0];
    const text = encodeText(escapeText(comment).replaceAll('\n', '\r\n'), 'gbk', reference);
    const flags = (continues ? 0xf0 : 0) | (hasAlternative ? 0x0f : 0);
    bytes.push(from + FROM_OFFSET, to + TO_OFFSET, flags, move ? 0 : 0xff);
    for (let shift = 0; shift < 32; shift += 8) bytes.push((text.length >> shift) & 255);
    for (const byte of text) bytes.push(byte);
  }
  return Uint8Array.from(bytes);
}

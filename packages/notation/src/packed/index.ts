/**
 * An exact form of a position in 18 bytes. Move counters are not part of it.
 *
 * From the first bit: the version (3 bits, now 1), the side to move (1), then for Red and for
 * Black: king with elephants (8), advisors (4), horses, chariots and cannons (12 each), pawns (22).
 * @module
 */
import { FenError, type Piece, type Role } from '@xq/rules';
import { fileOf, firstPiece, NOWHERE, Position, rankOf } from '@xq/rules/core';
import { NotationError } from '../errors.ts';
import { pointAt } from '../formats/points.ts';
import { ROLE_NUMBERS } from '../moves/stacks.ts';
import { rankSubset, subsetAt } from './subsets.ts';

/** The size of a packed position. */
export const PACKED_BYTES = 18;
const VERSION = 1;

/** A role's pieces. Points are 9 × rank + file, with ranks counted from the owner's side. */
interface Group {
  role: Role;
  most: number;
  points: number[];
  /** By point: its index in `points`. */
  indices: Uint8Array;
}

function group(role: Role, most: number, reaches: (point: number) => boolean): Group {
  const points = Array.from({ length: 90 }, (_, point) => point).filter(reaches);
  return { role, most, points, indices: new Uint8Array(90).map((_, at) => points.indexOf(at)) };
}

const KING = group('king', 1, (point) => point < 27 && Math.abs((point % 9) - 4) <= 1);
const ELEPHANTS = group('elephant', 2, (point) => [2, 6, 18, 22, 26, 38, 42].includes(point));
const OTHERS: [Group, number][] = [
  [group('advisor', 2, (point) => [3, 5, 13, 21, 23].includes(point)), 4],
  [group('horse', 2, () => true), 12],
  [group('chariot', 2, () => true), 12],
  [group('cannon', 2, () => true), 12],
  [group('pawn', 5, (point) => point >= 45 || (point >= 27 && (point % 9) % 2 === 0)), 22],
];

const ELEPHANT_SETS = 29;
/** The 254 ways to place the king and the elephants: all but those that share the palace's top. */
const COURTS = Array.from({ length: 9 * ELEPHANT_SETS }, (_, court) => court).filter((court) => {
  const king = KING.points[Math.floor(court / ELEPHANT_SETS)];
  return !subsetAt(court % ELEPHANT_SETS, 7, 2)?.some((at) => ELEPHANTS.points[at] === king);
});
const COURT_NUMBERS = new Uint8Array(9 * ELEPHANT_SETS).map((_, court) => COURTS.indexOf(court));

const members = new Uint8Array(5);

function rankGroup({ squares }: Position, side: number, pieces: Group, mirrored: boolean): number {
  const first = firstPiece(side, ROLE_NUMBERS[pieces.role]);
  let size = 0;
  for (let piece = first; piece < first + pieces.most; piece++) {
    const square = squares[piece];
    if (square === NOWHERE) continue;
    const rank = side === 0 ? rankOf(square) : 9 - rankOf(square);
    const index = pieces.indices[9 * rank + (mirrored ? 8 - fileOf(square) : fileOf(square))];
    let at = size++;
    for (; at > 0 && members[at - 1] > index; at--) members[at] = members[at - 1];
    members[at] = index;
  }
  return rankSubset(members, size, pieces.points.length);
}

function pack(position: Position, mirrored: boolean): Uint8Array {
  const bytes = new Uint8Array(PACKED_BYTES);
  let length = 0;
  let pending = 0;
  let pendingBits = 0;
  const put = (value: number, bits: number): void => {
    pending = (pending << bits) | value;
    for (pendingBits += bits; pendingBits >= 8; pendingBits -= 8) {
      bytes[length++] = pending >> (pendingBits - 8);
    }
  };
  put(2 * VERSION + position.side, 4);
  for (let side = 0; side < 2; side++) {
    const king = rankGroup(position, side, KING, mirrored) - 1;
    put(COURT_NUMBERS[king * ELEPHANT_SETS + rankGroup(position, side, ELEPHANTS, mirrored)], 8);
    for (const [pieces, bits] of OTHERS) put(rankGroup(position, side, pieces, mirrored), bits);
  }
  return bytes;
}

function positionOf(source: string | Position): Position {
  return typeof source === 'string' ? Position.fromFen(source) : source;
}

/** Packs a FEN, or a position of `@xq/rules/core`. Throws a `FenError` on an invalid one. */
export function packPosition(position: string | Position): Uint8Array {
  return pack(positionOf(position), false);
}

/** Orders packed positions as bytes: negative, 0 or positive. */
export function comparePacked(a: Uint8Array, b: Uint8Array): number {
  for (let at = 0; at < PACKED_BYTES; at++) if (a[at] !== b[at]) return a[at] - b[at];
  return 0;
}

/** The smaller packed form of a position and its mirror image. */
export interface CanonicalPosition {
  bytes: Uint8Array;
  /** Whether the bytes are the mirror image's. */
  mirrored: boolean;
  /** Whether the position is its own mirror image. */
  symmetrical: boolean;
}

/** Packs a position so that it and its left-right mirror image give the same bytes. */
export function packCanonical(source: string | Position): CanonicalPosition {
  const position = positionOf(source);
  const plain = pack(position, false);
  const image = pack(position, true);
  const order = comparePacked(plain, image);
  return { bytes: order > 0 ? image : plain, mirrored: order > 0, symmetrical: order === 0 };
}

function refusal(reason: string): NotationError {
  return new NotationError('bad-position', `this is no packed position: ${reason}`);
}

/** The FEN of packed bytes. Throws a `NotationError` if they are no position. */
export function unpackPosition(bytes: Uint8Array): string {
  if (bytes.length !== PACKED_BYTES)
    throw refusal(`it has ${bytes.length} bytes, not ${PACKED_BYTES}`);
  let bit = 0;
  const take = (bits: number): number => {
    let value = 0;
    for (const end = bit + bits; bit < end; bit++) {
      value = 2 * value + ((bytes[bit >> 3] >> (7 - (bit & 7))) & 1);
    }
    return value;
  };
  const version = take(3);
  if (version !== VERSION) throw refusal(`version ${version} is not known`);
  const turn = take(1) ? 'black' : 'red';
  const pieces = new Map<string, Piece>();
  for (const side of ['red', 'black'] as const) {
    const place = ({ role, most, points }: Group, rank: number): void => {
      const chosen = subsetAt(rank, points.length, most);
      if (!chosen) throw refusal(`the number of the ${side} ${role}s is out of range`);
      for (const index of chosen) {
        const ahead = Math.floor(points[index] / 9);
        const point = pointAt(points[index] % 9, side === 'red' ? ahead : 9 - ahead) as string;
        if (pieces.has(point)) throw refusal(`two pieces stand on ${point}`);
        pieces.set(point, { side, role });
      }
    };
    const court = COURTS.at(take(8));
    if (court === undefined) throw refusal(`the number of the ${side} king is out of range`);
    place(KING, Math.floor(court / ELEPHANT_SETS) + 1);
    place(ELEPHANTS, court % ELEPHANT_SETS);
    for (const [others, bits] of OTHERS) place(others, take(bits));
  }
  try {
    return Position.fromSetup({ pieces, turn, quietPlies: 0, moveNumber: 1 }).fen();
  } catch (error) {
    throw error instanceof FenError ? refusal(error.reason) : error;
  }
}

/** Packed bytes as 24 characters that are safe in a URL (base64url). */
export function packedToText(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_');
}

/** The bytes of such a text. Throws a `NotationError` on any other. */
export function packedFromText(text: string): Uint8Array {
  if (!/^[\w-]{24}$/.test(text)) throw refusal('expected 24 letters, digits, "-" or "_"');
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

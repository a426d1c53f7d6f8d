/*
 * A file of self-play games. All numbers are little-endian.
 *
 *   file    "XQSP", the version (32 bits), then games
 *   game    a CRC-32 of the rest of it; the count of plies (16 bits); a byte each for Red's half
 *           points (3: unfinished), the kind of start and the side to move; the squares of piece
 *           ids 16-47; then the plies
 *   ply     the move (16 bits), and the search's raw score for the mover (16 bits, signed)
 *
 * Games are only ever appended, so a run that is killed damages at most the last one.
 */
import { crc32 } from 'node:zlib';

export const GAMES_EXTENSION = '.xqsp';
/** `solved` and `shortest` games are scored by a table. In the latter, it also chose the winner's moves. */
export const START_KINDS = [
  'opening',
  'imbalance',
  'ending',
  'solved',
  'master',
  'shortest',
] as const;
/** The score of a ply at which the mover has a forced win; negated, a forced loss. */
export const WON_SCORE = 30_000;
export const FIRST_PIECE = 16;

export interface SelfPlayGame {
  start: (typeof START_KINDS)[number];
  /** Red's share of the point, by the rules, a proved mate or a table. An unfinished game has none. */
  result: number | undefined;
  side: number;
  /** By piece id, less `FIRST_PIECE`. */
  squares: Uint8Array;
  moves: number[];
  scores: number[];
}

/** Where a game lies in its file. */
export interface GameSpan {
  offset: number;
  length: number;
  plies: number;
  checksum: number;
}

const MAGIC = 'XQSP';
const VERSION = 1;
const UNFINISHED = 3;
const PIECES = 32;
const PLY_BYTES = 4;
const [PLIES, RESULT, START, SIDE, SQUARES] = [4, 6, 7, 8, 9];
const GAME_HEADER = SQUARES + PIECES;

export const FILE_HEADER: Buffer = Buffer.from([...Buffer.from(MAGIC), VERSION, 0, 0, 0]);

export function encodeGame(game: SelfPlayGame): Buffer {
  const bytes = Buffer.alloc(GAME_HEADER + PLY_BYTES * game.moves.length);
  bytes.writeUInt16LE(game.moves.length, PLIES);
  bytes[RESULT] = game.result === undefined ? UNFINISHED : 2 * game.result;
  bytes[START] = START_KINDS.indexOf(game.start);
  bytes[SIDE] = game.side;
  bytes.set(game.squares, SQUARES);
  for (const [ply, move] of game.moves.entries()) {
    bytes.writeUInt16LE(move, GAME_HEADER + PLY_BYTES * ply);
    bytes.writeInt16LE(game.scores[ply], GAME_HEADER + PLY_BYTES * ply + 2);
  }
  bytes.writeUInt32LE(crc32(bytes.subarray(PLIES)));
  return bytes;
}

export function decodeGame(bytes: Buffer): SelfPlayGame {
  const moves: number[] = [];
  const scores: number[] = [];
  for (let at = GAME_HEADER; at < bytes.length; at += PLY_BYTES) {
    moves.push(bytes.readUInt16LE(at));
    scores.push(bytes.readInt16LE(at + 2));
  }
  return {
    start: START_KINDS[bytes[START]],
    result: bytes[RESULT] === UNFINISHED ? undefined : bytes[RESULT] / 2,
    side: bytes[SIDE],
    squares: Uint8Array.from(bytes.subarray(SQUARES, GAME_HEADER)),
    moves,
    scores,
  };
}

/** A file's games up to the first that is cut short or damaged, and how many bytes follow them. */
export function listGames(file: Buffer, name: string): { spans: GameSpan[]; unread: number } {
  if (file.length < FILE_HEADER.length || file.toString('latin1', 0, MAGIC.length) !== MAGIC) {
    throw new Error(`${name} is not a file of self-play games`);
  }
  const version = file.readUInt32LE(MAGIC.length);
  if (version !== VERSION) throw new Error(`${name} has version ${version}, which is not known`);
  const spans: GameSpan[] = [];
  let offset = FILE_HEADER.length;
  while (offset + GAME_HEADER <= file.length) {
    const plies = file.readUInt16LE(offset + PLIES);
    const length = GAME_HEADER + PLY_BYTES * plies;
    const checksum = file.readUInt32LE(offset);
    if (crc32(file.subarray(offset + PLIES, offset + length)) !== checksum) break;
    spans.push({ offset, length, plies, checksum });
    offset += length;
  }
  return { spans, unread: file.length - offset };
}

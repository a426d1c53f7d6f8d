import { NotationError } from '../errors.ts';
import { isCbf, readCbf } from '../formats/cbf.ts';
import { isCbl, isCbr, readCbl, readCbr } from '../formats/ccbridge.ts';
import { isDhtmlXq, readDhtmlXq } from '../formats/dhtmlxq.ts';
import { isJsonDocument, readJsonDocument } from '../formats/json.ts';
import { isXqf, readXqf } from '../formats/xqf.ts';
import { checkLimit } from '../limits.ts';
import { fold } from '../moves/fold.ts';
import type { GameRecord } from '../record.ts';
import { Scanner } from '../text/scanner.ts';
import type { Draft, GameEntry, InputFormat, Problem } from './draft.ts';
import { detectEncoding } from './encoding.ts';
import { replay } from './replay.ts';

/** Everything in a file. */
export interface ReadResult {
  /** The format of its first game. */
  format: InputFormat;
  /** The games that could be read, wholly or up to a bad move. */
  games: GameRecord[];
  problems: Problem[];
}

export const LINE_END = /\r\n?|\n/;

export function isBinaryFormat(bytes: Uint8Array): boolean {
  return isXqf(bytes) || isCbr(bytes) || isCbl(bytes);
}

/** The reader of a text that is one document, or `undefined` for one that is read line by line. */
export function documentReader(text: string): ((text: string) => Iterable<Draft>) | undefined {
  if (isJsonDocument(text.slice(0, 200))) return readJsonDocument;
  // A comment may quote another format's marks, so these settle it first.
  if (/^\s*(\[\w+ "|\{")/.test(text.slice(0, 200))) return undefined;
  if (isDhtmlXq(text) || isDhtmlXq(fold(text.slice(0, 65_536)))) return readDhtmlXq;
  return isCbf(text) ? (xml) => [readCbf(xml)] : undefined;
}

export function refuseBinary(text: string): void {
  if (/\0[^\0]+\0/.test(text.slice(0, 4096))) {
    throw new NotationError('no-game', 'this is no text, and no game file of a known kind');
  }
}

export function noGameError(): NotationError {
  return new NotationError('no-game', 'no game was found: no moves, and no position');
}

function* textDrafts(text: string): Generator<Draft> {
  refuseBinary(text);
  const reader = documentReader(text);
  if (reader) {
    yield* reader(text.replace(/^\ufeff/, ''));
    return;
  }
  const scanner = new Scanner();
  const ends = new RegExp(LINE_END, 'g');
  for (let start = 0; start < text.length; start = ends.lastIndex || text.length) {
    yield* scanner.push(text.slice(start, ends.exec(text)?.index));
  }
  yield* scanner.end();
}

function draftsOf(input: string | Uint8Array): Iterable<Draft | undefined> {
  checkLimit('fileSize', input.length);
  if (typeof input === 'string') return textDrafts(input);
  if (isXqf(input)) return [readXqf(input)];
  if (isCbr(input)) return [readCbr(input, 'cbr')];
  if (isCbl(input)) return readCbl(input);
  return textDrafts(new TextDecoder(detectEncoding(input, true)).decode(input));
}

/**
 * Reads the games of a file one at a time, in whatever format and encoding. A game's own faults
 * are in its entry. Throws a `NotationError` if the file as a whole is unreadable or has no game.
 */
export function* eachGame(input: string | Uint8Array | ArrayBuffer): Generator<GameEntry> {
  let number = 0;
  for (const draft of draftsOf(input instanceof ArrayBuffer ? new Uint8Array(input) : input)) {
    if (draft) yield replay(draft, ++number);
  }
  if (number === 0) throw noGameError();
}

/** Reads all the games of a file. Throws a `NotationError` if not even a part of one can be read. */
export function readGames(input: string | Uint8Array | ArrayBuffer): ReadResult {
  const entries = [...eachGame(input)];
  const games = entries.flatMap(({ record }) => record ?? []);
  const problems = entries.flatMap((entry) => entry.problems);
  if (games.length > 0) return { format: entries[0].format, games, problems };
  const { code, message } = problems.find(({ severity }) => severity === 'error') ?? noGameError();
  throw new NotationError(code, message);
}

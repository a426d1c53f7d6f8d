import { NotationError } from '../errors.ts';
import { isCbf, readCbf } from '../formats/cbf.ts';
import { isCbl, isCbr, readCbl, readCbr } from '../formats/ccbridge.ts';
import { isDhtmlXq, readDhtmlXq } from '../formats/dhtmlxq.ts';
import { isHtml, textOfHtml } from '../formats/html.ts';
import { isJsonDocument, readJson } from '../formats/json.ts';
import { isXqf, readXqf } from '../formats/xqf.ts';
import { filesInZip, isZip } from '../formats/zip.ts';
import { checkLimit } from '../limits.ts';
import { fold } from '../moves/fold.ts';
import type { GameRecord } from '../record.ts';
import { scan } from '../text/scanner.ts';
import { Draft, type GameEntry, type InputFormat, type Problem } from './draft.ts';
import { decoderFor, detectEncoding } from './encoding.ts';
import { foreignError, refuseForeign } from './foreign.ts';
import { GARBLED_ADVICE, isGarbled } from './garbled.ts';
import { replay } from './replay.ts';

/** Settings of `readGames`, `eachGame` and `streamGames`. */
export interface ReadOptions {
  /** The encoding of bytes, by any name that `TextDecoder` knows. It is detected by default. */
  encoding?: string;
  /** The file's name. It is used only to say what kind of file cannot be read. */
  name?: string;
}

/** Everything in a file. */
export interface ReadResult {
  /** The format of its first game. */
  format: InputFormat;
  /** The games that could be read, wholly or up to a bad move. */
  games: GameRecord[];
  problems: Problem[];
}

export function isBinaryFormat(bytes: Uint8Array): boolean {
  return isXqf(bytes) || isCbr(bytes) || isCbl(bytes) || isZip(bytes);
}

/** The reader of a text that is one document, or `undefined` for one that is read line by line. */
export function documentReader(text: string): ((text: string) => Iterable<Draft>) | undefined {
  const head = text.slice(0, 400);
  if (isJsonDocument(head)) return (json) => readJson(json, scan);
  // A comment may quote another format's marks, so these settle it first.
  if (/^\s*(\[\w+ "|\{")/.test(head)) return undefined;
  if (isDhtmlXq(text) || isDhtmlXq(fold(text.slice(0, 65_536)))) return readDhtmlXq;
  if (isCbf(text)) return (xml) => [readCbf(xml)];
  return isHtml(head) ? (html) => scan(textOfHtml(html)) : undefined;
}

export function refuseBinary(text: string): void {
  if (/\0[^\0]+\0/.test(text.slice(0, 4096))) {
    throw new NotationError('no-game', 'this is no text, and no game file of a known kind');
  }
}

export function noGameError(text: string = ''): NotationError {
  const message = 'no game was found: no moves, and no position';
  if (!isGarbled(text.slice(0, 65_536))) return new NotationError('no-game', message);
  return new NotationError('no-game', `${message}; ${GARBLED_ADVICE}`, [], 'garbled-text');
}

function* textDrafts(whole: string): Generator<Draft> {
  refuseBinary(whole);
  const text = whole.replace(/^\ufeff/, '');
  let isEmpty = true;
  for (const draft of (documentReader(text) ?? scan)(text)) {
    isEmpty = false;
    yield draft;
  }
  if (isEmpty) throw noGameError(text);
}

/** A file in a zip that cannot be read costs only itself. One that holds no game is passed over. */
function* zipDrafts(bytes: Uint8Array, encoding: string | undefined): Generator<Draft> {
  for (const { name, content } of filesInZip(bytes, encoding)) {
    try {
      if (content instanceof NotationError) throw content;
      if (isZip(content))
        throw foreignError('.zip', 'an archive inside an archive', 'unpack it first');
      for (const draft of draftsOf(content, { encoding, name })) {
        if (!draft) continue;
        draft.file = name;
        yield draft;
      }
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      const draft = new Draft('text');
      draft.file = name;
      const isSkipped = error.code === 'no-game' || error.reason === 'foreign-file';
      if (isSkipped) draft.fault('warning', 'skipped-file', `skipped: ${error.message}`);
      else draft.refuse(error);
      draft.refused = true;
      yield draft;
    }
  }
}

function draftsOf(
  input: string | Uint8Array,
  { encoding, name }: ReadOptions,
): Iterable<Draft | undefined> {
  checkLimit('fileSize', input.length);
  if (typeof input === 'string') return textDrafts(input);
  if (isXqf(input)) return [readXqf(input, decoderFor(encoding ?? 'gb18030'))];
  if (isCbr(input)) return [readCbr(input, 'cbr')];
  if (isCbl(input)) return readCbl(input);
  if (isZip(input)) return zipDrafts(input, encoding);
  refuseForeign(input, name);
  return textDrafts(decoderFor(encoding ?? detectEncoding(input, true)).decode(input));
}

/**
 * Reads the games of a file or of a zip one at a time, in whatever format and encoding. A game's
 * own faults are in its entry. Throws a `NotationError` if the file as a whole is unreadable or
 * has no game.
 */
export function* eachGame(
  input: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Generator<GameEntry> {
  if (options.encoding !== undefined) decoderFor(options.encoding);
  let number = 0;
  let file: string | undefined;
  for (const draft of draftsOf(
    input instanceof ArrayBuffer ? new Uint8Array(input) : input,
    options,
  )) {
    if (!draft) continue;
    number = draft.file === file ? number + 1 : 1;
    file = draft.file;
    yield replay(draft, number);
  }
  if (number === 0) throw noGameError();
}

/** Reads all the games of a file. Throws a `NotationError` if not even a part of one can be read. */
export function readGames(
  input: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): ReadResult {
  const entries = [...eachGame(input, options)];
  const games = entries.flatMap(({ record }) => record ?? []);
  const problems = entries.flatMap((entry) => entry.problems);
  const first = entries.find(({ record }) => record);
  if (first) return { format: first.format, games, problems };
  const { code, message, reason, text } =
    problems.find(({ severity }) => severity === 'error') ?? noGameError();
  throw new NotationError(code, message, [], reason, text);
}

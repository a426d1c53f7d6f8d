import { NotationError } from '../errors.ts';
import { isCbl, isCbr, readCbl, readCbr } from '../formats/ccbridge.ts';
import { isXqf, readXqf } from '../formats/xqf.ts';
import { filesInZip, isZip } from '../formats/zip.ts';
import { checkLimit } from '../limits.ts';
import { Draft, type GameEntry } from './draft.ts';
import { decode, decoderFor, detectEncoding } from './encoding.ts';
import { entriesOf, gather, type ReadResult } from './entries.ts';
import { foreignError, refuseForeign } from './foreign.ts';
import { textDrafts } from './read-text.ts';

/** Settings of `readGames`, `eachGame` and `streamGames`. */
export interface ReadOptions {
  /** The encoding of bytes, by any name that `TextDecoder` knows. It is detected by default. */
  encoding?: string;
  /** The file's name. It is used only to say what kind of file cannot be read. */
  name?: string;
}

export function isBinaryFormat(bytes: Uint8Array): boolean {
  return isXqf(bytes) || isCbr(bytes) || isCbl(bytes) || isZip(bytes);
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
      const isSkipped = error.code === 'no-game' || error.reason?.startsWith('foreign-');
      if (isSkipped)
        draft.fault('warning', 'skipped-file', `skipped: ${error.message}`, undefined, error.text);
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
  return textDrafts(decode(input, encoding ?? detectEncoding(input, true)));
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
  yield* entriesOf(draftsOf(input instanceof ArrayBuffer ? new Uint8Array(input) : input, options));
}

/** Reads all the games of a file. Throws a `NotationError` if not even a part of one can be read. */
export function readGames(
  input: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): ReadResult {
  return gather(eachGame(input, options));
}

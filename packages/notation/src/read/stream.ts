import { checkLimit, LIMITS } from '../limits.ts';
import { LINE_END } from '../text/lines/line-reader.ts';
import { Scanner } from '../text/scanner.ts';
import { concat } from './bytes.ts';
import type { GameEntry } from './draft.ts';
import { decoderFor, detectEncoding, isAscii } from './encoding.ts';
import { noGameError } from './entries.ts';
import { refuseForeign } from './foreign.ts';
import { eachGame, isBinaryFormat, type ReadOptions } from './read.ts';
import { documentReader, refuseBinary } from './read-text.ts';
import { replay } from './replay.ts';

/** Enough to tell the format and the encoding. */
const BLOCK_BYTES = 131_072;

/** The same bytes in pieces of at least `BLOCK_BYTES`, but for the last, which may be empty. */
async function* blocksOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    parts.push(chunk);
    size += chunk.length;
    if (size < BLOCK_BYTES) continue;
    yield concat(parts);
    parts = [];
    size = 0;
  }
  yield concat(parts);
}

function isLineByLine(head: Uint8Array, { encoding, name }: ReadOptions): boolean {
  if (head.length < BLOCK_BYTES || isBinaryFormat(head)) return false;
  refuseForeign(head, name);
  const text = decoderFor(encoding ?? detectEncoding(head, false)).decode(head);
  refuseBinary(text);
  return !documentReader(text) && !/^\s*</.test(text);
}

async function* linesOf(
  head: Uint8Array,
  rest: AsyncIterator<Uint8Array>,
  encoding: string | undefined,
): AsyncGenerator<string[]> {
  let decoder = encoding === undefined ? undefined : decoderFor(encoding);
  let unfinished = '';
  let carriageReturn = '';
  for (let block: Uint8Array | undefined = head; block; block = (await rest.next()).value) {
    // The encoding cannot be told, and does not matter, until a block has more than ASCII.
    if (!decoder && !isAscii(block)) decoder = new TextDecoder(detectEncoding(block, false));
    const text = carriageReturn + (decoder ?? new TextDecoder()).decode(block, { stream: true });
    // A CR at the very end may be half of a CRLF.
    carriageReturn = text.endsWith('\r') ? '\r' : '';
    const lines = text.slice(0, text.length - carriageReturn.length).split(LINE_END);
    // A line past the limit is refused whatever else it holds, so the rest of it is not kept.
    lines[0] = unfinished.length > LIMITS.gameSize ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield lines;
  }
  yield [unfinished + (decoder?.decode() ?? '')];
}

/** As `eachGame`, for a stream. PGN, pasted text and JSON lines take constant memory at any size. */
export async function* streamGames(
  chunks: AsyncIterable<Uint8Array>,
  options: ReadOptions = {},
): AsyncGenerator<GameEntry> {
  const blocks = blocksOf(chunks);
  try {
    const head = (await blocks.next()).value as Uint8Array;
    if (!isLineByLine(head, options)) {
      const parts = [head];
      let size = head.length;
      for await (const block of blocks) {
        size += block.length;
        checkLimit('fileSize', size);
        parts.push(block);
      }
      yield* eachGame(concat(parts), options);
      return;
    }
    const scanner = new Scanner();
    let number = 0;
    for await (const lines of linesOf(head, blocks, options.encoding)) {
      for (const line of lines)
        for (const draft of scanner.push(line)) yield replay(draft, ++number);
    }
    for (const draft of scanner.end()) yield replay(draft, ++number);
    if (number === 0) throw noGameError();
  } finally {
    await blocks.return(undefined);
  }
}

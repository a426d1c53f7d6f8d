import { checkLimit } from '../limits.ts';
import { Scanner } from '../text/scanner.ts';
import type { GameEntry } from './draft.ts';
import { detectEncoding, isAscii } from './encoding.ts';
import {
  documentReader,
  eachGame,
  isBinaryFormat,
  LINE_END,
  noGameError,
  refuseBinary,
} from './read.ts';
import { replay } from './replay.ts';

/** Enough to tell the format and the encoding. */
const BLOCK_BYTES = 131_072;

function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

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

function isLineByLine(head: Uint8Array): boolean {
  if (head.length < BLOCK_BYTES || isBinaryFormat(head)) return false;
  const text = new TextDecoder(detectEncoding(head, false)).decode(head);
  refuseBinary(text);
  return !documentReader(text) && !/^\s*</.test(text);
}

async function* linesOf(
  head: Uint8Array,
  rest: AsyncIterator<Uint8Array>,
): AsyncGenerator<string[]> {
  let decoder: TextDecoder | undefined;
  let unfinished = '';
  for (let block: Uint8Array | undefined = head; block; block = (await rest.next()).value) {
    // The encoding cannot be told, and does not matter, until a block has more than ASCII.
    if (!decoder && !isAscii(block)) decoder = new TextDecoder(detectEncoding(block, false));
    const text = unfinished + (decoder ?? new TextDecoder()).decode(block, { stream: true });
    // A CR at the very end may be half of a CRLF.
    const held = text.endsWith('\r') ? '\r' : '';
    const lines = text.slice(0, text.length - held.length).split(LINE_END);
    unfinished = lines.pop() + held;
    checkLimit('gameSize', unfinished.length);
    yield lines;
  }
  yield [unfinished.replace(/\r$/, '')];
}

/** As `eachGame`, for a stream. PGN, pasted text and JSON lines take constant memory at any size. */
export async function* streamGames(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<GameEntry> {
  const blocks = blocksOf(chunks);
  try {
    const head = (await blocks.next()).value as Uint8Array;
    if (!isLineByLine(head)) {
      const parts = [head];
      let size = head.length;
      for await (const block of blocks) {
        size += block.length;
        checkLimit('fileSize', size);
        parts.push(block);
      }
      yield* eachGame(concat(parts));
      return;
    }
    const scanner = new Scanner();
    let number = 0;
    for await (const lines of linesOf(head, blocks)) {
      for (const line of lines)
        for (const draft of scanner.push(line)) yield replay(draft, ++number);
    }
    for (const draft of scanner.end()) yield replay(draft, ++number);
    if (number === 0) throw noGameError();
  } finally {
    await blocks.return(undefined);
  }
}

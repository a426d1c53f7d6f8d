// Reading text needs nothing of the binary formats, zips or encodings, so that it makes a small bundle.
import { NotationError } from '../errors.ts';
import { isCbf, readCbf } from '../formats/cbf.ts';
import { isDhtmlXq, readDhtmlXq } from '../formats/dhtmlxq.ts';
import { outsideBlocks } from '../formats/dhtmlxq-fields.ts';
import { isHtml, textOfHtml } from '../formats/html.ts';
import { isJsonDocument, readJson } from '../formats/json.ts';
import { checkLimit } from '../limits.ts';
import { fold } from '../moves/fold.ts';
import { scan } from '../text/scanner.ts';
import type { Draft } from './draft.ts';
import { entriesOf, gather, noGameError, type ReadResult } from './entries.ts';

/** Chat programs put Markdown's code fences around JSON. */
function withoutFence(text: string): string {
  return /^\s*```/.test(text) ? text.replace(/^\s*```\w*|```\s*$/g, '') : text;
}

/** A post with DhtmlXQ may have other games as text. It often has the same game as text too. */
function* readPost(text: string): Generator<Draft> {
  const lengths = new Set([0, 1]);
  for (const draft of readDhtmlXq(text)) {
    lengths.add(draft.moves.length);
    yield draft;
  }
  if (/<[a-z]+[\s>]/i.test(text)) return;
  for (const draft of scan(outsideBlocks(text))) {
    const isSound = draft.moves.every(({ written }) => written && written.notation !== 'digits');
    if (isSound && draft.faults.length === 0 && !lengths.has(draft.moves.length)) yield draft;
  }
}

/** The reader of a text that is one document, or `undefined` for one that is read line by line. */
export function documentReader(text: string): ((text: string) => Iterable<Draft>) | undefined {
  const head = text.slice(0, 400);
  if (isJsonDocument(withoutFence(head))) return (json) => readJson(withoutFence(json), scan);
  // A comment may quote another format's marks, so these settle it first.
  if (/^\s*(\[\w+ "|\{")/.test(head)) return undefined;
  if (isDhtmlXq(text) || isDhtmlXq(fold(text.slice(0, 65_536)))) return readPost;
  if (isCbf(text)) return (xml) => [readCbf(xml)];
  return isHtml(head) ? (html) => scan(textOfHtml(html)) : undefined;
}

export function refuseBinary(text: string): void {
  if (/\0[^\0]+\0/.test(text.slice(0, 4096))) {
    throw new NotationError('no-game', 'this is no text, and no game file of a known kind');
  }
}

export function* textDrafts(whole: string): Generator<Draft> {
  refuseBinary(whole);
  const text = whole.replace(/^\ufeff/, '');
  let isEmpty = true;
  for (const draft of (documentReader(text) ?? scan)(text)) {
    isEmpty = false;
    yield draft;
  }
  if (isEmpty) throw noGameError(text);
}

/** As `readGames`, for a string in any text format. */
export function readText(text: string): ReadResult {
  checkLimit('fileSize', text.length);
  return gather(entriesOf(textDrafts(text)));
}

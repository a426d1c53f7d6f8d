// PGN's tags, also with the quotes and brackets that people and word processors give them.
import { unescapeText } from '../../escapes.ts';
import { findTag } from '../../tags.ts';

export interface Header {
  name: string;
  value: string;
  /** Where the rest of the line begins. */
  end: number;
}

/** Only a line's first tag may be of any length, which keeps a line of brackets from taking long. */
const LONGEST_LATER_TAG = 2000;
const TAG_START = /\[\s*([^\s"[\]]{1,200})\s*["“]/y;
/** Values hold bare quotes, so only what follows a `"]` shows that it is the tag's end. */
const TAG_END = /["”]\s{0,9}\](?=\s*(?:$|\[[^\s"\\]{1,200}(?:\s+["'“]|"(?!\]))|\d{1,3}\.|\{))/g;
const QUOTES = `(?:\\\\?["'“”‘’「」『』«»〝〞〟„″\`]|&quot;)`;
/** A tag whose quotes are of another kind, doubled or missing, or whose bracket is not closed. */
const LOOSE_TAG = new RegExp(
  `[[【]\\s*([a-z]\\w{1,30}|[\\u4e00-\\u9fff]{2,6})(?:\\s*[:=]\\s*|\\s+|(?=${QUOTES}))` +
    `((?:${QUOTES}){0,2})([^\\]】]{0,2000}?)((?:${QUOTES}){0,2})\\s{0,9}(?:[\\]】]|$)`,
  'diy',
);

function strictTag(line: string, folded: string, start: number): Header | undefined {
  TAG_START.lastIndex = start;
  const opening = TAG_START.exec(folded);
  if (!opening || (/[:=]$/.test(opening[1]) && findTag(opening[1].slice(0, -1)))) return undefined;
  const first = TAG_START.lastIndex;
  // In a line that is full-width throughout, so are the marks that close the tag.
  const whole = line[first - 1] === '＂' ? folded : line;
  const source = start === 0 ? whole : whole.slice(0, first + LONGEST_LATER_TAG);
  TAG_END.lastIndex = first;
  const closing = TAG_END.exec(source);
  const last = closing?.index ?? source.indexOf('"]', first);
  if (last < first) return undefined;
  const value = source.slice(first, last).replace(/^"([^"]*)"$/, '$1');
  return {
    name: unescapeText(opening[1]),
    value: unescapeText(value.replace(/\\(["\\])/g, '$1')),
    end: last + (closing?.[0].length ?? 2),
  };
}

function looseTag(line: string, folded: string, start: number): Header | undefined {
  LOOSE_TAG.lastIndex = start;
  const match = LOOSE_TAG.exec(folded);
  if (!match?.indices) return undefined;
  const [, name, opening] = match;
  // A remark in brackets is no tag, so an unknown name needs a quote, and a line of its own.
  const isFirst =
    /^[\s"]*$/.test(folded.slice(Math.max(0, start - 9), start)) ||
    /[\]】]\s*$/.test(folded.slice(start - 2, start));
  if (!isFirst || !(findTag(name) || (opening && /^\w/.test(name)))) return undefined;
  return { name, value: unescapeText(line.slice(...match.indices[3])), end: LOOSE_TAG.lastIndex };
}

/** The tag that begins at a bracket. */
export function pgnTag(line: string, folded: string, start: number): Header | undefined {
  return strictTag(line, folded, start) ?? looseTag(line, folded, start);
}

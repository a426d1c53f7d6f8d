// The lines that stand above a game's moves. Each comes as written and folded, of equal length.
import { START_FEN } from '@xq/rules';
import { unescapeText } from '../escapes.ts';
import { findTag } from '../tags.ts';

export interface Header {
  name: string;
  value: string;
  /** Where the rest of the line begins. */
  end: number;
  isPgn?: boolean;
}

const TAG_START = /\s*\[\s*([^\s"[\]]{1,200})\s*["“]/y;
/** Values hold bare quotes, so only what follows a `"]` shows that it is the tag's end. */
const TAG_END = /["”]\s{0,9}\](?=\s*(?:$|\[[^\s"\\]{1,200}\s+"))/g;
const LABELLED = /^\s*([^\s:]{1,20})\s*:/;
const WXF_FIELD = /^\s*(FORMAT|GAME|RED|BLACK|DATE|EVENT|SITE|RESULT|AUTHOR)(?:\s+|$)/i;
const POSITION =
  /^\s*(?:position\s+startpos|(?:position\s+)?(?:fen\s*:?\s*)?"?((?:[a-z\d]{1,12}\/){5,12}[a-z\d]{1,12}(?:\s+(?:red|black|w|r|b)\b(?![-+=.\d]))?(?:(?:\s+-){1,2}(?:\s+\d{1,9}\b(?!\.)){0,2}|(?:\s+\d{1,3}\b(?!\.)){0,2}))"?)(?:\s+moves\b)?/i;

export function pgnTag(line: string, folded: string, start: number): Header | undefined {
  TAG_START.lastIndex = start;
  const opening = TAG_START.exec(folded);
  if (!opening) return undefined;
  const first = TAG_START.lastIndex;
  // In a line that is full-width throughout, so are the marks that close the tag.
  const source = line[first - 1] === '＂' ? folded : line;
  TAG_END.lastIndex = first;
  const closing = TAG_END.exec(source);
  const last = closing?.index ?? source.lastIndexOf('"]');
  if (last < first) return undefined;
  return {
    name: unescapeText(opening[1]),
    value: unescapeText(source.slice(first, last).replace(/\\(["\\])/g, '$1')),
    end: last + (closing?.[0].length ?? 2),
    isPgn: true,
  };
}

/** A bare FEN, or an engine's `position` command. Moves may follow it. */
export function positionHeader(folded: string): Header | undefined {
  const match = POSITION.exec(folded);
  return match ? { name: 'FEN', value: match[1] ?? START_FEN, end: match[0].length } : undefined;
}

/** A line such as `红方：许银川`. */
export function labelledHeader(line: string, folded: string): Header | undefined {
  const match = LABELLED.exec(folded);
  if (!match || !findTag(match[1])) return undefined;
  return { name: match[1], value: unescapeText(line.slice(match[0].length)), end: line.length };
}

/** A line of a `.wxf` file's head, such as `RED  Name;;;`. `FORMAT WXF` is the first. */
export function wxfHeader(line: string, folded: string, inHead: boolean): Header | undefined {
  const match = (inHead || /^\s*FORMAT\s+WXF\s*$/i.test(folded)) && WXF_FIELD.exec(folded);
  if (!match) return undefined;
  const name = match[1].toUpperCase() === 'GAME' ? 'Title' : match[1];
  const [value] = line.slice(match[0].length).split(/[;；]/);
  return { name, value: value.trim(), end: line.length };
}

// Headers: PGN's tags, and lines such as `红方：许银川`. A line comes as written and folded.
import { unescapeText } from '../../escapes.ts';
import { findTag } from '../../tags.ts';

export interface Header {
  name: string;
  value: string;
  /** Where the rest of the line begins. */
  end: number;
}

const TAG_START = /\[\s*([^\s"[\]]{1,200})\s*["“]/y;
/** Values hold bare quotes, so only what follows a `"]` shows that it is the tag's end. */
const TAG_END = /["”]\s{0,9}\](?=\s*(?:$|\[[^\s"\\]{1,200}\s+["'“]|\d{1,3}\.|\{))/g;
const QUOTES = `\\\\?["'“”‘’「」『』«»„″\`]`;
/** A tag whose quotes are of another kind, doubled or missing, or whose bracket is not closed. */
const LOOSE_TAG = new RegExp(
  `[[【]\\s*([a-z]\\w{1,30}|[\\u4e00-\\u9fff]{2,6})(?:\\s*[:=]\\s*|\\s+|(?=${QUOTES}))` +
    `((?:${QUOTES}){0,2})([^\\]】]{0,2000}?)((?:${QUOTES}){0,2})\\s{0,9}(?:[\\]】]|$)`,
  'diy',
);
const LABEL =
  /(?:^[\s>*•-]*|[\s,;|、]\**)[【[]?([^\s:=,;|、*【】[\]]{1,20}(?: (?:player|team))?)\**(?:\s*[:=](?:\*\*)?|[】\]]:?)/g;
/** `红方 许银川`, and the rows of a table of headers: `| 红方 | 许银川 |`. */
const SPACED =
  /^[\s|"]*([^\s,;|"]{1,12})(?:"?\s*[,;|\t][\s"]*|\s+)([^,;|\t"。!?]{1,60})[\s|,;"]*$/d;
const SPACED_PLAYERS = /^\s*([红紅]方)\s+(\S[^,。]{0,20}?)[\s,]+(黑方)\s+(\S[^,。]{0,20})$/d;
const WXF_FIELD = /^\s*(FORMAT|GAME|RED|BLACK|DATE|EVENT|SITE|RESULT|AUTHOR)(?:\s+|$)/i;

function strictTag(line: string, folded: string, start: number): Header | undefined {
  TAG_START.lastIndex = start;
  const opening = TAG_START.exec(folded);
  if (!opening || (/[:=]$/.test(opening[1]) && findTag(opening[1].slice(0, -1)))) return undefined;
  const first = TAG_START.lastIndex;
  // In a line that is full-width throughout, so are the marks that close the tag.
  const source = line[first - 1] === '＂' ? folded : line;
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

/** Whether a value says how a side stands, and so is no player's name. */
function isVerdict(value: string): boolean {
  return /[优優势勢胜勝负負输輸]$|^[先走行]棋?$|^(?:to|is|wins?|resign\w*|moves?|has|plays?|thắng|thua|đi)\b/.test(
    value,
  );
}

function spacedHeaders(line: string, folded: string): Header[] {
  const match = SPACED_PLAYERS.exec(folded) ?? SPACED.exec(folded);
  const headers: Header[] = [];
  for (let group = 1; match?.indices && group < match.length; group += 2) {
    const value = line.slice(...match.indices[group + 1]).trim();
    const isCell = /[,;|\t]/.test(folded);
    const isName =
      /^[红紅黑]方$|^日期$|^[赛賽]事$|^地[点點]$|^[结結]果$/.test(match[group]) &&
      value.length <= 24;
    if (!findTag(match[group]) || !(isCell || isName) || findTag(value)) return [];
    if (isVerdict(value) && findTag(match[group])?.pgn !== 'Result') return [];
    headers.push({ name: match[group], value, end: line.length });
  }
  return headers;
}

/** The headers of a line such as `红方：许银川  黑方：吕钦`. It must begin with one. */
export function labelledHeaders(line: string, folded: string): Header[] {
  if (folded.length > 100_000 || pgnTag(line, folded, folded.search(/\S/))) return [];
  const labels = [...folded.matchAll(LABEL)].filter((label) => findTag(label[1]));
  if (labels[0]?.index !== 0 || /^[\s,;|、]/.test(labels[0][0].trimStart()))
    return spacedHeaders(line, folded);
  return labels.map((label, at) => {
    const next = labels.at(at + 1);
    const value = line.slice(label.index + label[0].length, next?.index);
    const end = next?.index ?? line.length;
    return {
      name: label[1],
      value: unescapeText(next ? value.replace(/[\s,，;；|、]{1,9}$/, '') : value),
      end,
    };
  });
}

/** A line of a `.wxf` file's head, such as `RED  Name;;;`. `FORMAT WXF` is the first. */
export function wxfHeader(line: string, folded: string, inHead: boolean): Header | undefined {
  const match = (inHead || /^\s*FORMAT\s+WXF\s*$/i.test(folded)) && WXF_FIELD.exec(folded);
  if (!match) return undefined;
  const name = match[1].toUpperCase() === 'GAME' ? 'Title' : match[1];
  const values = line.slice(match[0].length).split(/[;；]/);
  return {
    name,
    value: values
      .map((value) => value.trim())
      .filter(Boolean)
      .join(', '),
    end: line.length,
  };
}

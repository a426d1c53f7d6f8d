// Header lines of pasted text, such as `红方：许银川`.
import { unescapeText } from '../../escapes.ts';
import { fold } from '../../moves/fold.ts';
import { findTag } from '../../tags.ts';
import { type Part, tagPart } from '../parts.ts';
import { type Header, pgnTag } from './pgn-tags.ts';
import { findPosition } from './positions.ts';
import type { SourceLine } from './source-line.ts';
import { tokensOf } from './tokens.ts';

const LABEL =
  /(?:^[\s>*•-]*|[\s,;|、]\**)[【[]?([^\s:=,;|、*【】[\]]{1,20}(?: (?:player|team))?)\**(?:\s*[:=](?:\*\*)?|[】\]]:?)/g;
/** `红方 许银川`, and the rows of a table of headers: `| 红方 | 许银川 |`. */
const SPACED =
  /^[\s|"]*([^\s,;|"]{1,12})(?:"?\s*[,;|\t][\s"]*|\s+)([^,;|\t"。!?]{1,60})[\s|,;"]*$/d;
const SPACED_PLAYERS = /^\s*([红紅]方)\s+(\S[^,。]{0,20}?)[\s,]+(黑方)\s+(\S[^,。]{0,20})$/d;
const WXF_FIELD = /^\s*(FORMAT|GAME|RED|BLACK|DATE|EVENT|SITE|RESULT|AUTHOR)(?:\s+|$)/i;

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
export function labelledHeaders({ text: line, folded }: SourceLine): Header[] {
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
export function wxfHeader({ text: line, folded }: SourceLine, inHead: boolean): Header | undefined {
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

function beginsWithMove(text: string): boolean {
  const folded = fold(text);
  const first = tokensOf(text, folded, 0).find(({ kind }) => kind !== 'number');
  // A nickname such as `a1` also reads as a move.
  return first?.kind === 'move' && !/^\w{1,3}\d*$/.test(folded);
}

/** A line's headers as parts, or `undefined` if it has none or only looks like a header line. */
export function headerParts(
  headers: readonly Header[],
  { text, number }: SourceLine,
): Part[] | undefined {
  const tags = headers.map(({ name, value, end }, at) => {
    const source = text.slice(headers[at - 1]?.end ?? 0, end).trim();
    return tagPart(findTag(name)?.pgn ?? name, value, number, source);
  });
  const [first, second] = tags;
  // `红方：炮二平五` is a move, and `FEN: …` may have moves or a link after it.
  const isMove = tags.some(
    ({ name, value }) => /^(Red|Black)$/.test(name) && beginsWithMove(value),
  );
  const isPosition = first?.name === 'FEN' && !second && findPosition(fold(first.value));
  if (!first || isMove || isPosition) return undefined;
  return tags.filter(({ name, value }) => name !== 'FEN' || value !== '');
}

// Tables from a spreadsheet or from Markdown whose first row names the columns. A row is either a
// round of one game or a whole game. Without such a row, the separators are only punctuation.
import { findTag } from '../../tags.ts';
import { type Part, tagPart } from '../parts.ts';
import { partsIn } from './runs.ts';
import type { SourceLine } from './source-line.ts';

/** A tag's name, or what else a column holds. Red and Black hold moves in a table of rounds. */
export type Column = { kind: 'number' | 'moves' | 'note' } | { kind: 'tag'; name: string };

export interface Table {
  separator: string;
  columns: Column[];
  /** The columns' indexes, in the order of play. */
  order: number[];
  /** Whether each row is a game of its own. */
  listsGames: boolean;
}

const NUMBER =
  /^(?:回合数?|序号|序號|步数|步數|[编編][号號]|#|no\.?|n|id|move ?(?:no\.?|number|#)|ply|turn|stt|nước|hiệp)$/i;
const MOVES =
  /^(?:棋[谱譜]|[着著走招解]法|答案|正解|moves?|move ?list|solution|answer|pgn|iccs|wxf|uci|chinese|中文(?:[记記][谱譜])?|notation|nước đi)$/i;
const NOTE =
  /^(?:[备備][注註]|[注註][释釋解]|[说說]明|[评評][注註论論语]|[点點][评評]|[解讲][说說解]|comments?|notes?|remarks?|ghi chú)$/i;
const SIDE_COLUMN = /^(?:side|colou?r|player|[走行]棋方|方|bên)$/i;
const SIDE_MOVES = /^([红紅黑]方?|red|black|white)(?:'s)? ?(?:[着著走招]法|走棋|moves?)$/i;

/** A row's cells, without their quotes. */
function cellsOf(line: string, separator: string): string[] {
  const row = separator === '|' ? line.trim().replace(/^\||\|$/g, '') : line;
  const cell = new RegExp(
    `(?:^|[${separator}]) *(?:"((?:[^"]|"")*)" *(?=[${separator}]|$)|([^${separator}]*))`,
    'g',
  );
  return [...(row.startsWith(separator) ? ` ${row}` : row).matchAll(cell)].map(([, quoted, bare]) =>
    (quoted?.replaceAll('""', '"') ?? bare).trim().replace(/^(`|\*\*)(.+)\1$/, '$2'),
  );
}

function columnOf(heading: string): Column | undefined {
  const name = heading.replaceAll('*', '').replace(SIDE_MOVES, '$1');
  if (NUMBER.test(name)) return { kind: 'number' };
  if (MOVES.test(name)) return { kind: 'moves' };
  if (NOTE.test(name) || SIDE_COLUMN.test(name)) return { kind: 'note' };
  const tag = /^(?:name|名[称稱字]|局名)$/i.test(name) ? 'Title' : findTag(name)?.pgn;
  return tag ? { kind: 'tag', name: tag } : undefined;
}

/** Where a move is given in several notations, the first column counts and the others are notes. */
function withOneNotation(columns: Column[], headings: readonly string[]): Column[] {
  const first = columns.findIndex(({ kind }) => kind === 'moves');
  // The same heading again is a second column of the page.
  return columns.map((column, at) =>
    column.kind === 'moves' && headings[at] !== headings[first] ? { kind: 'note' } : column,
  );
}

/** The table that a line is the first row of. From the usual start, Red moves first. */
export function tableHeading(line: string, isUsualStart: boolean): Table | undefined {
  const separator =
    line.length < 400 && (/[\t|]/.exec(line) ?? /[,;，]/.exec(line) ?? / /.exec(line.trim()))?.[0];
  if (!separator || /^\s*format\s/i.test(line)) return undefined;
  const headings = separator === ' ' ? line.trim().split(/\s+/) : cellsOf(line, separator);
  const known = headings.map(columnOf);
  const count = known.filter(Boolean).length;
  const named = headings.filter(Boolean).length;
  if (count < 2 || count * 2 < named || (separator === ' ' && count < named) || /\d/.test(line))
    return undefined;
  const columns = known.map((column, at): Column => column ?? { kind: 'tag', name: headings[at] });
  const find = (name: string): number =>
    columns.findIndex((column) => column.kind === 'tag' && column.name === name);
  const has = (name: string): boolean => find(name) >= 0;
  const hasMoves = headings.some((name) => MOVES.test(name) && !/^move$/i.test(name));
  const listsGames = has('FEN') || (hasMoves && ['Title', 'Red', 'Event', 'Opening'].some(has));
  const order = columns.map((_, at) => at);
  const [red, black] = [find('Red'), find('Black')];
  if (isUsualStart && black >= 0 && black < red) [order[red], order[black]] = [black, red];
  return { separator, columns: withOneNotation(columns, headings), order, listsGames };
}

/** In a table of rounds, the columns under these names are read as moves, numbers and results. */
const PLAYED_COLUMN = /^(?:number|moves|Red|Black|Round|Result)$/;
const SIDE = /^(?:[红紅黑]方?|red|black)$/i;

/** What a row holds, or `undefined` if the line is no row. Only a list of games has `tags`. */
export function readRow(
  { text, folded, number }: SourceLine,
  { separator, columns, order, listsGames }: Table,
): { tags: Part[]; parts: Part[] } | undefined {
  const cells = cellsOf(text.includes(separator) ? text : text.replaceAll('，', ','), separator);
  if (cells.length < 2 && !folded.startsWith('|')) return undefined;
  const [tags, parts]: Part[][] = [[], []];
  for (let index = 0; index < Math.max(cells.length, order.length); index++) {
    const at = order[index] ?? index;
    const cell = cells[at] ?? '';
    if (/^-*$/.test(cell)) continue;
    const column = columns[at] ?? { kind: 'note' };
    const name = column.kind === 'tag' ? column.name : column.kind;
    if (listsGames && column.kind === 'tag') tags.push(tagPart(name, cell, number));
    else if (listsGames && column.kind === 'number') tags.push(tagPart('Number', cell, number));
    else if (PLAYED_COLUMN.test(name) || SIDE.test(cell)) parts.push(...partsIn(cell, number));
    else parts.push({ kind: 'comment', text: cell, line: number });
  }
  return { tags, parts };
}

// The first row of a table from a spreadsheet or from Markdown, which names the columns.
import { findTag } from '../../tags.ts';

export interface Column {
  /** `game` tells one game's rows from another's. In a table of rounds, `Red` and `Black` hold moves. */
  kind: 'number' | 'game' | 'side' | 'moves' | 'note' | 'tag' | 'unknown';
  /** A tag's PGN name, or else the heading. */
  name: string;
  /** The player that a heading such as 红方（王天一） names. */
  player?: string;
}

export interface Heading {
  /** A space if the columns are only lined up. */
  separator: string;
  columns: Column[];
}

const KINDS: [Column['kind'], RegExp][] = [
  [
    'number',
    /^(?:回合数?|序号|序號|步数|步數|[编編][号號]|#|no\.?|n|id|move ?(?:no\.?|number|#)|ply|turn|stt|nước|hiệp)$/i,
  ],
  ['game', /^(?:game(?:[ _]?(?:id|no\.?|number))?|[对對棋]局(?:[编編][号號])?|局[号號次]|ván)$/i],
  ['side', /^(?:side|colou?r|player|[走行]棋方|方|bên)$/i],
  [
    'moves',
    /^(?:棋[谱譜]|[着著走招解]法|答案|正解|moves?|move ?list|played|solution|answer|nước đi)$/i,
  ],
  ['moves', /^(?:pgn|iccs|wxf|uci|chinese|中文(?:[记記][谱譜])?|notation)$/i],
  [
    'note',
    /^(?:[备備][注註]|[注註][释釋解]|[说說]明|[评評][注註论論语]|[点點][评評]|[解讲][说說解]|comments?|notes?|remarks?|ghi chú)$/i,
  ],
];
const TITLE = /^(?:name|名[称稱字]|局名)$/i;
const SIDE_HEADING =
  /^([红紅黑]方?|red|black|white|đỏ|đen)(?:(?:'s)? ?(?:[着著走招]法|走棋|moves?)| ?\((.+)\))$/i;
const LONGEST_HEADING = 400;

/** A row's cells, without their quotes. */
export function cellsOf(line: string, separator: string): string[] {
  const row = separator === '|' ? line.trim().replace(/^\||\|$/g, '') : line;
  const cell = new RegExp(
    `(?:^|[${separator}]) *(?:"((?:[^"]|"")*)" *(?=[${separator}]|$)|([^${separator}]*))`,
    'g',
  );
  return [...(row.startsWith(separator) ? ` ${row}` : row).matchAll(cell)].map(([, quoted, bare]) =>
    (quoted?.replaceAll('""', '"') ?? bare).trim().replace(/^(`|\*\*)(.+)\1$/, '$2'),
  );
}

function columnOf(heading: string): Column {
  const plain = heading.replaceAll('*', '');
  const [, name = plain, player] = SIDE_HEADING.exec(plain) ?? [];
  const kind = KINDS.find(([, pattern]) => pattern.test(name))?.[0];
  const tag = TITLE.test(name) ? 'Title' : findTag(name)?.pgn;
  if (kind || !tag) return { kind: kind ?? 'unknown', name };
  return { kind: 'tag', name: tag, player };
}

/** The heading that a folded line is, if at least half of its cells are known names. */
export function tableHeading(line: string): Heading | undefined {
  if (line.length > LONGEST_HEADING || /\d|^\s*format\s/i.test(line)) return undefined;
  const separator = (/[\t|]/.exec(line) ?? /[,;]/.exec(line) ?? / /.exec(line.trim()))?.[0];
  if (!separator) return undefined;
  const columns = (separator === ' ' ? line.trim().split(/\s+/) : cellsOf(line, separator)).map(
    columnOf,
  );
  const known = columns.filter(({ kind }) => kind !== 'unknown').length;
  const named = columns.filter(({ name }) => name !== '').length;
  const isHeading = known >= 2 && (separator === ' ' ? known === named : known * 2 >= named);
  return isHeading ? { separator, columns } : undefined;
}

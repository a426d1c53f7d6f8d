import { START_FEN } from '@xq/rules';
import { NotationError } from '../errors.ts';
import { escapeText, unescapeMarkup } from '../escapes.ts';
import { fold } from '../moves/fold.ts';
import { addVariation, Draft, type DraftMove } from '../read/draft.ts';
import { resultWord } from '../read/results.ts';
import type { GameRecord, RecordedMove } from '../record.ts';
import { TAGS } from '../tags.ts';
import { type Fields, fieldsOf } from './dhtmlxq-fields.ts';
import { coordinatesOf, fenOfLineUp, lineUpOf, pointAt } from './points.ts';

const RESERVED = /[[\]<>|]/g;
const ABSENT = '99';

export const DHTMLXQ_TAGS = TAGS.filter((tag) => tag.dhtmlxq).map((tag) => tag.pgn);

export function isDhtmlXq(text: string): boolean {
  return /\[DhtmlXQ_(?:movelist|binit|fen)\]|\[DhtmlXQ\]\s*\[DhtmlXQ_|DhtmlXQ_movelist\s*=/i.test(
    text,
  );
}

function digitsOf(value: string | undefined): string {
  return fold(value ?? '').replace(/\s+/g, '');
}

function readStart(digits: string): string {
  if (!/^\d{64}$/.test(digits)) throw new NotationError('bad-position', 'binit is not 64 digits');
  const pairs = digits.match(/../g) ?? [];
  return fenOfLineUp(
    pairs.map(([x, y]) => pointAt(Number(x), 9 - Number(y))),
    'red',
  );
}

interface Branch {
  parent: number;
  firstPly: number;
  moves: DraftMove[];
}

function readBranches(draft: Draft, fields: Fields): Map<number, Branch> {
  const movesOf = (value: string | undefined): DraftMove[] =>
    (digitsOf(value).match(/.{1,4}/g) ?? []).map((text) => draft.newMove(text));
  for (const move of movesOf(fields.get('movelist'))) draft.moves.push(move);
  const branches = new Map([[0, { parent: -1, firstPly: 1, moves: draft.moves }]]);
  for (const [name, value] of fields) {
    const [parent, firstPly, id] =
      /^move_(\d+)_(\d+)_(\d+)$/.exec(name)?.slice(1).map(Number) ?? [];
    if (id) branches.set(id, { parent, firstPly, moves: movesOf(value) });
  }
  return branches;
}

function attach(draft: Draft, branches: Map<number, Branch>): void {
  const children = new Map<number, number[]>();
  for (const [id, { parent }] of [...branches].sort(([a], [b]) => a - b)) {
    if (!children.has(parent)) children.set(parent, []);
    children.get(parent)?.push(id);
  }
  // Going down from the main line leaves out branches that are their own ancestors.
  const attached = new Set([0]);
  for (const parentId of attached) {
    const parent = branches.get(parentId) as Branch;
    for (const id of children.get(parentId) ?? []) {
      const { firstPly, moves } = branches.get(id) as Branch;
      const replaced = parent.moves[firstPly - parent.firstPly];
      if (!replaced) continue;
      addVariation(replaced, moves);
      attached.add(id);
    }
  }
  for (const id of branches.keys()) {
    if (attached.has(id)) continue;
    draft.fault('warning', 'stray-variation', `branch ${id} starts from no move, and is dropped`);
  }
}

function fill(draft: Draft, fields: Fields): void {
  const start = digitsOf(fields.get('binit'));
  if (start !== '') draft.fen = readStart(start);
  for (const { pgn, dhtmlxq } of TAGS) {
    if (dhtmlxq) draft.setTag(pgn, unescapeMarkup(fields.get(dhtmlxq) ?? ''));
  }
  draft.turnIsGuess = true;
  const branches = readBranches(draft, fields);
  attach(draft, branches);
  for (const [name, value] of fields) {
    const match = /^comment(?:(\d+)_)?(\d+)$/.exec(name);
    const branch = match && branches.get(Number(match[1] ?? 0));
    if (!match || !branch) continue;
    const owner = Number(match[2]) === 0 ? draft : branch.moves[Number(match[2]) - branch.firstPly];
    if (owner) owner.comment = unescapeMarkup(value.replaceAll('||', '\n'));
    else draft.fault('warning', 'damaged', `${name} follows no move, and is dropped`);
  }
}

export function* readDhtmlXq(text: string): Generator<Draft> {
  for (const { fields, isCutShort } of fieldsOf(text)) {
    const hasContent = ['movelist', 'binit', 'fen'].some((name) => fields.get(name)?.trim());
    if (!hasContent && !isCutShort) continue;
    const draft = new Draft('dhtmlxq');
    try {
      if (!hasContent) throw new NotationError('damaged', 'the text is cut short', [], 'cut-short');
      fill(draft, fields);
      const length = Number(fields.get('length'));
      if (isCutShort) draft.fault('error', 'cut-short', 'the text is cut short');
      else if (draft.moves.length === 0 && draft.fen === START_FEN && /<script/i.test(text)) {
        draft.fault('warning', 'cut-short', 'the page was saved without its moves');
      } else if (length > draft.moves.length) {
        draft.fault(
          'warning',
          'cut-short',
          `the game has ${length} moves, of which the text holds ${draft.moves.length}`,
        );
      }
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      draft.refuse(error);
    }
    yield draft;
  }
}

function pointDigits(point: string): string {
  const [file, rank] = coordinatesOf(point);
  return `${file}${9 - rank}`;
}

export function writeDhtmlXq(record: GameRecord, isTraditional: boolean): string {
  const lines: string[] = [];
  const add = (name: string, value: string): void => {
    lines.push(`[DhtmlXQ_${name}]${value}[/DhtmlXQ_${name}]`);
  };
  const addText = (name: string, text: string | undefined, lineBreak: string): void => {
    if (text) add(name, escapeText(text, RESERVED).replaceAll('\n', lineBreak));
  };
  let branches = 0;
  const addLine = (moves: RecordedMove[], name: string, id: number, firstPly: number): void => {
    add(name, moves.map(({ move }) => pointDigits(move) + pointDigits(move.slice(2))).join(''));
    for (const [index, { comment, variations = [] }] of moves.entries()) {
      const ply = firstPly + index;
      addText(id === 0 ? `comment${ply}` : `comment${id}_${ply}`, comment, '||');
      for (const line of variations)
        addLine(line, `move_${id}_${ply}_${++branches}`, branches, ply);
    }
  };

  for (const { pgn, dhtmlxq } of TAGS) if (dhtmlxq) addText(dhtmlxq, record.tags[pgn], '&#10;');
  add('result', resultWord(record.result, isTraditional));
  const points = lineUpOf(record.fen).map((point) => (point ? pointDigits(point) : ABSENT));
  add('binit', points.join(''));
  if (!record.fen.endsWith(' w - - 0 1')) add('fen', record.fen);
  addText('comment0', record.comment, '||');
  addLine(record.moves, 'movelist', 0, 1);
  return `[DhtmlXQ]\n${lines.join('\n')}\n[/DhtmlXQ]\n`;
}

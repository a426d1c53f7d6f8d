// Reads a position that is drawn in characters, with Chinese pieces or with FEN's letters.
import { type Piece, parseFen, type Role, type Side, START_FEN } from '@xq/rules';
import { fenOf, pointAt } from '../../formats/points.ts';
import { roleOf } from '../../moves/syntax.ts';
import { makeFault } from '../../read/draft.ts';
import { type Part, tagPart } from '../parts.ts';
import { type Cell, rowOf } from './drawn-rows.ts';

const RED_ONLY = '帅帥仕相兵傌㐷俥伡';

/** Gives the side of a piece where the drawing shows it: by prefix, by case, or by character. */
function sideFinder(cells: readonly Cell[]): (cell: Cell) => Side | undefined {
  const [red, black] = ['帅帥K', '将將k'].map((signs) =>
    cells.find(({ sign }) => signs.includes(sign)),
  );
  const has = (signs: string): boolean => cells.some(({ sign }) => signs.includes(sign));
  return ({ sign, prefix }) => {
    if (/[红紅黑rbw]/i.test(prefix)) return /[黑b]/i.test(prefix) ? 'black' : 'red';
    if (red && black && red.prefix !== black.prefix) return prefix === red.prefix ? 'red' : 'black';
    if (/[a-z]/i.test(sign)) return sign < 'a' ? 'red' : 'black';
    if (RED_ONLY.includes(sign)) return 'red';
    if ('将將象卒'.includes(sign) || (sign === '士' && has('仕'))) return 'black';
    return '车車马馬'.includes(sign) && has('傌㐷俥伡') ? 'black' : undefined;
  };
}

/**
 * Chariots, horses and cannons that are drawn alike for both sides go to the side in whose half
 * they stand. Where a kind has two characters, all with the same character go to one side.
 */
function guessSide(
  cell: Cell,
  rank: number,
  placed: readonly [Cell, number, number][],
): [Side, boolean] {
  const like = placed.filter(([other]) => roleOf(other.sign) === roleOf(cell.sign));
  const meanRank = (isSame: boolean): number => {
    const ranks = like
      .filter(([{ sign }]) => (sign === cell.sign) === isSame)
      .map(([, , at]) => at);
    return ranks.reduce((sum, at) => sum + at, 0) / ranks.length;
  };
  if (Number.isNaN(meanRank(false))) return [rank < 5 ? 'red' : 'black', cell.sign === '士'];
  const isSure =
    like.some(([{ sign }]) => '砲包'.includes(sign)) &&
    placed.some(([{ sign }]) => '傌俥'.includes(sign));
  if (isSure) return [cell.sign === '炮' ? 'red' : 'black', true];
  return [meanRank(true) < meanRank(false) ? 'red' : 'black', false];
}

/** The position of ten rows as a FEN tag, or the reason why they give none. */
export function readDiagram(lines: readonly string[], line: number): Part[] {
  const rows = lines.map(rowOf);
  if (rows.length !== 10 || rows.some((row) => row?.length !== 9)) {
    const message =
      'a position is drawn in characters, but not as ten rows of nine known signs; give its FEN';
    const fault = makeFault('error', 'unreadable-diagram', message, line);
    return [
      tagPart('FEN', START_FEN, line),
      { kind: 'fault', text: '', line, fault, refuses: true },
    ];
  }
  const sideOf = sideFinder(rows.flatMap((row) => row?.filter((cell) => cell !== undefined) ?? []));
  const isRedKing = (cell?: Cell): boolean =>
    cell !== undefined && roleOf(cell.sign) === 'king' && sideOf(cell) === 'red';
  const isFlipped = rows.slice(0, 3).some((row) => row?.some(isRedKing));
  const placed = rows.flatMap((row = [], y) =>
    row.flatMap((cell, x): [Cell, number, number][] =>
      cell ? [isFlipped ? [cell, 8 - x, y] : [cell, x, 9 - y]] : [],
    ),
  );
  const usual = parseFen(START_FEN).pieces;
  const pieces = new Map<string, Piece>();
  let isGuessed = false;
  for (const [cell, file, rank] of placed) {
    const [point, role] = [pointAt(file, rank) as string, roleOf(cell.sign) as Role];
    const shown = sideOf(cell);
    const [side, isSure] = shown ? [shown, true] : guessSide(cell, rank, placed);
    isGuessed ||= !isSure && usual.get(point)?.role !== role;
    pieces.set(point, { side, role });
  }
  // Without a side to move, the first move decides.
  const tag = tagPart('FEN', fenOf(pieces, 'red').split(' ')[0], line);
  const message = 'the drawn position does not show whose some pieces are; check their colours';
  const fault = makeFault('warning', 'diagram-colours', message, line);
  return isGuessed ? [tag, { kind: 'fault', text: '', line, fault }] : [tag];
}

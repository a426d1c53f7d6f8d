// The rows of a table with a heading. A row is a whole game, a round, or one move. Without a
// heading, a table's separators are only punctuation.
import { checkLimit } from '../../limits.ts';
import { fold } from '../../moves/fold.ts';
import { writtenMove } from '../../moves/syntax.ts';
import { numberOf, type Part, tagPart } from '../parts.ts';
import { partsIn } from './runs.ts';
import type { SourceLine } from './source-line.ts';
import { type Column, cellsOf, type Heading } from './table-heading.ts';

/** In a table of rounds, the columns under these tags are read as moves, numbers and results. */
const PLAYED_TAG = /^(?:Red|Black|Round|Result)$/;
const RED_SIDE = /^(?:[红紅]方?|red|white|w|r|đỏ)$/i;
const BLACK_SIDE = /^(?:黑方?|black|b|đen)$/i;

/** Takes what a table's rows hold. */
export interface TableSink {
  /** Ends the game before, and begins one with these tags. */
  startGame(tags: Part[]): void;
  addParts(parts: Part[]): void;
}

export class Table {
  private readonly separator: string;
  private readonly columns: Column[];
  /** The columns' indexes, in the order of play. */
  private readonly order: number[];
  private readonly listsGames: boolean;
  /** Whether any column is named as one of moves. */
  private readonly namesMoves: boolean;
  /** With a column that names the game: its value, and that game's rows so far. */
  private game: { id: string; rows: Part[][] } | undefined;

  /** From the usual start, Red moves first, whichever column stands first. */
  constructor(
    { separator, columns }: Heading,
    isUsualStart: boolean,
    private readonly sink: TableSink,
  ) {
    const find = (name: string): number =>
      columns.findIndex((column) => column.kind === 'tag' && column.name === name);
    const moves = columns.find(({ kind }) => kind === 'moves');
    const hasGameTags = ['Title', 'Red', 'Event', 'Opening'].some((name) => find(name) >= 0);
    this.separator = separator;
    this.listsGames =
      find('FEN') >= 0 || (moves !== undefined && !/^move$/i.test(moves.name) && hasGameTags);
    // Where a move is given in several notations, the first counts. The same heading again is the
    // second column of a page.
    this.columns = columns.map((column) =>
      column.kind === 'moves' && column.name !== moves?.name ? { ...column, kind: 'note' } : column,
    );
    const [red, black] = [find('Red'), find('Black')];
    this.namesMoves = moves !== undefined || red >= 0 || black >= 0;
    this.order = columns.map((_, at) => at);
    if (isUsualStart && black >= 0 && black < red)
      [this.order[red], this.order[black]] = [black, red];
    const number = columns.findIndex(({ kind }) => kind === 'number');
    if (number > 0) this.order.unshift(...this.order.splice(number, 1));
  }

  /** Reads a line if it is a row. */
  read({ text, folded, number }: SourceLine): boolean {
    const { separator, columns, order } = this;
    const cells = cellsOf(text.includes(separator) ? text : text.replaceAll('，', ','), separator);
    if (cells.length < 2 && !folded.startsWith('|')) return false;
    const filled = Array.from(
      { length: Math.max(cells.length, order.length) },
      (_, at) => order[at] ?? at,
    )
      .map((at): [Column, string] => [columns[at] ?? { kind: 'note', name: '' }, cells[at] ?? ''])
      .filter(([, cell]) => !/^-*$/.test(cell));
    if (this.listsGames) this.readGame(filled, number);
    else this.readRound(filled, number);
    return true;
  }

  /** Hands on the rows that were held back. Some data sets list all of Red's moves, and then Black's. */
  end(): void {
    const keyOf = (row: Part[]): number =>
      2 * (numberOf(row[0]) ?? 0) +
      (row.some((part) => part.kind === 'side' && part.side === 'black') ? 1 : 0);
    const rows = this.game?.rows ?? [];
    const isNumbered = rows.every((row) => numberOf(row[0]) !== undefined);
    if (isNumbered) rows.sort((a, b) => keyOf(a) - keyOf(b));
    this.game = undefined;
    // A round's number counts once.
    for (const [at, row] of rows.entries()) {
      const isSameRound = isNumbered && numberOf(rows[at - 1]?.[0]) === numberOf(row[0]);
      this.sink.addParts(isSameRound ? row.slice(1) : row);
    }
  }

  private readGame(cells: [Column, string][], line: number): void {
    const isBlackFirst = cells.some(([{ kind }, cell]) => kind !== 'tag' && BLACK_SIDE.test(cell));
    const [tags, parts]: Part[][] = [[], []];
    for (const [{ kind, name }, cell] of cells) {
      if (kind === 'moves') parts.push(...partsIn(cell, line));
      else if (kind === 'note') parts.push({ kind: 'comment', text: cell, line });
      else if (kind === 'tag' && name === 'FEN' && isBlackFirst && !cell.includes(' '))
        tags.push(tagPart(name, `${cell} b`, line));
      else tags.push(tagPart(kind === 'number' || kind === 'game' ? 'Number' : name, cell, line));
    }
    this.sink.startGame(tags);
    this.sink.addParts(parts);
  }

  private readRound(cells: [Column, string][], line: number): void {
    const id = cells.find(([{ kind }]) => kind === 'game')?.[1];
    if (id !== undefined && id !== this.game?.id) {
      this.end();
      this.sink.startGame([tagPart('Number', id, line)]);
      this.game = { id, rows: [] };
    }
    const parts = cells.flatMap(([column, cell]) => this.partsOfCell(column, cell, line));
    if (!this.game) this.sink.addParts(parts);
    else if (parts.length > 0) checkLimit('moves', this.game.rows.push(parts));
  }

  private partsOfCell({ kind, name }: Column, cell: string, line: number): Part[] {
    if (kind === 'game') return [];
    if (kind === 'number' && Number.isInteger(Number(cell)))
      return [{ kind, text: cell, line, value: Number(cell) }];
    if (kind === 'side' && (RED_SIDE.test(cell) || BLACK_SIDE.test(cell))) {
      return [{ kind, text: cell, line, side: RED_SIDE.test(cell) ? 'red' : 'black' }];
    }
    // The players' names may be the only headings that the moves have.
    const isUnnamedMove =
      kind === 'unknown' &&
      !this.namesMoves &&
      writtenMove(fold(cell)) !== undefined &&
      /\D/.test(cell);
    const isPlayed =
      kind === 'number' || kind === 'moves' || (kind === 'tag' && PLAYED_TAG.test(name));
    return isPlayed || isUnnamedMove
      ? partsIn(cell, line)
      : [{ kind: 'comment', text: cell, line }];
  }
}

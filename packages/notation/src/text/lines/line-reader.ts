// Turns each line of a text into parts, and keeps track of what spans lines: a comment, a variation,
// a table, a drawn board.
import { isJsonLine, readJson, type TextReader } from '../../formats/json.ts';
import { checkLimit } from '../../limits.ts';
import { fold } from '../../moves/fold.ts';
import { makeFault } from '../../read/draft.ts';
import { findTag } from '../../tags.ts';
import { type Line, type LineSink, type Part, tagPart } from '../parts.ts';
import { drawnAs, readDiagram } from './diagram.ts';
import { type Header, labelledHeaders, wxfHeader } from './headers.ts';
import { findPosition } from './positions.ts';
import { plainRound, RunReader } from './runs.ts';
import { splitLine } from './split-line.ts';
import { cellsOf, type Table, tableHeading } from './table.ts';
import { tokensOf } from './tokens.ts';
import { branchHeading, MOVES_LABEL, SIGNATURE } from './words.ts';

const RULE = /^\s*([=\-_*~─━])\1{2,}\s*$/;
/** A code fence, and the line under a Markdown table's first row. */
const MARKDOWN = /^\s*(?:```\w*|[|:\s-]*\|[|:\s-]*)\s*$/;
const BULLET = /^\s*(?:>+|[-*•+](?= +\S))/;
/** Most lines of most files are a round or a PGN tag, and need none of the other checks. */
const PLAIN = /^\s*(?:\d{1,3}\. [^/]*$|\[\w+ ")/;
/** Fewer rows than this are a decoration, not a board. */
const FEWEST_ROWS = 4;

interface SourceLine {
  text: string;
  folded: string;
  number: number;
}

export class LineReader {
  private number: number = 0;
  private depth: number = 0;
  private isInWxfHead: boolean = false;
  private table: Table | undefined;
  /** The lines of what may be a drawn board, and those of them that are rows. */
  private drawing: { lines: SourceLine[]; rows: string[] } = { lines: [], rows: [] };
  /** A comment that is not closed yet, and the parts of its first line before it. */
  private comment:
    | {
        before: Part[];
        lines: string[];
        size: number;
        closer: string;
        line: number;
        isNested: boolean;
      }
    | undefined;

  constructor(
    private readonly sink: LineSink,
    private readonly readText: TextReader,
  ) {}

  read(text: string, number: number): void {
    this.number = number;
    // Without this, one missing brace would swallow every later game.
    if (this.comment && /^\[(Event|Game) "/.test(text)) this.abandonComment();
    if (this.comment) return this.continueComment(text, this.comment);
    // Vietnamese is often stored with its accents apart from its letters.
    const composed = /[\u0300-\u0323]/.test(text) && !/[[{]/.test(text) ? text.normalize() : text;
    const line = { text: composed, folded: fold(composed), number };
    if (this.drawing.lines.length === 0 && !this.table) {
      const round = this.depth === 0 && plainRound(line.folded, number);
      if (round) return this.sink.addLine({ kind: 'moves', parts: round });
      if (PLAIN.test(line.folded)) return this.readRunning(line, 0);
    }
    const drawn = this.depth === 0 && !this.table ? drawnAs(line.folded) : undefined;
    if (
      drawn === 'row' &&
      this.drawing.rows.length === 10 &&
      !/^[\s|│]*$/.test(line.folded) &&
      this.isLoose()
    )
      this.endDrawing();
    if (drawn === 'row') this.drawing.rows.push(line.folded);
    if (
      drawn === 'row' ||
      (drawn &&
        (this.drawing.lines.length > 0 || /\S/.test(line.folded)) &&
        this.drawing.lines.length < 60)
    ) {
      this.drawing.lines.push(line);
      return;
    }
    this.endDrawing();
    this.readLine(line);
  }

  end(): void {
    this.endDrawing();
    if (this.comment) this.abandonComment();
  }

  /** Forgets what was open, after a line that could not be read. */
  reset(): void {
    this.comment = undefined;
    this.depth = 0;
  }

  /** Whether the last row of the drawing has something after it, so that a new board may begin. */
  private isLoose(): boolean {
    return this.drawing.lines.at(-1)?.folded !== this.drawing.rows.at(-1);
  }

  private endDrawing(): void {
    const { lines, rows } = this.drawing;
    if (lines.length === 0) return;
    this.drawing = { lines: [], rows: [] };
    // Between drawn rows, a line of bars alone joins two rows; in a grid of boxes it is an empty row.
    const solid = rows.filter((row) => !/^[\s|│]*$/.test(row));
    const board = rows.length > 10 ? solid : rows;
    if (solid.length >= FEWEST_ROWS || rows.length === 10) {
      this.sink.addLine({ kind: 'tags', parts: readDiagram(board, lines[0].number) });
      if (lines.at(-1)?.folded.trim() === '') this.sink.addLine({ kind: 'blank', parts: [] });
    } else for (const line of lines) this.readLine(line);
  }

  private continueComment(text: string, comment: NonNullable<LineReader['comment']>): void {
    const end = text.indexOf(comment.closer);
    comment.lines.push(end < 0 ? text : text.slice(0, end));
    comment.size += text.length + 1;
    checkLimit('gameSize', comment.size);
    if (end < 0) return;
    this.comment = undefined;
    const parts: Part[] = [
      ...comment.before,
      { kind: 'comment', text: comment.lines.join('\n'), line: comment.line },
    ];
    this.readRunning(
      { text, folded: fold(text), number: this.number },
      end + comment.closer.length,
      parts,
      comment.isNested,
    );
  }

  private abandonComment(): void {
    const { before, lines, line, isNested } = this.comment as NonNullable<LineReader['comment']>;
    const fault = makeFault('error', 'unclosed-bracket', 'a comment is never closed', line);
    this.comment = undefined;
    this.emit(
      [
        ...before,
        { kind: 'comment', text: lines.join('\n'), line },
        { kind: 'fault', text: '', line, fault },
      ],
      isNested,
    );
  }

  private emit(parts: Part[], isNested: boolean = false): void {
    for (const line of splitLine(parts, isNested)) this.sink.addLine(line);
  }

  private addLayout(kind: Line['kind']): void {
    this.table = undefined;
    this.sink.addLine({ kind, parts: [] });
  }

  private readLine(line: SourceLine): void {
    const { text, folded, number } = line;
    if (!/\S/.test(folded)) return this.table ? undefined : this.addLayout('blank');
    if (RULE.test(folded)) return this.addLayout('rule');
    if (MARKDOWN.test(folded) || SIGNATURE.test(folded)) return;
    if (folded.startsWith('%'))
      return this.emit([{ kind: 'comment', text: text.slice(1), line: number }]);
    if (isJsonLine(text)) return this.sink.addDrafts([...readJson(text, this.readText, number)]);
    const heading = this.depth === 0 ? tableHeading(folded) : undefined;
    if (heading) {
      // Columns that are only lined up with spaces cannot be told apart, and read well without.
      this.table = heading.separator === ' ' ? undefined : heading;
      return;
    }
    if (this.table && this.readRow(line, this.table)) return;
    this.table = undefined;
    if (this.readHeaders(line) || this.readPosition(line)) return;
    const branch = this.depth === 0 ? branchHeading(folded, number) : undefined;
    const result = branch?.label === 0 && /:\s*([^\s】]+)】/.exec(branch.text)?.[1];
    if (result) this.sink.addLine({ kind: 'tags', parts: [tagPart('Result', result, number)] });
    if (branch) this.sink.addLine({ kind: 'branch', parts: [branch] });
    const label = branch?.text ?? (MOVES_LABEL.exec(folded) ?? BULLET.exec(folded))?.[0] ?? '';
    this.readRunning(line, label.length);
  }

  private partsOf(
    { text, folded, number }: SourceLine,
    start: number,
  ): { parts: Part[]; closer?: string } {
    const tokens = tokensOf(text, folded, start);
    const reader = new RunReader(text, folded, tokens, number, this.depth);
    const parts = reader.read();
    this.depth = reader.depth;
    return { parts, closer: tokens.at(-1)?.closer };
  }

  /** Reads moves, words and PGN's tags. `before` is what the line goes on from. */
  private readRunning(
    line: SourceLine,
    start: number,
    before?: Part[],
    isNested = this.depth > 0,
  ): void {
    const { parts: own, closer } = this.partsOf(line, start);
    const parts = before ? before.concat(own) : own;
    if (own.length > 0 && own[0].kind !== 'comment') this.isInWxfHead = false;
    if (!closer) return this.emit(parts, isNested);
    const { text } = parts.pop() as Part;
    this.comment = { before: parts, lines: [text], size: 0, closer, line: line.number, isNested };
  }

  /** The parts of a cell or of a header's value, which end with it. */
  private partsIn(text: string, number: number): Part[] {
    const { parts } = this.partsOf({ text, folded: fold(text), number }, 0);
    this.depth = 0;
    return parts;
  }

  private beginsWithMove(text: string): boolean {
    const folded = fold(text);
    return (
      tokensOf(text, folded, 0).find(({ kind }) => kind !== 'number')?.kind === 'move' &&
      !/^\w{1,3}\d*$/.test(folded)
    );
  }

  private readHeaders(line: SourceLine): boolean {
    const { text, folded, number } = line;
    if (this.depth > 0) return false;
    const wxf = wxfHeader(text, folded, this.isInWxfHead);
    const headers = wxf ? [wxf] : labelledHeaders(text, folded);
    this.isInWxfHead ||= wxf !== undefined;
    const nameOf = ({ name }: Header): string => findTag(name)?.pgn ?? name;
    // `红方：炮二平五` is a move, and `FEN: …` may have moves or a link after it.
    const isOther = (header: Header): boolean =>
      nameOf(header) === 'FEN'
        ? headers.length === 1 && findPosition(fold(header.value)) !== undefined
        : /^(Red|Black)$/.test(nameOf(header)) && this.beginsWithMove(header.value);
    if (headers.length === 0 || headers.some(isOther)) return false;
    const parts = headers.flatMap((header, at): Part[] => {
      const source = text.slice(headers[at - 1]?.end ?? 0, header.end).trim();
      return header.value === '' && nameOf(header) === 'FEN'
        ? []
        : [tagPart(nameOf(header), header.value, number, source)];
    });
    if (parts.length > 0) this.sink.addLine({ kind: 'tags', parts });
    return true;
  }

  /** Reads a line with a FEN or a link in it, as in `name|FEN|moves`. */
  private readPosition(line: SourceLine): boolean {
    const { text, folded, number } = line;
    const found = this.depth === 0 ? findPosition(folded) : undefined;
    if (
      !found ||
      /[{;]|\/\*|[[【]\s*\w+\W+$/.test(folded.slice(0, found.start).replace(/;\s*$/, ''))
    )
      return false;
    const before = this.partsIn(
      text.slice(0, found.start).replace(/\[?(?:fen|link|链接)?[\s:：(]*$/i, ''),
      number,
    );
    const after = this.partsIn(
      `${found.moves ?? ''} ${text.slice(found.end).replace(/^\s*[;)]/, '')}`,
      number,
    );
    const hasMoves = before.some(({ kind }) => kind === 'move');
    const name = text.slice(0, found.start).replace(/^[\s|,"]+|[\s|,;:"：，(]{1,9}$/g, '');
    const title: Part[] =
      before.length === 0
        ? []
        : [{ kind: 'prose', text: name, line: number, before: '', isHeading: true }];
    if (found.pgn !== undefined) {
      this.sink.endGame();
      this.emit(title);
      const reader = new LineReader(this.sink, this.readText);
      for (const inner of found.pgn.split(/\r\n?|\n/)) reader.read(inner, number);
      reader.end();
      this.emit(after);
      return true;
    }
    const last = after.at(-1);
    const isCell = last?.kind === 'prose' && /[|\t,]/.test(last.before);
    if (title.length === 0 && isCell) title.push({ ...last, isHeading: true });
    if (title[0]?.text === last?.text && isCell) after.pop();
    else if (title.length === 0 && after[0]?.kind === 'prose') after[0].isHeading = true;
    const position = tagPart('FEN', found.fen ?? '', number);
    const parts = hasMoves ? [position, ...before] : [...title, position];
    const isRow = before.length > 0 && /[|\t,;]\s*"?$/.test(folded.slice(0, found.start));
    if (isRow) this.sink.endGame();
    this.sink.addLine({ kind: 'tags', parts: hasMoves ? [position] : parts });
    this.emit([...(hasMoves ? before : []), ...after]);
    return true;
  }

  private readRow({ text, folded, number }: SourceLine, table: Table): boolean {
    const cells = cellsOf(
      text.replaceAll('，', text.includes(table.separator) ? '，' : ','),
      table.separator,
    );
    if (cells.length < 2 && !folded.startsWith('|')) return false;
    const [tags, parts]: Part[][] = [[], []];
    for (const [at, cell] of cells.entries()) {
      const column = table.columns[at] ?? { kind: 'note' };
      if (cell === '' || /^-+$/.test(cell)) continue;
      const name = column.kind === 'tag' ? column.name : column.kind;
      if (table.listsGames && (column.kind === 'tag' || column.kind === 'number')) {
        tags.push(tagPart(column.kind === 'tag' ? name : 'Number', cell, number));
      } else if (
        /^(number|moves|Red|Black|Round|Result)$/.test(name) ||
        /^(?:[红紅黑]方?|red|black)$/i.test(cell)
      ) {
        parts.push(...this.partsIn(cell, number));
      } else parts.push({ kind: 'comment', text: cell, line: number });
    }
    if (table.listsGames) {
      this.sink.endGame();
      this.sink.addLine({ kind: 'tags', parts: tags });
    }
    this.emit(parts);
    return true;
  }
}

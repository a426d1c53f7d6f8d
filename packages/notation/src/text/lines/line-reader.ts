// Decides what kind of line each line of a text is, and keeps track of what spans lines: a comment,
// a variation, a table, a drawn board.
import { isJsonLine, readJson, type TextReader } from '../../formats/json.ts';
import { checkLimit } from '../../limits.ts';
import { makeFault } from '../../read/draft.ts';
import { hasPosition, type Line, type LineSink, type Part, tagPart } from '../parts.ts';
import { Digression, mayBeWrapped, missingCloser, OpenRemark, unwrap } from './continued.ts';
import { readDiagram } from './diagram.ts';
import { Drawing } from './drawing.ts';
import { headerBoundary, headerParts, labelledHeaders, wxfHeader } from './headers.ts';
import { readPositionLine } from './position-line.ts';
import { plainRound } from './run-parts.ts';
import { readParts } from './runs.ts';
import { type SourceLine, sourceLine } from './source-line.ts';
import { splitLine } from './split-line.ts';
import { Table } from './table.ts';
import { tableHeading } from './table-heading.ts';
import { branchHeading, MOVES_LABEL, SIGNATURE } from './words.ts';

export const LINE_END = /\r\n?|\n/;

const RULE = /^\s*([=\-_*~─━])\1{2,}\s*$/;
/** A code fence, the line under a Markdown table's first row, and Excel's note of its separator. */
const MARKUP = /^\s*(?:```\w*|[|:\s-]*\|[|:\s-]*|sep=.)\s*$/;
const BULLET = /^\s*(?:>+|[-*•+](?= +\S))/;
/** Most lines of most files are a round or a PGN tag, and need none of the other checks. */
const PLAIN = /^\s*(?:\d{1,3}\. [^/:(【]*$|\[\w+ ")/;
const FIRST_TAG = /^\[(Event|Game) "/;

/** A comment that is not closed yet. */
interface OpenComment {
  /** The parts of its first line that stand before it. */
  before: Part[];
  lines: string[];
  size: number;
  closer: string;
  firstLine: number;
  isNested: boolean;
}

/** Vietnamese is often stored with its accents apart from its letters. Tags and comments stay as they are. */
function composeAccents(text: string): string {
  return /[\u0300-\u0323]/.test(text) && !/[[{]/.test(text) ? text.normalize() : text;
}

export class LineReader {
  /** How many variations are open. */
  private depth: number = 0;
  private isInWxfHead: boolean = false;
  private table: Table | undefined;
  private drawing: Drawing = new Drawing();
  private comment: OpenComment | undefined;
  /** A line that may end in the middle of a move. */
  private wrapped: SourceLine | undefined;
  private remark: OpenRemark | undefined;
  private readonly digression: Digression = new Digression();
  /** Whether the text has given a position so far. */
  private hasPosition: boolean = false;

  constructor(
    private readonly sink: LineSink,
    private readonly readText: TextReader,
  ) {}

  read(text: string, number: number): void {
    const { wrapped } = this;
    this.wrapped = undefined;
    const joined = wrapped && unwrap(wrapped, text);
    if (wrapped && !joined) this.readWhole(wrapped);
    // Without this, one missing brace would swallow every later game.
    if (this.comment && FIRST_TAG.test(text)) this.abandonComment(this.comment);
    if (this.comment) {
      this.continueComment(sourceLine(text, number), this.comment);
      return;
    }
    const line = joined ?? sourceLine(composeAccents(text), number);
    if (mayBeWrapped(line)) this.wrapped = line;
    else this.readWhole(line);
  }

  private readWhole(line: SourceLine): void {
    if (this.continueRemark(line) || this.readPlain(line) || this.readDrawn(line)) return;
    this.endDrawing();
    const closer = this.depth === 0 ? missingCloser(line, this.table !== undefined) : undefined;
    if (closer) this.remark = new OpenRemark(line, closer);
    else this.readLine(line);
  }

  end(): void {
    if (this.wrapped) this.readWhole(this.wrapped);
    this.abandonRemark();
    this.endDrawing();
    this.endTable();
    if (this.comment) this.abandonComment(this.comment);
  }

  /** Forgets what was open, after a line that could not be read. */
  reset(): void {
    this.comment = this.remark = undefined;
    this.depth = 0;
  }

  private emit(parts: Part[], isNested: boolean = false): void {
    for (const line of splitLine(parts, isNested)) this.emitLine(line);
  }

  private addTags(parts: Part[]): void {
    this.digression.reset();
    this.emitLine({ kind: 'tags', parts });
  }

  private emitLine(line: Line): void {
    this.hasPosition ||= line.kind === 'tags' && hasPosition(line);
    this.sink.addLine(line);
  }

  // Each of the methods that return a boolean reads one kind of line, and says whether this was one.

  private continueRemark(line: SourceLine): boolean {
    if (!this.remark?.add(line)) {
      this.abandonRemark();
      return false;
    }
    const joined = this.remark.joined();
    if (joined) {
      this.remark = undefined;
      this.readLine(joined);
    }
    return true;
  }

  private abandonRemark(): void {
    const lines = this.remark?.lines;
    this.remark = undefined;
    for (const line of lines ?? []) {
      if (this.comment) this.continueComment(line, this.comment);
      else this.readLine(line);
    }
  }

  private readPlain(line: SourceLine): boolean {
    if (this.drawing.lines.length > 0 || this.table) return false;
    const round = this.depth === 0 ? plainRound(line) : undefined;
    if (round) {
      this.digression.follow(line, round);
      this.sink.addLine({ kind: 'moves', parts: round });
    } else if (PLAIN.test(line.folded)) this.readRunning(line, 0);
    else return false;
    return true;
  }

  private readDrawn(line: SourceLine): boolean {
    if (this.depth > 0 || this.table) return false;
    if (this.drawing.isFollowedByNewBoard(line)) this.endDrawing();
    return this.drawing.add(line);
  }

  private endDrawing(): void {
    const { lines } = this.drawing;
    if (lines.length === 0) return;
    const rows = this.drawing.boardRows();
    this.drawing = new Drawing();
    if (!rows) {
      for (const line of lines) this.readLine(line);
      return;
    }
    this.addTags(readDiagram(rows, lines[0].number));
    if (lines.at(-1)?.folded.trim() === '') this.sink.addLine({ kind: 'blank', parts: [] });
  }

  private readLine(line: SourceLine): void {
    if (this.readLayout(line) || this.readJsonLine(line)) return;
    if (this.depth === 0) {
      if (this.readTable(line) || this.readHalves(line) || this.readHeaders(line)) return;
      if (this.readPosition(line) || this.readBranch(line)) return;
    }
    const label = MOVES_LABEL.exec(line.folded) ?? BULLET.exec(line.folded);
    this.readRunning(line, label?.[0].length ?? 0);
  }

  private readLayout({ text, folded, number }: SourceLine): boolean {
    if (folded.trim() === '') {
      if (!this.table) this.sink.addLine({ kind: 'blank', parts: [] });
    } else if (RULE.test(folded)) {
      this.endTable();
      this.sink.addLine({ kind: 'rule', parts: [] });
    } else if (folded.startsWith('%')) {
      this.emit([{ kind: 'comment', text: text.slice(1), line: number }]);
    } else return MARKUP.test(folded) || SIGNATURE.test(folded);
    return true;
  }

  private readJsonLine({ text, number }: SourceLine): boolean {
    if (!isJsonLine(text)) return false;
    this.sink.addDrafts([...readJson(text, this.readText, number)]);
    return true;
  }

  private readTable(line: SourceLine): boolean {
    const heading = tableHeading(line.folded);
    if (!heading && this.table?.read(line)) return true;
    this.endTable();
    if (!heading) return false;
    const players = heading.columns.flatMap(({ name, player }) =>
      player ? tagPart(name, player, line.number) : [],
    );
    if (players.length > 0) this.addTags(players);
    // Columns that are only lined up with spaces cannot be told apart, and read well without.
    if (heading.separator === ' ') return true;
    this.table = new Table(heading, !this.hasPosition, {
      startGame: (tags) => {
        this.sink.endGame();
        this.addTags(tags);
      },
      addParts: (parts) => this.emit(parts),
    });
    return true;
  }

  private endTable(): void {
    const { table } = this;
    this.table = undefined;
    table?.end();
  }

  private readHalves(line: SourceLine): boolean {
    const at = headerBoundary(line);
    if (at === undefined) return false;
    for (const half of [line.text.slice(0, at), line.text.slice(at)]) {
      const part = sourceLine(half, line.number);
      if (!this.readHeaders(part) && !this.readPosition(part)) this.readRunning(part, 0);
    }
    return true;
  }

  private readHeaders(line: SourceLine): boolean {
    const wxf = wxfHeader(line, this.isInWxfHead);
    this.isInWxfHead ||= wxf !== undefined;
    const parts = headerParts(wxf ? [wxf] : labelledHeaders(line), line);
    if (parts?.length) this.addTags(parts);
    return parts !== undefined;
  }

  private readPosition(line: SourceLine): boolean {
    const found = readPositionLine(line);
    if (!found) return false;
    if (found.isOwnGame) this.sink.endGame();
    if (found.pgn === undefined) this.addTags(found.head);
    else {
      this.emit(found.head);
      const reader = new LineReader(this.sink, this.readText);
      for (const inner of found.pgn.split(LINE_END)) reader.read(inner, line.number);
      reader.end();
    }
    this.emit(found.rest);
    return true;
  }

  private readBranch(line: SourceLine): boolean {
    const branch = branchHeading(line.folded, line.number);
    if (!branch) return false;
    // dpxq heads the main line with the result: 【主变: 红胜】.
    const result = branch.label === 0 && /:\s*([^\s】]+)】/.exec(branch.text)?.[1];
    if (result) this.addTags([tagPart('Result', result, line.number)]);
    this.sink.addLine({ kind: 'branch', parts: [branch] });
    this.readRunning(line, branch.text.length);
    return true;
  }

  /** Reads moves, words and PGN's tags from an offset on. `before` is what the line goes on from. */
  private readRunning(
    line: SourceLine,
    start: number,
    before: Part[] = [],
    isNested: boolean = this.depth > 0,
  ): void {
    const {
      parts: own,
      depth,
      closer,
    } = readParts(line, start, this.depth, this.digression.continuesIn(line));
    this.digression.follow(line, own);
    const parts = before.length > 0 ? before.concat(own) : own;
    this.depth = depth;
    if (own.length > 0 && own[0].kind !== 'comment') this.isInWxfHead = false;
    if (closer) {
      const lines = [(parts.pop() as Part).text];
      this.comment = { before: parts, lines, size: 0, closer, firstLine: line.number, isNested };
    } else this.emit(parts, isNested);
  }

  private continueComment(line: SourceLine, comment: OpenComment): void {
    const end = line.text.indexOf(comment.closer);
    comment.lines.push(end < 0 ? line.text : line.text.slice(0, end));
    comment.size += line.text.length + 1;
    checkLimit('gameSize', comment.size);
    if (end < 0) return;
    this.readRunning(line, end + comment.closer.length, this.endComment(comment), comment.isNested);
  }

  private abandonComment(comment: OpenComment): void {
    const line = comment.firstLine;
    const fault = makeFault('error', 'unclosed-bracket', 'a comment is never closed', line);
    this.emit(
      [...this.endComment(comment), { kind: 'fault', text: '', line, fault }],
      comment.isNested,
    );
  }

  private endComment({ before, lines, firstLine }: OpenComment): Part[] {
    this.comment = undefined;
    return [...before, { kind: 'comment', text: lines.join('\n'), line: firstLine }];
  }
}

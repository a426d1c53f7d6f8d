// Reads PGN and pasted text a line at a time, and finds where one game ends and the next begins.
import { NotationError, quote } from '../errors.ts';
import { isJsonGame, readJsonGame } from '../formats/json.ts';
import { checkLimit } from '../limits.ts';
import { fold } from '../moves/fold.ts';
import { Draft, readResult } from '../read/draft.ts';
import { findTag } from '../tags.ts';
import { type Header, labelledHeader, pgnTag, positionHeader, wxfHeader } from './headers.ts';
import { MoveText } from './move-text.ts';
import { type Token, tokensOf } from './tokens.ts';

const RULE = /^\s*([=\-_*~])\1{3,}\s*$/;
/** Text that is meant as a move, even if it is none. */
const MOVE_LIKE = /^(?:[^\s]{1,2}[进進退平].?|[a-z].?[-+=.]\d+|[a-z]\d+-?[a-z]\d+)$/i;
const MOVES_LABEL = /^\s*(?:棋谱|棋譜|着法|著法|走法|moves?)\s*:/i;
/** Longer lines are taken for moves without a look, so that their tokens are never all held. */
const LONGEST_PROSE = 4000;

/** The game that is being read. */
class Game {
  readonly draft: Draft = new Draft('text');
  readonly moveText: MoveText = new MoveText(this.draft);
  readonly headerNames: Set<string> = new Set();
  size: number = 0;
  /** After its result, or a ruled line. */
  isClosed: boolean = false;
  hasResult: boolean = false;
  lastNumber: number = 0;
  /** Whether its moves so far may really be a title, such as `2024` or `C2=5 in practice`. */
  mayBeTitle: boolean = false;

  get hasMoves(): boolean {
    return this.draft.moves.length > 0;
  }

  get isGame(): boolean {
    const { draft } = this;
    const isEmptyGame = this.hasResult && this.headerNames.size > 0;
    return this.hasMoves || draft.fen !== undefined || isEmptyGame || draft.refused;
  }
}

export class Scanner {
  private finished: Draft[] = [];
  private game: Game = new Game();
  private lineNumber: number = 0;
  private comment: { lines: string[]; closer: string; line: number } | undefined;

  /** Takes one line, and gives the games that it completes. */
  push(line: string): Draft[] {
    this.lineNumber++;
    try {
      this.read(line);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      this.game.draft.refuse(error.code, error.message, this.lineNumber);
      this.game.isClosed = true;
      this.comment = undefined;
    }
    return this.drain();
  }

  end(): Draft[] {
    this.nextGame();
    return this.drain();
  }

  private drain(): Draft[] {
    const { finished } = this;
    if (finished.length > 0) this.finished = [];
    return finished;
  }

  private nextGame(): void {
    const { game, comment } = this;
    const { draft } = game;
    if (comment) draft.fault('error', 'damaged', 'a comment is never closed', comment.line);
    else if (game.moveText.inVariation && !draft.refused) {
      draft.fault('error', 'damaged', 'a variation is never closed', this.lineNumber);
    }
    if (!game.isGame && draft.format === 'pgn') {
      draft.refuse('no-game', 'it has headers, but no moves and no position', draft.line);
    }
    if (game.isGame) this.finished.push(draft);
    this.game = new Game();
    this.comment = undefined;
  }

  private read(line: string): void {
    checkLimit('gameSize', line.length);
    const folded = fold(line);
    let start = 0;
    if (this.comment) {
      // Without this, one missing brace would swallow every later game.
      if (/^\[(Event|Game) "/.test(line)) this.nextGame();
      else start = this.continueComment(line, this.comment);
    }
    if (start === 0) {
      if (isJsonGame(line)) {
        this.nextGame();
        this.finished.push(readJsonGame(line, this.lineNumber));
        return;
      }
      start = this.readHeaders(line, folded);
    }
    if (this.game.draft.refused) return;
    if (!this.game.isClosed) this.game.size += line.length;
    checkLimit('gameSize', this.game.size);
    if (start < line.length && !folded.startsWith('%')) this.readMoves(line, folded, start);
  }

  private continueComment(line: string, comment: NonNullable<Scanner['comment']>): number {
    const end = line.indexOf(comment.closer);
    comment.lines.push(end < 0 ? line : line.slice(0, end));
    if (end < 0) return line.length + 1;
    this.game.moveText.addComment(comment.lines.join('\n'));
    this.comment = undefined;
    return end + comment.closer.length;
  }

  /** Returns where the headers of a line end. */
  private readHeaders(line: string, folded: string): number {
    const inWxfHead = !this.game.hasMoves && this.game.headerNames.has('wxf');
    const wxf = wxfHeader(line, folded, inWxfHead);
    let header =
      pgnTag(line, folded, 0) ?? wxf ?? positionHeader(folded) ?? labelledHeader(line, folded);
    let end = 0;
    while (header) {
      this.addHeader(header);
      end = header.end;
      header = header.isPgn ? pgnTag(line, folded, end) : undefined;
    }
    if (wxf) this.game.headerNames.add('wxf');
    return end || (MOVES_LABEL.exec(folded)?.[0].length ?? 0);
  }

  private addHeader({ name: label, value, isPgn }: Header): void {
    const name = findTag(label)?.pgn ?? label;
    this.dropTitle();
    const { hasMoves, isClosed, hasResult, headerNames, draft } = this.game;
    const isFootnote = !isPgn && name === 'Result' && hasMoves && !draft.reserved.has(name);
    const isRepeat =
      headerNames.has(name) && (name === 'FEN' || name === 'Event' || name === 'Game');
    const isOver = hasMoves || hasResult || (isClosed && this.game.isGame);
    if ((isOver && !isFootnote) || isRepeat) this.nextGame();
    this.game.isClosed = isFootnote;
    this.game.headerNames.add(name);
    this.game.draft.line ??= this.lineNumber;
    this.game.draft.setTag(name, value);
    if (isPgn) this.game.draft.format = 'pgn';
  }

  private dropTitle(): void {
    const { game } = this;
    if (!game.mayBeTitle) return;
    game.draft.moves.length = 0;
    game.mayBeTitle = false;
  }

  private readMoves(line: string, folded: string, start: number): void {
    if (RULE.test(folded)) {
      this.game.isClosed = this.game.hasMoves && !this.game.mayBeTitle;
      return;
    }
    const tokens = tokensOf(line, folded, start);
    const listed = line.length - start > LONGEST_PROSE ? undefined : [...tokens];
    if (listed && !this.admits(listed, line.slice(start))) return;
    for (const token of listed ?? tokens) this.readToken(token);
  }

  /** Whether a line holds moves. If not, it is a title, a remark or an advert. */
  private admits(tokens: readonly Token[], text: string): boolean {
    const [first, second] = tokens;
    if (!first) return false;
    const junk = tokens.filter(({ kind }) => kind === 'junk');
    const isNumbered = first.kind === 'number' && /\D$/.test(first.text);
    const moves = tokens.filter(({ kind }) => kind === 'move');
    const startsWithDigits =
      first.kind === 'digits' && junk.every((word) => /^\d+$/.test(word.text));
    const isMoves =
      moves.length > 0 ||
      isNumbered ||
      startsWithDigits ||
      junk.some((word) => MOVE_LIKE.test(word.text));
    if (junk.length > 0 && this.game.isClosed && !(isNumbered && second?.kind === 'move'))
      return false;
    if (junk.length > 0 && !isMoves && !this.game.moveText.inVariation) {
      if (!this.game.hasMoves || this.game.mayBeTitle) return false;
      const isProse = /[，。：！？；\s]|:\/\//.test(text.trim()) && first.kind !== 'digits';
      if (isProse && !tokens.some(({ kind }) => kind === 'result' || kind === 'comment')) {
        this.game.moveText.addComment(text);
        const message = `${quote(text.trim())} is no move, and is kept as a comment`;
        this.game.draft.fault('warning', 'bad-move', message, this.lineNumber);
        return false;
      }
    }
    const isFirst = isNumbered && Number.parseInt(first.text, 10) === 1;
    const followsYear =
      moves.length > 0 && this.game.draft.moves[0]?.written?.notation === 'digits';
    if (isFirst || followsYear) this.dropTitle();
    if (isFirst && this.game.lastNumber > 1 && !this.game.moveText.inVariation) this.nextGame();
    const isYear = tokens.length === 1 && first.kind === 'digits' && first.text.length <= 8;
    const isDoubtful = isYear || (junk.length > 0 && (!isNumbered || moves.length === 0));
    this.game.mayBeTitle = !this.game.hasMoves && isDoubtful;
    return true;
  }

  private readToken({ kind, text, closer }: Token): void {
    const { lineNumber } = this;
    const isMove = kind === 'move' || kind === 'digits';
    if (this.game.isClosed && (isMove || kind === 'number')) this.nextGame();
    const { game } = this;
    const { moveText, draft } = game;
    if (isMove) draft.line ??= lineNumber;
    // Among four-digit moves, three digits are a broken move, not a number.
    const isBroken =
      /^\d{3}$/.test(text) &&
      kind === 'number' &&
      draft.moves.at(-1)?.written?.notation === 'digits';
    if (kind === 'move' || isBroken || (kind === 'junk' && !game.isClosed))
      moveText.addMove(text, lineNumber);
    else if (kind === 'digits') {
      for (let at = 0; at < text.length; at += 4)
        moveText.addMove(text.slice(at, at + 4), lineNumber);
    } else if (kind === 'comment') {
      if (closer) this.comment = { lines: [text], closer, line: lineNumber };
      else moveText.addComment(text);
    } else if (kind === 'glyph') moveText.addGlyph(text);
    else if (kind === 'open') moveText.openVariation(lineNumber);
    else if (kind === 'close') moveText.closeVariation(lineNumber);
    else if (moveText.inVariation) {
      if (kind === 'result') moveText.addComment(text);
    } else if (kind === 'number') game.lastNumber = Number.parseInt(text, 10);
    else if (kind === 'result') this.closeWith(text);
  }

  private closeWith(text: string): void {
    const { game } = this;
    const result = readResult(text);
    if (result !== '*' && game.draft.result !== '*' && result !== game.draft.result) {
      const message = `the header says ${game.draft.result}, but the moves end with ${result}`;
      game.draft.fault('warning', 'damaged', message, this.lineNumber);
    } else if (result !== '*') game.draft.result = result;
    game.isClosed = game.hasResult = game.hasMoves || game.headerNames.size > 0;
    game.mayBeTitle = false;
  }
}

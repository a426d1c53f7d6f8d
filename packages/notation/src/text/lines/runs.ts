// Groups a line's tokens into parts. A run is a stretch of moves with their numbers and marks. One
// that touches words becomes a mention, with what the words show about whether it was played.
import { findTag } from '../../tags.ts';
import { countMoves, type MentionPart, numberOf, type Part } from '../parts.ts';
import { partsOfRun } from './run-parts.ts';
import { altersResult, endsClear, endsHypothetically, startsClear } from './sentences.ts';
import { type SourceLine, sourceLine } from './source-line.ts';
import { type Token, type TokenKind, tokensOf } from './tokens.ts';
import { HEADING } from './words.ts';

const RUN_KINDS = new Set<TokenKind>(['move', 'digits', 'number', 'gap', 'side', 'glyph', 'mark']);
/** An unnumbered run of more moves than this is no title, whatever words follow it. */
const MOST_QUOTED_MOVES = 3;
const LONGEST_SENTENCE = 200;
const DATE = /^(?:19|20)\d\d(?:[01]\d[0-3]\d)?$/;
const HAN = /[\u4e00-\u9fff]/;

function isMove({ kind }: Token): boolean {
  return kind === 'move' || kind === 'digits';
}

/** Where a run has a third move after its last number, which belongs to the words that follow. */
function surplusAt(run: readonly Token[]): number | undefined {
  const number = run.findLastIndex(({ kind }) => kind === 'number');
  let plies = 0;
  for (let at = number + 1; number >= 0 && at < run.length; at++) {
    const { kind } = run[at];
    if (plies === 2 && (kind === 'move' || kind === 'side')) return at;
    if (kind === 'move' || (kind === 'gap' && plies === 0)) plies++;
  }
  return undefined;
}

class RunReader {
  private readonly parts: Part[] = [];
  /** Where the last part ended. */
  private end: number;
  /** Where the sentence that is being read began, or -1 outside one. */
  private sentenceStart: number = -1;
  /** The index of the last token that is a move. */
  private readonly lastMove: number;

  constructor(
    private readonly text: string,
    private readonly folded: string,
    private readonly tokens: Token[],
    private readonly line: number,
    /** How many variations are open. */
    public depth: number,
    /** Whether the line goes on with a sentence about moves that were not played. */
    private readonly isDigression: boolean,
  ) {
    this.end = tokens[0]?.start ?? 0;
    this.lastMove = tokens.findLastIndex(isMove);
  }

  read(): Part[] {
    const { tokens } = this;
    for (let at = 0; at < tokens.length; ) {
      if (RUN_KINDS.has(tokens[at].kind)) at = this.readRun(at);
      else this.readOther(tokens[at], tokens[++at]);
    }
    const [first] = this.parts;
    if (first?.kind === 'prose' && HEADING.test(this.folded.slice(tokens[0].start)))
      first.isHeading = true;
    return this.parts;
  }

  private get isInProse(): boolean {
    const last = this.parts.at(-1);
    return last ? last.kind === 'prose' : this.isDigression;
  }

  private foldedOf({ start, end }: Token): string {
    return this.folded.slice(start, end);
  }

  private add(part: Part, end: number): void {
    this.parts.push(part);
    this.end = end;
  }

  /** Where the punctuation that closes a sentence at an offset ends. */
  private withPunctuation(end: number): number {
    return end + this.folded.slice(end, end + 4).search(/[^.。:"”…]|$/);
  }

  private addProse(start: number, tokenEnd: number): void {
    const end = Math.max(this.end, this.withPunctuation(tokenEnd));
    const last = this.parts.at(-1);
    if (last?.kind !== 'prose' && last?.kind !== 'mention') this.sentenceStart = start;
    if (last?.kind === 'prose') last.text += this.text.slice(this.end, end);
    else {
      const before = this.text.slice(this.end, start);
      this.parts.push({
        kind: 'prose',
        text: this.text.slice(start, end),
        line: this.line,
        before,
      });
    }
    this.end = end;
  }

  private readOther(token: Token, next: Token | undefined): void {
    const { line } = this;
    const { kind, start, end, inner, header } = token;
    if (header) {
      const name = findTag(header.name)?.pgn ?? header.name;
      const text = this.text.slice(start, end);
      this.add({ kind: 'tag', name, value: header.value, isPgn: true, text, line }, end);
      this.depth = 0;
    } else if (kind === 'comment')
      this.add({ kind, text: inner ?? '', line, isRemark: token.isRemark }, end);
    else if (kind === 'result') this.readResult(token, next);
    else if (kind === 'open' || (kind === 'close' && (this.depth > 0 || !this.isInProse))) {
      this.depth = Math.max(0, this.depth + (kind === 'open' ? 1 : -1));
      this.add({ kind, text: '', line }, end);
    } else this.addProse(start, end);
  }

  private readResult(token: Token, next: Token | undefined): void {
    const text = token.inner?.replace(/[\s.。!]+$/, '') ?? this.foldedOf(token);
    const last = this.parts.at(-1);
    const isScore = /^[\d½*]/.test(text);
    const endsMoves = isScore && !next && this.parts[0]?.kind !== 'prose';
    const isInSentence = this.isInProse || (last?.kind === 'mention' && last.isHypothetical);
    if ((isInSentence && !endsMoves) || this.beginsWords(token) || this.depth > 0)
      this.addProse(token.start, token.end);
    else this.add({ kind: 'result', text, line: this.line }, token.end);
  }

  /** Returns the index of the first token that it has not taken. */
  private readRun(first: number): number {
    const { tokens } = this;
    let stop = first;
    while (stop < tokens.length && RUN_KINDS.has(tokens[stop].kind)) stop++;
    const run = tokens.slice(first, stop);
    const lastMove = run.findLastIndex(isMove);
    const isBeforeWords = this.beginsWords(tokens[stop]);
    if ((isBeforeWords || this.isInProse) && this.isOnlyNumbers(run)) {
      return this.readNumbersAsWords(first, stop);
    }
    if (!isBeforeWords) return this.addRun(first, stop, false);
    const surplus = surplusAt(run.slice(0, lastMove + 1));
    if (surplus !== undefined) return this.addRun(first, first + surplus, false);
    // Numbers and the names of sides after the last move belong to the words that follow.
    const rest = run.findIndex(
      ({ kind }, at) => at > lastMove && (kind === 'number' || kind === 'side'),
    );
    return this.addRun(first, rest < 0 ? stop : first + rest, true);
  }

  private beginsWords(token: Token | undefined): boolean {
    if (token?.kind !== 'result') return token?.kind === 'words';
    return (
      /^\D/.test(this.foldedOf(token)) && altersResult(this.folded.slice(token.end, token.end + 12))
    );
  }

  /** Adds a run as certain moves, or as mentions if it may be only quoted. Returns `stop`. */
  private addRun(first: number, stop: number, isBeforeWords: boolean): number {
    const { tokens } = this;
    let start = first;
    while (this.isInProse && ['glyph', 'gap'].includes(tokens[start].kind)) {
      this.addProse(tokens[start].start, tokens[start++].end);
    }
    const run = partsOfRun(tokens.slice(start, stop), this.folded, this.line);
    const isNumbered = run.some(({ kind }) => kind === 'number');
    const isShort = countMoves(run) <= (isNumbered ? 1 : MOST_QUOTED_MOVES);
    const isDate = tokens.length === 1 && DATE.test(this.foldedOf(tokens[0]));
    if (this.isInProse || (isBeforeWords && isShort && this.depth === 0) || isDate) {
      this.addMentions(run, start, stop);
    } else for (const part of run) this.add(part, tokens[stop - 1].end);
    return stop;
  }

  /** Whether a run has no move, or only a few digits that look like one, such as a year. */
  private isOnlyNumbers(run: readonly Token[]): boolean {
    const moves = run.filter(isMove);
    const size = moves.reduce((sum, { start, end }) => sum + end - start, 0);
    return (
      size <= 8 &&
      moves.every((token) => /^\d/.test(this.foldedOf(token)) && !HAN.test(this.foldedOf(token)))
    );
  }

  /** Reads a run that touches words and has no move. */
  private readNumbersAsWords(first: number, stop: number): number {
    const { tokens, line } = this;
    const opening = this.foldedOf(tokens[first]);
    if (tokens[first].kind === 'glyph' && !this.isInProse && first > 0) {
      this.add({ kind: 'glyph', text: opening, line }, tokens[first].end);
      return first + 1;
    }
    const isMoveNumber =
      stop === first + 1 && !this.isInProse && this.depth === 0 && /^\d+ ?\.$/.test(opening);
    if (!isMoveNumber) {
      this.addProse(tokens[first].start, tokens[stop - 1].end);
      return stop;
    }
    const [number] = partsOfRun(tokens.slice(first, stop), this.folded, line);
    if (stop < this.lastMove) {
      // As in `3. 红方出车 车一平二`: the number is still the move's.
      this.add(number, tokens[first].end);
      return stop;
    }
    // If the number is the game's next, the words were meant as a move, and must be reported.
    const { start, end } = tokens[stop];
    const parts: Part[] = [number, { kind: 'move', text: this.text.slice(start, end), line }];
    const text = this.text.slice(tokens[first].start, end);
    const flags = { isHypothetical: false, isClear: false, isInMoveLine: true, isUnreadable: true };
    this.add({ kind: 'mention', text, line, before: '', parts, ...flags }, end);
    return stop + 1;
  }

  /** Whether the line began as a list of moves, and not as a sentence. */
  private get isMoveLine(): boolean {
    const [first] = this.parts;
    const isSentence =
      first?.kind === 'prose' ||
      (first?.kind === 'mention' && !first.isClear && numberOf(first) === undefined);
    return !this.isDigression && !isSentence;
  }

  /** Whether the moves at a token are in a sentence about what could have been played. */
  private isHypothetical({ kind, start }: Token, isInMoveLine: boolean): boolean {
    const { folded } = this;
    if (this.isDigression && folded.lastIndexOf('。', start) < 0) return true;
    // In a list of moves, a remark often ends without a full stop, and the next number follows.
    const last = this.parts.at(-1);
    const resumesList =
      isInMoveLine && kind === 'number' && /[^,、]\s$/.test(folded.slice(start - 2, start));
    if (resumesList && last?.kind === 'mention')
      return last.isHypothetical && numberOf(last) !== undefined && !/[。.]$/.test(last.text);
    const from = resumesList ? this.end - (last?.text.length ?? 0) : this.sentenceStart;
    return endsHypothetically(folded.slice(Math.max(from, start - LONGEST_SENTENCE), start));
  }

  private addMentions(run: Part[], first: number, stop: number): void {
    const { tokens, text, folded, line, isInProse, isMoveLine: isInMoveLine } = this;
    const opening = tokens[first].start;
    const words = this.parts.at(-1)?.text ?? '';
    const isClearAbove =
      !isInProse || startsClear(words, folded.slice(opening - 3, opening), isInMoveLine);
    const isClearBelow = this.isClearBefore(stop);
    if (!isInProse) this.sentenceStart = opening;
    // Each numbered round is judged by itself, so the run is cut at its numbers.
    const numbers = new Set(run.filter(({ kind }) => kind === 'number').map((part) => part.text));
    const cuts = [first];
    for (let at = first + 1; at < stop; at++) {
      if (tokens[at].kind === 'number' && numbers.has(this.foldedOf(tokens[at]))) cuts.push(at);
    }
    for (const [index, cut] of cuts.entries()) {
      const next = cuts[index + 1] ?? stop;
      const [from, to] = [tokens[cut].start, this.withPunctuation(tokens[next - 1].end)];
      // In a list of moves, only the first and the last round of the run touch the words.
      const isInner = { above: isInMoveLine && cut > first, below: isInMoveLine && next < stop };
      const mention: MentionPart = {
        kind: 'mention',
        text: text.slice(from, to),
        line,
        before: text.slice(this.end, from),
        parts: cuts.length === 1 ? run : partsOfRun(tokens.slice(cut, next), folded, line),
        isHypothetical: isInProse && this.isHypothetical(tokens[cut], isInMoveLine),
        isClear: (isClearAbove || isInner.above) && (isClearBelow || isInner.below),
        isInMoveLine,
      };
      this.add(mention, to);
    }
  }

  private isClearBefore(index: number): boolean {
    const [last, next] = [this.tokens[index - 1], this.tokens[index]];
    const isWords = this.beginsWords(next) || next?.kind === 'side' || next?.kind === 'number';
    if (!isWords || last.kind === 'glyph') return true;
    return endsClear(this.folded.slice(last.end, next.start), this.foldedOf(next), this.isMoveLine);
  }
}

export interface LineParts {
  parts: Part[];
  /** How many variations are open after the line. */
  depth: number;
  /** If the last part is a comment that goes on in the next line, the mark that will end it. */
  closer: string | undefined;
}

/** The parts of a line from an offset on, with `depth` variations open. */
export function readParts(
  { text, folded, number }: SourceLine,
  start: number,
  depth: number,
  isDigression: boolean = false,
): LineParts {
  const tokens = tokensOf(text, folded, start);
  const reader = new RunReader(text, folded, tokens, number, depth, isDigression);
  return { parts: reader.read(), depth: reader.depth, closer: tokens.at(-1)?.closer };
}

/** The parts of a cell or of a value, in which every bracket ends with the text. */
export function partsIn(text: string, line: number): Part[] {
  return readParts(sourceLine(text, line), 0, 0).parts;
}

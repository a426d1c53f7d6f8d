// Groups a line's tokens into parts. A run is a stretch of moves with their numbers and marks. One
// that touches words becomes a mention, with what the words show about whether it was played.
import { writtenMove } from '../../moves/syntax.ts';
import { findTag } from '../../tags.ts';
import { countMoves, type MentionPart, type Part } from '../parts.ts';
import { type SourceLine, sourceLine } from './source-line.ts';
import { type Token, type TokenKind, tokensOf } from './tokens.ts';
import { CONTINUATION, HEADING, HYPOTHETICAL, readCount } from './words.ts';

const RUN_KINDS = new Set<TokenKind>(['move', 'digits', 'number', 'gap', 'side', 'glyph', 'mark']);
/** An unnumbered run of more moves than this is no title, whatever words follow it. */
const MOST_QUOTED_MOVES = 3;
const DATE = /^(?:19|20)\d\d(?:[01]\d[0-3]\d)?$/;
const PLAIN_ROUND = /^ *(\d{1,3})\. +(\S{4,5})(?: +(\S{4,5}))? *$/;
const HAN = /[\u4e00-\u9fff]/;

function isMove({ kind }: Token): boolean {
  return kind === 'move' || kind === 'digits';
}

/** Whether words are a remark such as 好棋 or "good move", and not a sentence. */
function isBrief(words: string): boolean {
  return HAN.test(words) ? words.length <= 4 : words.split(' ').length <= 2;
}

/** The parts of a line that is a number and one or two moves. Most lines are, so this saves time. */
export function plainRound({ folded, number: line }: SourceLine): Part[] | undefined {
  const [, number, first, second] = PLAIN_ROUND.exec(folded) ?? [];
  if (!first || !writtenMove(first) || (second && !writtenMove(second))) return undefined;
  const parts: Part[] = [
    { kind: 'number', text: number, line, value: Number(number) },
    { kind: 'move', text: first, line },
  ];
  if (second) parts.push({ kind: 'move', text: second, line });
  return parts;
}

class RunReader {
  private readonly parts: Part[] = [];
  /** Where the last part ended. */
  private end: number;
  /** Where the sentence that is being read began, or -1 outside one. */
  private sentenceStart: number = -1;

  constructor(
    private readonly text: string,
    private readonly folded: string,
    private readonly tokens: Token[],
    private readonly line: number,
    /** How many variations are open. */
    public depth: number,
  ) {
    this.end = tokens[0]?.start ?? 0;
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
    return this.parts.at(-1)?.kind === 'prose';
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
    const endsMoves = /^[\d½*]/.test(text) && !next && this.parts[0]?.kind !== 'prose';
    if ((this.isInProse && !endsMoves) || this.depth > 0) this.addProse(token.start, token.end);
    else this.add({ kind: 'result', text, line: this.line }, token.end);
  }

  /** Returns the index of the first token that it has not taken. */
  private readRun(first: number): number {
    const { tokens } = this;
    let stop = first;
    let lastMove = -1;
    for (; stop < tokens.length && RUN_KINDS.has(tokens[stop].kind); stop++) {
      if (isMove(tokens[stop])) lastMove = stop;
    }
    const isBeforeWords = tokens[stop]?.kind === 'words';
    const touchesWords = isBeforeWords || this.isInProse;
    const isYear = lastMove >= 0 && touchesWords && this.isOnlyNumbers(first, stop);
    if ((lastMove < 0 && touchesWords) || isYear) return this.readNumbersAsWords(first, stop);

    // Numbers and the names of sides after the last move belong to the words that follow.
    let end = isBeforeWords ? lastMove + 1 : stop;
    while (end < stop && tokens[end].kind !== 'number' && tokens[end].kind !== 'side') end++;
    let start = first;
    while (this.isInProse && ['glyph', 'gap'].includes(tokens[start].kind)) {
      this.addProse(tokens[start].start, tokens[start++].end);
    }
    const run = this.partsOfRun(start, end);
    const isNumbered = run.some(({ kind }) => kind === 'number');
    const mayBeQuoted = isBeforeWords && countMoves(run) <= (isNumbered ? 1 : MOST_QUOTED_MOVES);
    const isDate = tokens.length === 1 && DATE.test(this.foldedOf(tokens[0]));
    if (this.isInProse || (mayBeQuoted && this.depth === 0) || isDate)
      this.addMentions(run, start, end);
    else for (const part of run) this.add(part, tokens[end - 1].end);
    if (end < stop) this.addProse(tokens[end].start, tokens[stop - 1].end);
    return stop;
  }

  /** Whether all that looks like moves in a run is a few digits, such as a year. */
  private isOnlyNumbers(first: number, stop: number): boolean {
    const moves = this.tokens.slice(first, stop).filter(isMove);
    const size = moves.reduce((sum, { start, end }) => sum + end - start, 0);
    return (
      size <= 8 &&
      moves.every((token) => /^\d/.test(this.foldedOf(token)) && !HAN.test(this.foldedOf(token)))
    );
  }

  private readNumbersAsWords(first: number, stop: number): number {
    const { tokens, line } = this;
    const opening = this.foldedOf(tokens[first]);
    const isNumberedLine =
      first === 0 && stop === 1 && tokens[0].kind === 'number' && /^\d+ ?\.$/.test(opening);
    if (tokens[first].kind === 'glyph' && !this.isInProse && first > 0) {
      this.add({ kind: 'glyph', text: opening, line }, tokens[first].end);
      return first + 1;
    }
    if (!isNumberedLine) {
      this.addProse(tokens[first].start, tokens[stop - 1].end);
      return stop;
    }
    const words = this.text.slice(tokens[1].start, tokens[1].end);
    if (tokens.length > 2 && tokens.some(isMove)) {
      // As in `3. 红方出车 车一平二`: the number is still the move's.
      this.add({ kind: 'number', text: opening, line, value: readCount(opening) }, tokens[0].end);
      return stop;
    }
    const parts: Part[] = [...this.partsOfRun(0, 1), { kind: 'move', text: words, line }];
    const text = this.text.slice(tokens[0].start, tokens[1].end);
    const flags = { isHypothetical: false, isClear: false, isInMoveLine: true, isUnreadable: true };
    this.add({ kind: 'mention', text, line, before: '', parts, ...flags }, tokens[1].end);
    return 2;
  }

  private partsOfRun(first: number, stop: number): Part[] {
    const { tokens, line } = this;
    const parts: Part[] = [];
    let lastNumber: number | undefined;
    let plies = 0;
    for (let at = first; at < stop; at++) {
      const text = this.foldedOf(tokens[at]);
      const leads = at === 0 && stop > 1;
      const kind =
        tokens[at].kind === 'mark' && leads && tokens[1].kind === 'move'
          ? 'number'
          : tokens[at].kind;
      if (kind === 'number') {
        const value = readCount(text);
        // A bare number beside a move is a score or a time, unless it fits as a move number.
        const isBare = at > 0 && /^\d+$/.test(text);
        const fits = at + 1 < stop && (plies % 2 === 0 || value === (lastNumber ?? 0) + 1);
        if (isBare && text.length === 3 && tokens[at - 1].kind === 'digits')
          parts.push({ kind: 'move', text, line });
        else if ((isBare && !fits) || (at > 0 && at + 1 === stop && /^[([【]/.test(text)))
          parts.push({ kind: 'comment', text, line });
        else {
          parts.push({ kind, text, line, value });
          [lastNumber, plies] = [value, 0];
        }
      } else if (kind === 'digits') {
        for (let from = 0; from < text.length; from += 4, plies++) {
          parts.push({ kind: 'move', text: text.slice(from, from + 4), line });
        }
      } else if (kind === 'mark') parts.push({ kind, text, line, value: readCount(text) });
      else if (kind === 'side') {
        parts.push({ kind, text, line, side: /黑|black|đen/i.test(text) ? 'black' : 'red' });
      } else {
        parts.push({ kind: kind as 'move' | 'gap' | 'glyph', text, line });
        if (kind === 'move') plies++;
      }
    }
    return parts;
  }

  /** Whether the sentence so far has a word such as 如 or "instead". */
  private isHypothetical(end: number): boolean {
    const words = this.folded.slice(Math.max(this.sentenceStart, end - 200), end);
    return HYPOTHETICAL.test((words.split(/。|[a-z]{2}[.!?] /i).at(-1) ?? '').trimEnd());
  }

  private addMentions(run: Part[], first: number, stop: number): void {
    const { tokens, text, line, isInProse } = this;
    const [start, end] = [tokens[first].start, this.withPunctuation(tokens[stop - 1].end)];
    const opening = this.parts[0];
    const isInMoveLine =
      opening === undefined ||
      (opening.kind !== 'prose' && !(opening.kind === 'mention' && !opening.isClear));
    const isHypothetical = isInProse && this.isHypothetical(start);
    const isClear = (!isInProse || this.startsClear(first, isInMoveLine)) && this.endsClear(stop);
    if (!isInProse) this.sentenceStart = start;
    // Each numbered round is judged by itself, so the run is cut at its numbers.
    const cuts = [first];
    const numbers = new Set(run.filter(({ kind }) => kind === 'number').map((part) => part.text));
    for (let at = first + 1; at < stop; at++) {
      if (tokens[at].kind === 'number' && numbers.has(this.foldedOf(tokens[at]))) cuts.push(at);
    }
    for (const [index, cut] of cuts.entries()) {
      const next = cuts[index + 1] ?? stop;
      const [from, to] = [tokens[cut].start, next === stop ? end : tokens[next - 1].end];
      const mention: MentionPart = {
        kind: 'mention',
        text: text.slice(from, to),
        line,
        before: text.slice(this.end, from),
        parts: cuts.length === 1 ? run : this.partsOfRun(cut, next),
        isHypothetical,
        isClear,
        isInMoveLine,
      };
      this.add(mention, to);
    }
  }

  private startsClear(first: number, isInMoveLine: boolean): boolean {
    const words = this.parts.at(-1)?.text ?? '';
    const before = this.folded.slice(this.tokens[first].start - 3, this.tokens[first].start);
    if (/[。.!?:;,|\t"】)]\s*$|\s\s$/.test(before)) return true;
    if (isInMoveLine) return isBrief(words) || /[\u4e00-\u9fff]\s$/.test(before);
    return /[\u4e00-\u9fff]\s$/.test(before) || /^[^\p{L}]*$/u.test(words);
  }

  private endsClear(stop: number): boolean {
    const [last, next] = [this.tokens[stop - 1], this.tokens[stop]];
    if (next?.kind !== 'words' && next?.kind !== 'side' && next?.kind !== 'number') return true;
    const between = this.folded.slice(last.end, next.start);
    const words = this.foldedOf(next);
    if (last.kind === 'glyph' || /\S|\t|\s\s/.test(between) || !/^\p{L}/u.test(words)) return true;
    if (CONTINUATION.test(words) && words.length > 1 && !/^[可和]/.test(words)) return false;
    if (HAN.test(words[0])) return between !== '' || isBrief(words.split(/[,。!]/)[0]);
    return isBrief(words) || /^\p{Lu}/u.test(words);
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
): LineParts {
  const tokens = tokensOf(text, folded, start);
  const reader = new RunReader(text, folded, tokens, number, depth);
  return { parts: reader.read(), depth: reader.depth, closer: tokens.at(-1)?.closer };
}

/** The parts of a cell or of a value, in which every bracket ends with the text. */
export function partsIn(text: string, line: number): Part[] {
  return readParts(sourceLine(text, line), 0, 0).parts;
}

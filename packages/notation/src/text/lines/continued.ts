// Text that goes on in the next line: a remark in brackets, a quoted cell, or a sentence.
import type { Part } from '../parts.ts';
import type { SourceLine } from './source-line.ts';
import { beginsVariation } from './tokens.ts';
import { HYPOTHETICAL } from './words.ts';

/** A remark that is not closed within so many lines is taken to lack its bracket. */
const MOST_LINES = 12;
const UNCLOSED = /[(【]([^()【】]*)$/;
const NEW_ROUND = /^\s*(?:\d{1,3} ?[.、)]|第.{1,5}回合)/;

/** The mark that a line lacks to end its last remark, or in a table its last cell. */
export function missingCloser({ folded }: SourceLine, isInTable: boolean): string | undefined {
  if (isInTable) return folded.split('"').length % 2 === 0 ? '"' : undefined;
  const opened = folded.length < 2000 && !/[{;]|^\s*\[/.test(folded) && UNCLOSED.exec(folded);
  if (!opened) return undefined;
  if (opened[0][0] === '【') return '】';
  return beginsVariation(opened[1]) ? undefined : ')';
}

/** Holds lines back until their closing mark comes, so that they can be read as one. */
export class OpenRemark {
  readonly lines: SourceLine[];

  constructor(
    first: SourceLine,
    private readonly closer: string,
  ) {
    this.lines = [first];
  }

  /** Takes the next line if it can be a part of the remark. */
  add(line: SourceLine): boolean {
    const isRound = this.closer !== '"' && NEW_ROUND.test(line.folded);
    if (isRound || line.folded.trim() === '' || this.lines.length === MOST_LINES) return false;
    this.lines.push(line);
    return true;
  }

  /** The lines as one, once the last of them has closed the remark. */
  joined(): SourceLine | undefined {
    const { lines } = this;
    if (!lines[lines.length - 1].folded.includes(this.closer)) return undefined;
    const join = (key: 'text' | 'folded'): string => lines.map((line) => line[key]).join('\n');
    return { text: join('text'), folded: join('folded'), number: lines[0].number };
  }
}

/**
 * Follows a sentence about moves that were not played, such as 如改走…， or 另有两种走法：, over the
 * lines that it takes. Only in a numbered game is it safe to say that those lines are no moves.
 */
export class Digression {
  private isNumberedGame: boolean = false;
  private isOpen: boolean = false;

  continuesIn({ folded }: SourceLine): boolean {
    return this.isOpen && !NEW_ROUND.test(folded);
  }

  /** Takes note of a line that has been read. */
  follow(line: SourceLine, parts: readonly Part[]): void {
    const [first, last] = [parts.at(0), parts.at(-1)];
    if (first?.kind === 'number') this.isNumberedGame = true;
    const isWords = last?.kind === 'prose' || last?.kind === 'mention';
    if (!this.isNumberedGame || !isWords || !/[,;:、]\s*$/.test(line.folded.slice(-9))) {
      this.isOpen = false;
      return;
    }
    const sentences = line.folded.slice(-200).split('。');
    const goesOn = sentences.length === 1 && this.continuesIn(line);
    this.isOpen = goesOn || HYPOTHETICAL.test(sentences[sentences.length - 1]);
  }

  /** After a header or a position, what follows is another game. */
  reset(): void {
    this.isNumberedGame = this.isOpen = false;
  }
}

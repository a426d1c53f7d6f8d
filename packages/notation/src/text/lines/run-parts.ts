// Makes parts of moves and of the numbers and marks between them.
import { writtenMove } from '../../moves/syntax.ts';
import type { Part } from '../parts.ts';
import type { SourceLine } from './source-line.ts';
import type { Token } from './tokens.ts';
import { readCount } from './words.ts';

const PLAIN_ROUND = /^ *(\d{1,3})\. +(\S{4,5})(?: +(\S{4,5}))? *$/;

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

/** `run` is tokens of moves, numbers and marks, with nothing else between them. */
export function partsOfRun(run: readonly Token[], folded: string, line: number): Part[] {
  const parts: Part[] = [];
  let lastNumber = 0;
  /** Moves since that number. */
  let plies = 0;
  const addMove = (text: string): void => {
    parts.push({ kind: 'move', text, line });
    plies++;
  };
  const addNumber = (text: string, at: number): void => {
    const value = readCount(text);
    const isLast = at === run.length - 1;
    // After a move, a number without a dot is a score or a time, unless it fits as a move number.
    const isBare = at > 0 && /^\d+$/.test(text);
    const fits = !isLast && (plies % 2 === 0 || value === lastNumber + 1);
    const isBrokenDigits = isBare && text.length === 3 && run[at - 1].kind === 'digits';
    const isNoteNumber = at > 0 && isLast && /^[([【]/.test(text);
    if (isBrokenDigits) addMove(text);
    else if ((isBare && !fits) || isNoteNumber) parts.push({ kind: 'comment', text, line });
    else {
      parts.push({ kind: 'number', text, line, value });
      [lastNumber, plies] = [value, 0];
    }
  };
  for (const [at, { kind, start, end }] of run.entries()) {
    const text = folded.slice(start, end);
    // Before a move, ① is its number. After one, it refers to a variation or a note.
    const isCircledNumber =
      kind === 'mark' && run[0].kind === 'mark' && run[at + 1]?.kind === 'move';
    if (kind === 'move') addMove(text);
    else if (kind === 'digits') for (const digits of text.match(/.{4}/g) ?? []) addMove(digits);
    else if (kind === 'number' || isCircledNumber) addNumber(text, at);
    else if (kind === 'mark') parts.push({ kind, text, line, value: readCount(text) });
    else if (kind === 'side')
      parts.push({ kind, text, line, side: /黑|black|đen/i.test(text) ? 'black' : 'red' });
    else if (kind === 'gap' || kind === 'glyph') parts.push({ kind, text, line });
  }
  return parts;
}

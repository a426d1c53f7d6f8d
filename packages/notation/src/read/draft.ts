// What a format's reader hands over: a game as it was written, before any move is checked.
import type { Side } from '@xq/rules';
import {
  type NotationError,
  type NotationErrorCode,
  type ProblemReason,
  REASON_CODES,
} from '../errors.ts';
import { checkLimit } from '../limits.ts';
import type { WrittenMove } from '../moves/spelling.ts';
import { writtenMove } from '../moves/syntax.ts';
import type { GameRecord, GameResult } from '../record.ts';
import { findTag, RESERVED_TAGS } from '../tags.ts';
import { readResult } from './results.ts';

/** A format that can be read. `text` is moves and header lines as people paste them. */
export type InputFormat = 'pgn' | 'text' | 'json' | 'dhtmlxq' | 'xqf' | 'cbr' | 'cbl' | 'cbf';

/** Something wrong with one game. After an error its main line is cut short, or it is left out. */
export interface Problem {
  severity: 'error' | 'warning';
  code: NotationErrorCode;
  /** A finer cause, where there is one. */
  reason?: ProblemReason;
  /** The cause and the place, in English. */
  message: string;
  /** The game's number in the file, from 1. */
  game: number;
  /** In a zip, the file's name there. */
  file?: string;
  /** In a text file, from 1. */
  line?: number;
  /** The move's number, counting both sides' from 1. */
  ply?: number;
  /** The move or other text at fault, as it was written. */
  text?: string;
}

/** One game of a file. */
export interface GameEntry {
  /** From 1, in each file of a zip. */
  number: number;
  /** In a zip, the file's name there. */
  file?: string;
  format: InputFormat;
  /** As much as could be read; `undefined` if not even its starting position could. */
  record: GameRecord | undefined;
  problems: Problem[];
}

export interface DraftMove {
  text: string;
  /** `undefined` if the text is no move. */
  written: WrittenMove | undefined;
  line?: number;
  comment?: string;
  /** A lone word after the move. If the next move does not play, this word was meant as a move. */
  wordAfter?: string;
  nags?: number[];
  variations?: DraftMove[][];
}

export type Fault = Omit<Problem, 'game' | 'file'>;

/** A code, or one of this package's own reasons, which has a code. */
type Cause = NotationErrorCode | keyof typeof REASON_CODES;

export function makeFault(
  severity: Fault['severity'],
  cause: Cause,
  message: string,
  line?: number,
  text?: string,
): Fault {
  const reason = cause in REASON_CODES ? (cause as keyof typeof REASON_CODES) : undefined;
  const code = reason ? REASON_CODES[reason] : (cause as NotationErrorCode);
  return { severity, code, message, line, ...(reason && { reason }), ...(text && { text }) };
}

export function joinComments(first: string | undefined, second: string): string {
  return first ? `${first}\n${second}` : second;
}

export class Draft {
  fen: string | undefined;
  /** Whether the format's side to move means little, so that the first move decides unremarked. */
  turnIsGuess: boolean = false;
  /** Who moves first, where words say so. It counts if the position does not. */
  firstMover: Side | undefined;
  file: string | undefined;
  comment: string | undefined;
  result: GameResult = '*';
  /** Where the game begins in a text file. */
  line: number | undefined;
  /** Set when the game must not be read at all. */
  refused: boolean = false;
  readonly tags: Map<string, string> = new Map();
  /** Headers that describe the record itself, such as `Format`. */
  readonly reserved: Map<string, string> = new Map();
  readonly moves: DraftMove[] = [];
  readonly faults: Fault[] = [];
  private moveCount: number = 0;

  constructor(public format: InputFormat) {}

  /** Sets a header under any of its names. Empty ones are left out. */
  setTag(label: string, value: string): void {
    const name = findTag(label)?.pgn ?? label;
    if (value === '') return;
    if (name === 'FEN') this.fen = value;
    if (name === 'Result') this.setResult(value);
    (RESERVED_TAGS.includes(name) ? this.reserved : this.tags).set(name, value);
  }

  private setResult(value: string): void {
    const text = value.normalize('NFKC').replace(/⁄/g, '/');
    this.result = readResult(text);
    const isBlank = /^(?:[*?-]*|未知|不详|不詳|未完成?|无|unknown|none)$/i.test(text);
    if (this.result === '*' && !isBlank) this.comment = joinComments(this.comment, value);
  }

  /** A move for this game's tree. Throws past the limit. */
  newMove(text: string, line?: number): DraftMove {
    checkLimit('moves', ++this.moveCount);
    return { text, written: writtenMove(text), line };
  }

  fault(
    severity: Fault['severity'],
    cause: Cause,
    message: string,
    line?: number,
    text?: string,
  ): void {
    this.faults.push(makeFault(severity, cause, message, line, text));
  }

  /** Leaves the game out. Only the first cause is reported. */
  refuse({ code, message, reason, text }: NotationError, line?: number): void {
    const details = { ...(reason && { reason }), ...(text && { text }) };
    if (!this.refused) this.faults.push({ severity: 'error', code, message, line, ...details });
    this.refused = true;
  }
}

/** Adds an alternative to a move. */
export function addVariation(move: DraftMove, line: DraftMove[]): void {
  move.variations ??= [];
  move.variations.push(line);
}

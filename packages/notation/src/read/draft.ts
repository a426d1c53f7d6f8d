// What a format's reader hands over: a game as it was written, before any move is checked.
import type { NotationErrorCode } from '../errors.ts';
import { checkLimit } from '../limits.ts';
import type { WrittenMove } from '../moves/spelling.ts';
import { writtenMove } from '../moves/syntax.ts';
import type { GameRecord, GameResult } from '../record.ts';
import { findTag, RESERVED_TAGS } from '../tags.ts';

/** A format that can be read. `text` is moves and header lines as people paste them. */
export type InputFormat = 'pgn' | 'text' | 'json' | 'dhtmlxq' | 'xqf' | 'cbr' | 'cbl' | 'cbf';

/** Something wrong with one game. After an error its main line is cut short, or it is left out. */
export interface Problem {
  severity: 'error' | 'warning';
  code: NotationErrorCode;
  /** The cause and the place, in English. */
  message: string;
  /** The game's number in the file, from 1. */
  game: number;
  /** In a text file, from 1. */
  line?: number;
  /** The move's number, counting both sides' from 1. */
  ply?: number;
  /** The move as it was written. */
  text?: string;
}

/** One game of a file. */
export interface GameEntry {
  /** From 1. */
  number: number;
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
  nags?: number[];
  variations?: DraftMove[][];
}

export type Fault = Omit<Problem, 'game'>;

const RESULTS: [GameResult, RegExp][] = [
  ['1-0', /^(1\s*[-:]\s*0|2\s*[-:]\s*0|w|(红|紅)?(方|先)?(胜|勝)|黑方?(负|負))$/i],
  ['0-1', /^(0\s*[-:]\s*[12]|l|黑(方|先)?(胜|勝)|(红|紅)?(方|先)?(负|負))$/i],
  ['1/2-1/2', /^(1\/2(\s*-\s*1\/2)?|½-½|0\.5-0\.5|d|draw|(红|紅|黑)?先?和(棋|局)?)$/i],
];

/** The result that a header or a closing word means. */
export function readResult(text: string): GameResult {
  return RESULTS.find(([, pattern]) => pattern.test(text))?.[0] ?? '*';
}

export function joinComments(first: string | undefined, second: string): string {
  return first ? `${first}\n${second}` : second;
}

export class Draft {
  fen: string | undefined;
  /** Whether the format's side to move means little, so that the first move decides unremarked. */
  turnIsGuess: boolean = false;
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
    if (name === 'Result') this.result = readResult(value.normalize('NFKC').replace(/⁄/g, '/'));
    (RESERVED_TAGS.includes(name) ? this.reserved : this.tags).set(name, value);
  }

  /** A move for this game's tree. Throws past the limit. */
  newMove(text: string, line?: number): DraftMove {
    checkLimit('moves', ++this.moveCount);
    return { text, written: writtenMove(text), line };
  }

  fault(severity: Fault['severity'], code: Fault['code'], message: string, line?: number): void {
    this.faults.push({ severity, code, message, line });
  }

  refuse(code: Fault['code'], message: string, line?: number): void {
    if (!this.refused) this.fault('error', code, message, line);
    this.refused = true;
  }
}

/** Adds an alternative to a move. */
export function addVariation(move: DraftMove, line: DraftMove[]): void {
  move.variations ??= [];
  move.variations.push(line);
}

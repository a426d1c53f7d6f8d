/** Why a FEN was refused. The first four are faults of the text; the rest, of the position. */
export type FenErrorCode =
  | 'rank-count'
  | 'rank-length'
  | 'unknown-piece'
  | 'bad-field'
  | 'missing-king'
  | 'too-many-pieces'
  | 'unreachable-point'
  | 'kings-facing'
  | 'opponent-in-check';

/** Why a move was refused. */
export type MoveErrorCode =
  | 'bad-move-text'
  | 'no-piece'
  | 'wrong-turn'
  | 'own-piece'
  | 'wrong-pattern'
  | 'path-blocked'
  | 'horse-leg-blocked'
  | 'elephant-eye-blocked'
  | 'cannon-needs-screen'
  | 'leaves-palace'
  | 'crosses-river'
  | 'pawn-before-river'
  | 'king-in-check'
  | 'kings-facing'
  | CapCode;

/** Which cap of the `tiantian` rules a move would pass: on checks, on chases, or on both in turn. */
export type CapCode = 'too-many-checks' | 'too-many-chases' | 'too-many-attacks';

/** Why an argument that is neither a FEN nor a move was refused. */
export type ArgumentErrorCode =
  'bad-square' | 'bad-side' | 'bad-rule-set' | 'bad-depth' | 'bad-count';

const LONGEST_QUOTE = 120;

/** Any value as text, for an error's `input`. */
export function show(input: unknown): string {
  if (typeof input !== 'object' || input === null) return String(input);
  try {
    return JSON.stringify(input);
  } catch {
    return '[object]';
  }
}

export function quote(input: string): string {
  return JSON.stringify(input.length > LONGEST_QUOTE ? `${input.slice(0, LONGEST_QUOTE)}…` : input);
}

/** Every error that this package throws. Codes are stable; the wording is not. */
export class RulesError<
  Code extends string = FenErrorCode | MoveErrorCode | ArgumentErrorCode,
> extends Error {
  override name: string = 'RulesError';
  readonly code: Code;
  /** What was refused. */
  readonly input: string;
  /** The cause alone, in English, without the input. */
  readonly reason: string;

  constructor(code: Code, input: string, reason: string, heading: string) {
    super(`${heading} ${quote(input)}: ${reason}`);
    this.code = code;
    this.input = input;
    this.reason = reason;
  }
}

/** A FEN that cannot be read, or a position that cannot arise. */
export class FenError extends RulesError<FenErrorCode> {
  override name: string = 'FenError';
  /** The point at fault, where there is one. */
  readonly square: string | undefined;

  constructor(code: FenErrorCode, fen: string, reason: string, square?: string) {
    super(code, fen, reason, 'Invalid FEN');
    this.square = square;
  }
}

/** A move that cannot be read or played. */
export class MoveError extends RulesError<MoveErrorCode> {
  override name: string = 'MoveError';
  /** For a `CapCode`: how many such moves in a row are allowed. */
  declare readonly cap?: number;

  constructor(code: MoveErrorCode, move: string, reason: string) {
    super(code, move, reason, 'Illegal move');
  }
}

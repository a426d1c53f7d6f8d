import type { FenErrorCode, MoveErrorCode } from '@xq/rules';

/** Why something could not be read or written. These values are stable. */
export type NotationErrorCode =
  /** The text is no move in any notation. */
  | 'bad-move'
  /** The move is understood, but the rules forbid it. */
  | 'illegal-move'
  /** The text fits more than one legal move. */
  | 'ambiguous-move'
  /** The starting position is malformed or impossible. */
  | 'bad-position'
  /** The file is cut short, or its structure is broken. */
  | 'damaged'
  /** A version of a format, or a game other than xiangqi, that cannot be read. */
  | 'unsupported'
  /** The input is past one of `LIMITS`. */
  | 'limit'
  /** The input holds no game. */
  | 'no-game';

/** The code that goes with each of this package's own reasons. */
export const REASON_CODES = {
  'cut-short': 'damaged',
  'garbled-text': 'damaged',
  'missing-moves': 'damaged',
  'repeated-tag': 'damaged',
  'results-differ': 'damaged',
  'unclosed-bracket': 'damaged',
  'stray-variation': 'damaged',
  'unplayed-moves': 'bad-move',
  'two-notations': 'ambiguous-move',
  'missing-position': 'bad-position',
  'side-to-move': 'bad-position',
  'unreadable-diagram': 'bad-position',
  'diagram-colours': 'bad-position',
  'foreign-file': 'unsupported',
  'foreign-book': 'unsupported',
  'skipped-file': 'no-game',
} as const satisfies Record<string, NotationErrorCode>;

/**
 * A finer cause than the code, for wording a problem in another language. For an illegal move or
 * an impossible position it is the code that `@xq/rules` gives. Later releases may add more.
 */
export type ProblemReason = keyof typeof REASON_CODES | MoveErrorCode | FenErrorCode;

/** The error that this package throws for anything wrong with its input. */
export class NotationError extends Error {
  override readonly name = 'NotationError';

  constructor(
    readonly code: NotationErrorCode,
    message: string,
    /** For `ambiguous-move`, every legal reading in ICCS. Otherwise empty. */
    readonly candidates: readonly string[] = [],
    readonly reason?: ProblemReason,
    /** The move or the kind of file that the error is about. */
    readonly text?: string,
  ) {
    super(message);
  }
}

const QUOTED_LENGTH = 40;

/** A user's text as it appears in a message: short, on one line, with no control characters. */
export function quote(text: string): string {
  const shown = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, ' ')}"`;
}

import { moveName, Position } from '@xq/rules/core';
import { fold } from './fold.ts';
import { ambiguityError, legalReadings, refusal, unreadableError } from './resolve.ts';
import type { Dialect } from './spelling.ts';
import { writtenMove } from './syntax.ts';

/** Settings of `parseMove`. */
export interface ParseOptions {
  /**
   * The number of Red's back rank in coordinates and Western algebraic. When it is not given,
   * both are tried, and coordinates that are legal as ICCS are taken as ICCS.
   */
  firstRank?: 0 | 1;
}

/**
 * Reads one move in any notation and gives it in ICCS: `parseMove(START_FEN, '炮二平五')` is
 * `h2e2`. Throws a `NotationError` unless the text means exactly one legal move, and a `FenError`
 * on a bad position.
 */
export function parseMove(fen: string, text: string, options: ParseOptions = {}): string {
  const position = Position.fromFen(fen);
  const trimmed = fold(text).trim();
  const written = trimmed.length <= 20 && writtenMove(trimmed.replace(/[+#]*[!?]*$/, ''));
  if (!written) throw unreadableError(text);

  const firstRanks = options.firstRank === undefined ? ([0, 1] as const) : [options.firstRank];
  const dialects = firstRanks.map(
    (firstRank): Dialect => ({ firstRank, caseless: !written.spelling }),
  );
  const found = dialects.map((dialect) => legalReadings(position, written, dialect));
  const isIccs = written.notation === 'coordinates' && found[0].length > 0;
  const moves = [...new Set(isIccs ? found[0] : found.flat())];
  if (moves.length === 1) return moveName(moves[0]);
  if (moves.length > 1) throw ambiguityError(written.text, moves);
  throw refusal(position, written, dialects[written.text.includes('10') ? dialects.length - 1 : 0]);
}

import { moveName, Position } from '@xq/rules/core';
import { fold } from './fold.ts';
import type { Notation } from './format.ts';
import { ambiguityError, legalReadings, refusal, unreadableError } from './resolve.ts';
import { type Dialect, ICCS, VIETNAMESE } from './spelling.ts';
import { writtenMove } from './syntax.ts';
import { isOnlyVietnamese } from './vietnamese.ts';

/** Settings of `parseMove`. */
export interface ParseOptions {
  /**
   * The number of Red's back rank in coordinates and Western algebraic. When it is not given,
   * both are tried, and coordinates that are legal as ICCS are taken as ICCS.
   */
  firstRank?: 0 | 1;
  /**
   * The notation that the writer is likely to use. It settles a text such as `P2.5`, which is a
   * pawn's move in WXF and a cannon's in Vietnamese notation. By default it is WXF if that is legal.
   */
  notation?: Notation;
}

/**
 * Reads one move in any notation and gives it in ICCS: `parseMove(START_FEN, '炮二平五')` is
 * `h2e2`. Throws a `NotationError` unless the text means exactly one legal move, and a `FenError`
 * on a bad position.
 */
export function parseMove(fen: string, text: string, options: ParseOptions = {}): string {
  const position = Position.fromFen(fen);
  const trimmed = fold(text.normalize()).trim();
  const written = trimmed.length <= 30 && writtenMove(trimmed.replace(/[+#]*[!?]*$/, ''));
  if (!written) throw unreadableError(text);

  const firstRanks = options.firstRank === undefined ? ([0, 1] as const) : [options.firstRank];
  const isOpen = options.notation === undefined && /^p\d\.|^b\d-/i.test(written.text);
  const vietnamese =
    options.notation === 'vietnamese' ||
    isOnlyVietnamese(written) ||
    (isOpen &&
      legalReadings(position, written, ICCS).length === 0 &&
      legalReadings(position, written, VIETNAMESE).length > 0);
  const dialects = firstRanks.map(
    (firstRank): Dialect => ({ firstRank, caseless: !written.spelling, vietnamese }),
  );
  const found = dialects.map((dialect) => legalReadings(position, written, dialect));
  const isIccs = written.notation === 'coordinates' && found[0].length > 0;
  const moves = [...new Set(isIccs ? found[0] : found.flat())];
  if (moves.length === 1) return moveName(moves[0]);
  if (moves.length > 1) throw ambiguityError(written.text, moves);
  throw refusal(position, written, dialects[written.text.includes('10') ? dialects.length - 1 : 0]);
}

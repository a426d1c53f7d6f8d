import { fileOf, fromOf, moveOf, NO_MOVE, NOWHERE, rankOf, squareAt, toOf } from './board.ts';

const LOWER_CASE_BIT = 32;
const LETTER_A = 97;
const DIGIT_0 = 48;

/** The 90 squares, from a0 to i9, rank by rank. */
export const SQUARES: readonly number[] = Array.from({ length: 90 }, (_, index) =>
  squareAt(index % 9, Math.floor(index / 9)),
);

function readSquare(text: string, index: number): number {
  const file = (text.charCodeAt(index) | LOWER_CASE_BIT) - LETTER_A;
  const rank = text.charCodeAt(index + 1) - DIGIT_0;
  return file >= 0 && file <= 8 && rank >= 0 && rank <= 9 ? squareAt(file, rank) : NOWHERE;
}

/** The square named `h2`, or `NOWHERE` for any other text. */
export function parseSquare(text: string): number {
  return text.length === 2 ? readSquare(text, 0) : NOWHERE;
}

/** The name of a square, such as `h2`. */
export function squareName(square: number): string {
  return String.fromCharCode(LETTER_A + fileOf(square), DIGIT_0 + rankOf(square));
}

/** The integer move written `h2e2` or `H2-E2`, or `NO_MOVE`. It need not be legal. */
export function parseMove(text: string): number {
  if (text.length !== 4 && (text.length !== 5 || text[2] !== '-')) return NO_MOVE;
  const from = readSquare(text, 0);
  const to = readSquare(text, text.length - 2);
  return from === NOWHERE || to === NOWHERE ? NO_MOVE : moveOf(from, to);
}

// Listing legal moves would otherwise spend most of its time building the same strings.
const moveNames: string[][] = Array.from({ length: 256 }, () => []);

/** The ICCS text of an integer move, such as `h2e2`. */
export function moveName(move: number): string {
  const names = moveNames[fromOf(move)];
  names[toOf(move)] ??= squareName(fromOf(move)) + squareName(toOf(move));
  return names[toOf(move)];
}

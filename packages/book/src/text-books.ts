// Books kept as text: ElephantEye's `move weight FEN` lines, and opening lines in four-digit moves.
import { packCanonical, unpackPosition } from '@xq/notation/packed';
import { FenError, START_FEN } from '@xq/rules';
import { isLegalMove, moveOf, Position, parseMove, squareAt } from '@xq/rules/core';
import { Book, type StoredMove } from './book.ts';
import { BookError } from './errors.ts';
import { bytesOf, canonical, keyOf } from './keys.ts';

const WEIGHTED = /^([a-i]\d-?[a-i]\d)\s+(\d{1,9})\s+(\S+\/.*)$/i;
const DIGITS = /^\d{4}[\d\s]*$/;
const REMARK = /^(#|;|\/\/|$)/;

class TextBook extends Book {
  private readonly table: Map<string, StoredMove[]> = new Map();

  constructor(readonly format: 'eleeye-text' | 'lines') {
    super();
  }

  /** A move's entry, which it shares with its mirror image; `undefined` for an illegal move. */
  entryFor(position: Position, played: number): StoredMove | undefined {
    if (!isLegalMove(position, played)) return undefined;
    const { key, move } = canonical(position, played);
    const moves = this.table.get(key) ?? [];
    this.table.set(key, moves);
    if (!moves.some((entry) => entry.move === move)) moves.push({ move, weight: 0 });
    return moves.find((entry) => entry.move === move);
  }

  protected stored(position: Position, mirrored: boolean): StoredMove[] {
    const packed = packCanonical(position);
    const isThisOrientation = packed.symmetrical || packed.mirrored === mirrored;
    return (isThisOrientation && this.table.get(keyOf(packed.bytes))) || [];
  }

  protected *positions(): Generator<Position> {
    for (const key of this.table.keys()) yield Position.fromFen(unpackPosition(bytesOf(key)));
  }
}

/** Adds a line of move, weight and FEN. Returns what is wrong with it, if anything. */
function addWeighted(book: TextBook, line: string): string | undefined {
  const [, move, weight, fen] = WEIGHTED.exec(line) ?? [];
  if (!move) return 'expected a move, a weight and a FEN';
  try {
    const entry = book.entryFor(Position.fromFen(fen), parseMove(move));
    if (!entry) return `${move} is illegal there`;
    entry.weight = Math.max(entry.weight, Number(weight));
    return undefined;
  } catch (error) {
    if (error instanceof FenError) return error.message;
    throw error;
  }
}

/** Adds a line of four-digit moves. Returns what is wrong with it, if anything. */
function addLine(book: TextBook, line: string): string | undefined {
  const digits = line.replace(/\s/g, '');
  if (!DIGITS.test(digits) || digits.length % 4 !== 0) return 'expected moves of four digits each';
  const position = Position.fromFen(START_FEN);
  for (const text of digits.match(/.{4}/g) ?? []) {
    const [x, y, toX, toY] = [...text].map(Number);
    const move = moveOf(squareAt(x, 9 - y), squareAt(toX, 9 - toY));
    const entry = book.entryFor(position, move);
    if (!entry) return `${text} at ply ${position.ply + 1} is illegal`;
    entry.weight++;
    position.makeMove(move);
  }
  return undefined;
}

/** Gives `undefined` for a text that is neither kind. Lines above the first entry are a title. */
export function readTextBook(text: string): Book | undefined {
  const lines = text.split(/\r\n?|\n/).map((line) => line.normalize('NFKC').trim());
  const first = lines.slice(0, 100).findIndex((line) => WEIGHTED.test(line) || DIGITS.test(line));
  if (first < 0) return undefined;
  const book = new TextBook(WEIGHTED.test(lines[first]) ? 'eleeye-text' : 'lines');
  const add = book.format === 'lines' ? addLine : addWeighted;
  for (let at = first; at < lines.length; at++) {
    const fault = REMARK.test(lines[at]) ? undefined : add(book, lines[at]);
    if (fault) throw new BookError('damaged', `line ${at + 1} of the book: ${fault}`);
  }
  return book;
}

/** A book in ElephantEye's text form: a line of move, weight and FEN for each move. */
export function writeEleeyeText(book: Book): string {
  const lines: string[] = [];
  for (const { fen, moves } of book.entries()) {
    for (const { move, weight } of moves) lines.push(`${move} ${Math.max(0, weight)} ${fen}\n`);
  }
  return lines.join('');
}

import type { Piece, Side } from './types.ts';

/** A place in drawing units, from the board's top left corner. */
export interface Point {
  x: number;
  y: number;
}

export const CELL = 100;
export const MARGIN_X = 62;
export const MARGIN_Y = 82;
export const WIDTH = 8 * CELL + 2 * MARGIN_X;
export const HEIGHT = 9 * CELL + 2 * MARGIN_Y;

/** The board's width divided by its height. */
export const BOARD_ASPECT: number = WIDTH / HEIGHT;

export const FILES = 'abcdefghi';

export function isSquare(text: string): boolean {
  return /^[a-i]\d$/.test(text);
}

export function endsOf(move: string): [from: string, to: string] {
  return [move.slice(0, 2), move.slice(2)];
}

export function samePiece(a: Piece | undefined, b: Piece | undefined): boolean {
  return a?.side === b?.side && a?.role === b?.role;
}

/** Column and row as seen, from the top left. Black's view is Red's after a half turn. */
export function cellOf(square: string, orientation: Side = 'red'): [column: number, row: number] {
  const file = FILES.indexOf(square[0]);
  const rank = Number(square[1]);
  return orientation === 'red' ? [file, 9 - rank] : [8 - file, rank];
}

export function squareOf(column: number, row: number, orientation: Side = 'red'): string {
  return orientation === 'red' ? FILES[column] + (9 - row) : FILES[8 - column] + row;
}

export function pointOfCell(column: number, row: number): Point {
  return { x: MARGIN_X + column * CELL, y: MARGIN_Y + row * CELL };
}

export function pointOf(square: string, orientation?: Side): Point {
  return pointOfCell(...cellOf(square, orientation));
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** The nearest square, if it is within `reach`. */
export function squareNear(point: Point, reach: number, orientation?: Side): string | undefined {
  const column = clamp(Math.round((point.x - MARGIN_X) / CELL), 0, 8);
  const row = clamp(Math.round((point.y - MARGIN_Y) / CELL), 0, 9);
  const near = distance(point, pointOfCell(column, row)) <= reach;
  return near ? squareOf(column, row, orientation) : undefined;
}

// Gathers the lines of what may be a board drawn in characters, until it is clear whether it is one.
import type { Part } from '../parts.ts';
import { readDiagram } from './diagram.ts';
import { drawnAs } from './drawn-rows.ts';
import { type SourceLine, sourceLine } from './source-line.ts';

const BOARD_ROWS = 10;
/** Fewer rows than this are a decoration, not a board. */
const FEWEST_ROWS = 4;
const MOST_LINES = 60;

function isOnlyBars(folded: string): boolean {
  return /^[\s|│,-]*$/.test(folded);
}

export class Drawing {
  readonly lines: SourceLine[] = [];
  /** Those of the lines that hold a row of points, folded. */
  private readonly rows: string[] = [];

  /** Takes a line if it can be a part of the drawing. */
  add(line: SourceLine): boolean {
    const kind = drawnAs(line.folded);
    const isLeadingBlank = this.lines.length === 0 && line.folded.trim() === '';
    const fits = kind === 'frame' && !isLeadingBlank && this.lines.length < MOST_LINES;
    if (kind !== 'row' && !fits) return false;
    if (kind === 'row') this.rows.push(line.folded);
    this.lines.push(line);
    return true;
  }

  /** Whether the board is complete, and the line is a row that is set off from it. */
  isFollowedByNewBoard({ folded }: SourceLine): boolean {
    const isComplete = this.rows.length === BOARD_ROWS;
    const isSetOff = this.lines.at(-1)?.folded !== this.rows.at(-1);
    return isComplete && isSetOff && !isOnlyBars(folded) && drawnAs(folded) === 'row';
  }

  /** The board's rows, or `undefined` if the lines are no board. */
  boardRows(): string[] | undefined {
    const { rows } = this;
    // In a grid of boxes, a line of bars or dashes alone is an empty row. Elsewhere it joins two rows.
    const solid = rows.filter((row) => !isOnlyBars(row));
    if (rows.length === BOARD_ROWS && solid.length > 1) return rows;
    if (solid.length < FEWEST_ROWS) return undefined;
    return rows.length > BOARD_ROWS ? solid : rows;
  }
}

/** The position, or the fault, of the first board that is drawn in a comment or a JSON value. */
export function drawingIn(text: string, line: number): Part[] | undefined {
  let drawing = new Drawing();
  for (const inner of text.split('\n', 10 * MOST_LINES)) {
    if (drawing.add(sourceLine(inner, line))) continue;
    if (drawing.boardRows()) break;
    drawing = new Drawing();
  }
  const rows = drawing.boardRows();
  return rows && readDiagram(rows, line);
}

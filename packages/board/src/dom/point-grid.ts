import type { MarkedScene } from '../art/marks.ts';
import {
  CELL,
  cellOf,
  clamp,
  endsOf,
  HEIGHT,
  MARGIN_X,
  MARGIN_Y,
  squareOf,
  WIDTH,
} from '../geometry.ts';
import type { Input } from '../input.ts';
import type { BoardLabels } from '../types.ts';
import { addDiv, percent } from './elements.ts';

const ENGLISH: BoardLabels = {
  board: 'Xiangqi board',
  point: ({ square, piece, destination }) =>
    [square, piece && `${piece.side} ${piece.role}`, destination && 'possible move']
      .filter(Boolean)
      .join(', '),
};

const STEPS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-8, 0],
  End: [8, 0],
  PageUp: [0, -9],
  PageDown: [0, 9],
};

/** The ninety points as a grid with one tab stop, for keyboards, screen readers and tests. */
export class PointGrid {
  private readonly element: HTMLElement;
  private readonly cells: HTMLElement[] = [];
  private readonly input: Input;
  /** Starts on the near king's point. */
  private cursor = 9 * 9 + 4;

  constructor(parent: Element, input: Input, redraw: () => void) {
    this.input = input;
    const inset = `${percent(MARGIN_Y - CELL / 2, HEIGHT)} ${percent(MARGIN_X - CELL / 2, WIDTH)}`;
    this.element = addDiv(
      parent,
      { position: 'absolute', inset, zIndex: '4', direction: 'ltr' },
      'grid',
    );
    for (let row = 0; row < 10; row++) {
      const line = addDiv(this.element, { display: 'flex', height: '10%' }, 'row');
      for (let column = 0; column < 9; column++) {
        this.cells.push(addDiv(line, { flex: '1', borderRadius: '50%' }, 'gridcell'));
      }
    }
    this.element.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.handleKey(event.key)) return;
      event.preventDefault();
      redraw();
    });
    this.element.addEventListener('focusin', ({ target }) => {
      this.cursor = this.cells.indexOf(target as HTMLElement);
      ring(target as HTMLElement, true);
      redraw();
    });
    this.element.addEventListener('focusout', ({ target }) => ring(target as HTMLElement, false));
  }

  focus(): void {
    this.cells[this.cursor].focus();
  }

  show(scene: MarkedScene, labels: BoardLabels = ENGLISH): void {
    setAttribute(this.element, 'aria-label', labels.board);
    const marks = Object.entries({
      selected: [scene.selected],
      destination: scene.destinations ?? [],
      last: endsOf(scene.lastMove ?? ''),
      check: [scene.check],
      premove: endsOf(scene.premove ?? ''),
    });
    for (const [index, cell] of this.cells.entries()) {
      const square = this.squareAt(index);
      const piece = scene.pieces?.get(square);
      const names = marks.filter(([, squares]) => squares.includes(square)).map(([name]) => name);
      const selected = names.includes('selected');
      const destination = names.includes('destination');
      setAttribute(cell, 'data-square', square);
      setAttribute(cell, 'data-piece', piece && `${piece.side} ${piece.role}`);
      setAttribute(cell, 'data-marks', names.join(' '));
      setAttribute(cell, 'aria-label', labels.point({ square, piece, selected, destination }));
      setAttribute(cell, 'aria-selected', selected ? 'true' : undefined);
      setAttribute(cell, 'tabindex', index === this.cursor ? '0' : '-1');
      cell.style.cursor = destination || this.input.canPickUp(square) ? 'pointer' : '';
    }
  }

  private squareAt(index: number): string {
    return squareOf(index % 9, Math.floor(index / 9), this.input.options.orientation);
  }

  private handleKey(key: string): boolean {
    const square = this.squareAt(this.cursor);
    if (key === 'Escape') return this.input.cancel();
    if (key === 'Enter' || key === ' ') this.input.activate(square);
    else if (key === 'Delete' || key === 'Backspace') this.input.remove(square);
    else if (key in STEPS) {
      const [column, row] = cellOf(square, this.input.options.orientation);
      const [columns, rows] = STEPS[key];
      this.cursor = clamp(row + rows, 0, 9) * 9 + clamp(column + columns, 0, 8);
      this.focus();
    } else return false;
    return true;
  }
}

/** Two tones, so that the cursor shows on every board and piece. */
function ring(cell: HTMLElement, on: boolean): void {
  cell.style.outline = on ? '3px solid #0b4fd0' : '';
  cell.style.outlineOffset = '0';
  cell.style.boxShadow = on ? '0 0 0 5px #fff' : '';
}

/** Skips an unchanged value, which a screen reader would announce again. */
function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

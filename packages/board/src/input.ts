import { distance, type Point, samePiece, squareNear } from './geometry.ts';
import type { Arrow, BoardOptions, Piece } from './types.ts';

/** A tap must land close to a piece; a drop goes to the nearest point anywhere on the grid. */
const TAP_REACH = 54;
const DROP_REACH = 72;
/** A press that moves less than this, in drawing units, is a tap and not a drag. */
const DRAG_THRESHOLD = 18;

/** A press that has not been released. */
interface Gesture {
  from: string;
  start: Point;
  point: Point;
  dragged: boolean;
  /** A second tap on the selected piece deselects it. */
  wasSelected: boolean;
  /** Set when the gesture draws an arrow. */
  color?: Arrow['color'];
}

/** Turns presses, drags and keys into selections and moves. It touches no DOM. */
export class Input {
  options: BoardOptions = {};
  selected: string | undefined;
  private gesture: Gesture | undefined;

  /** Takes new options, and deselects a piece that is gone or may no longer be moved. */
  configure(changes: BoardOptions): void {
    const before = this.options;
    this.options = { ...before, ...changes };
    // A copy, so that a caller may change its own map and set it again.
    if (changes.pieces) this.options.pieces = new Map(changes.pieces);
    const lost = (square: string): boolean =>
      !samePiece(before.pieces?.get(square), this.pieceAt(square)) || !this.canPickUp(square);
    const modeChanged = this.isDrawing(before) !== this.isDrawing();
    if (before.orientation !== this.options.orientation) this.gesture = undefined;
    if (this.gesture && !this.gesture.color && this.selected && lost(this.gesture.from)) {
      this.gesture = undefined;
    }
    if (this.selected && (modeChanged || (!this.isDrawing() && lost(this.selected)))) {
      this.select(undefined);
    }
  }

  select(square: string | undefined): void {
    const next = square && (this.isDrawing() || this.canPickUp(square)) ? square : undefined;
    if (next === this.selected) return;
    this.selected = next;
    this.options.onSelect?.(next);
  }

  /** The points to mark for the selected piece. */
  destinations(): readonly string[] {
    const { selected, options } = this;
    if (!selected || options.onEdit || this.isDrawing()) return [];
    if (this.isPremoving()) return options.premoveTargets?.(selected) ?? [];
    return (options.legalMoves ?? [])
      .filter((move) => move.startsWith(selected))
      .map((move) => move.slice(2));
  }

  /** The piece being dragged, and the point that it would land on. */
  drag(): { from: string; point: Point; over?: string } | undefined {
    const { gesture } = this;
    if (!gesture?.dragged || gesture.color || gesture.from !== this.selected) return undefined;
    return { from: gesture.from, point: gesture.point, over: this.dropSquare(gesture.point) };
  }

  /** The arrow being drawn. */
  sketch(): Arrow | undefined {
    const { gesture } = this;
    const to = gesture?.color && this.dropSquare(gesture.point);
    return gesture && to ? { from: gesture.from, to, color: gesture.color } : undefined;
  }

  canPickUp(square: string): boolean {
    const { movable, turn = 'red', onEdit } = this.options;
    const side = this.pieceAt(square)?.side;
    if (!side || onEdit) return side !== undefined;
    if (side === turn) return movable === side || movable === 'both';
    return movable === side && this.isPremoving();
  }

  /** `secondary` is the right button; `color` is for an arrow, should the press draw one. */
  press(point: Point, secondary = false, color: Arrow['color'] = 'green'): void {
    const from = squareNear(point, TAP_REACH, this.options.orientation);
    const busy = this.selected ?? this.options.premove;
    const gesture = from && {
      from,
      start: point,
      point,
      dragged: false,
      wasSelected: from === this.selected,
    };
    if (secondary && busy) this.cancel();
    else if (!gesture) return;
    else if (secondary || this.isDrawing()) {
      if (this.options.onDraw) this.gesture = { ...gesture, color };
    } else if (this.canPickUp(gesture.from)) {
      this.cancelPremove();
      this.gesture = gesture;
      this.select(gesture.from);
    } else this.activate(gesture.from);
  }

  move(point: Point): void {
    if (!this.gesture) return;
    this.gesture.point = point;
    this.gesture.dragged ||= distance(point, this.gesture.start) > DRAG_THRESHOLD;
  }

  release(point: Point): void {
    this.move(point);
    const { gesture } = this;
    const arrow = this.sketch();
    this.gesture = undefined;
    if (arrow) this.options.onDraw?.(arrow);
    if (!gesture || gesture.color || gesture.from !== this.selected) return;
    const to = gesture.dragged ? this.dropSquare(point) : gesture.from;
    if (to === undefined) this.remove(gesture.from);
    else if (to !== gesture.from) this.attempt(gesture.from, to);
    else if (gesture.dragged) return;
    else if (this.options.onEdit && this.options.brush) this.activate(to);
    else if (gesture.wasSelected) this.select(undefined);
  }

  /** A whole tap on a point, or Enter. */
  activate(square: string): void {
    const { selected } = this;
    const { onEdit, brush, onDraw } = this.options;
    this.cancelPremove();
    if (this.isDrawing()) {
      this.select(selected ? undefined : square);
      if (selected) onDraw?.({ from: selected, to: square, color: 'green' });
    } else if (onEdit && brush) {
      const clears = brush === 'erase' || samePiece(brush, this.pieceAt(square));
      this.edit(this.changed([square, clears ? undefined : brush]));
    } else if (square === selected) this.select(undefined);
    else if (this.canPickUp(square)) this.select(square);
    else if (selected) this.attempt(selected, square);
  }

  /** Takes a piece off an editor's board. Elsewhere it only clears the selection. */
  remove(square: string): void {
    if (this.options.onEdit && this.pieceAt(square)) this.edit(this.changed([square, undefined]));
    else this.select(undefined);
  }

  /** Drops the gesture, the selection and the premove. Says whether there was any. */
  cancel(): boolean {
    const busy = Boolean(this.gesture ?? this.selected ?? this.options.premove);
    this.abandon();
    this.select(undefined);
    this.cancelPremove();
    return busy;
  }

  /** Ends a gesture that the system took over, as if it had not moved. */
  abandon(): void {
    this.gesture = undefined;
  }

  private attempt(from: string, to: string): void {
    const { options } = this;
    const move = from + to;
    const pieces = this.changed([from, undefined], [to, this.pieceAt(from)]);
    this.select(undefined);
    if (options.onEdit) this.edit(pieces);
    else if (this.isPremoving()) {
      if (options.premoveTargets?.(from).includes(to) ?? true) options.onPremove?.(move);
    } else if (options.legalMoves?.includes(move)) {
      this.configure({ pieces });
      options.onMove?.(move);
    } else options.onRefuse?.(move);
  }

  private edit(pieces: Map<string, Piece>): void {
    this.select(undefined);
    this.configure({ pieces });
    this.options.onEdit?.(pieces);
  }

  private changed(...changes: [string, Piece | undefined][]): Map<string, Piece> {
    const pieces = new Map(this.options.pieces);
    for (const [square, piece] of changes) {
      if (piece) pieces.set(square, piece);
      else pieces.delete(square);
    }
    return pieces;
  }

  private cancelPremove(): void {
    if (!this.options.premove) return;
    this.options = { ...this.options, premove: undefined };
    this.options.onPremove?.(undefined);
  }

  private isPremoving(): boolean {
    const { onPremove, movable, turn = 'red' } = this.options;
    return onPremove !== undefined && movable === (turn === 'red' ? 'black' : 'red');
  }

  private isDrawing({ drawing, onDraw }: BoardOptions = this.options): boolean {
    return Boolean(drawing && onDraw);
  }

  private pieceAt(square: string): Piece | undefined {
    return this.options.pieces?.get(square);
  }

  private dropSquare(point: Point): string | undefined {
    return squareNear(point, DROP_REACH, this.options.orientation);
  }
}

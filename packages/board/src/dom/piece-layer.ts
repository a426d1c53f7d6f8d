import { tag } from '../art/markup.ts';
import { pieceId } from '../art/pieces.ts';
import { isSquare, type Point, pointOf } from '../geometry.ts';
import { findOrigins } from '../origins.ts';
import type { Piece, Scene } from '../types.ts';
import { addDiv, addPointLayer, FILL, transformTo } from './elements.ts';

const HELD_SCALE = 1.18;
const EASING = 'cubic-bezier(.3,.1,.2,1)';

interface PieceView {
  element: SVGSVGElement;
  transform?: string;
  animation?: Animation;
}

/** Each piece keeps one element for as long as it is on the board, so that nothing flickers. */
export class PieceLayer {
  private readonly element: HTMLElement;
  private readonly id: string;
  private pieces: ReadonlyMap<string, Piece> = new Map();
  private views = new Map<string, PieceView>();

  constructor(parent: Element, id: string) {
    this.element = addDiv(parent, { ...FILL, pointerEvents: 'none' });
    this.id = id;
  }

  show(scene: Scene, held: { from: string; point: Point } | undefined, duration: number): void {
    this.reconcile(
      new Map([...(scene.pieces ?? [])].filter(([square]) => isSquare(square))),
      duration,
    );
    for (const [square, view] of this.views) {
      if (square === held?.from) this.hold(held);
      else place(view, transformTo(pointOf(square, scene.orientation)), duration);
    }
  }

  /** Follows the pointer. Only a transform changes, so the browser paints nothing. */
  hold({ from, point }: { from: string; point: Point }): void {
    const view = this.views.get(from);
    if (!view) return;
    view.animation?.cancel();
    view.transform = transformTo(point, HELD_SCALE);
    Object.assign(view.element.style, {
      transform: view.transform,
      zIndex: '3',
      willChange: 'transform',
    });
  }

  private reconcile(pieces: Map<string, Piece>, duration: number): void {
    const origins = findOrigins(this.pieces, pieces);
    const left = this.views;
    this.views = new Map();
    for (const [square, piece] of pieces) {
      const origin = origins.get(square) ?? '';
      this.views.set(square, left.get(origin) ?? this.add(piece));
      left.delete(origin);
    }
    for (const { element } of left.values()) {
      if (!duration) element.remove();
      else {
        // A captured piece stays until the capturing piece has nearly arrived.
        const fade = element.animate({ opacity: [1, 1, 0] }, { duration, fill: 'forwards' });
        fade.onfinish = () => element.remove();
      }
    }
    this.pieces = pieces;
  }

  private add(piece: Piece): PieceView {
    const layer = addPointLayer(this.element);
    layer.draw(tag('use', { href: `#${pieceId(this.id, piece)}` }));
    return { element: layer.element };
  }
}

function place(view: PieceView, transform: string, duration: number): void {
  if (view.transform === transform) return;
  const { element } = view;
  const isMoving = view.animation?.playState === 'running';
  const from = isMoving ? getComputedStyle(element).transform : view.transform;
  const settle = (): void => void Object.assign(element.style, { zIndex: '', willChange: '' });
  view.animation?.cancel();
  view.transform = transform;
  element.style.transform = transform;
  if (from && duration) {
    element.style.zIndex = '1';
    view.animation = element.animate(
      { transform: [from, transform] },
      { duration, easing: EASING },
    );
    view.animation.onfinish = settle;
  } else settle();
}

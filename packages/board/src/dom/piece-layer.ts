import { tag } from '../art/markup.ts';
import { pieceId } from '../art/pieces.ts';
import { isSquare, type Point, pointOf } from '../geometry.ts';
import { findOrigins } from '../journeys.ts';
import type { Piece, Scene } from '../types.ts';
import { addDiv, addToken, FILL, transformTo } from './elements.ts';

const HELD_SCALE = 1.18;
const EASING = 'cubic-bezier(.3,.1,.2,1)';

interface Token {
  element: SVGSVGElement;
  transform?: string;
  glide?: Animation;
}

/** One element a piece, kept for as long as the piece is on the board, so that nothing flickers. */
export class PieceLayer {
  private readonly element: HTMLElement;
  private readonly id: string;
  private pieces: ReadonlyMap<string, Piece> = new Map();
  private tokens = new Map<string, Token>();

  constructor(parent: Element, id: string) {
    this.element = addDiv(parent, { ...FILL, pointerEvents: 'none' });
    this.id = id;
  }

  show(scene: Scene, held: { from: string; point: Point } | undefined, duration: number): void {
    this.reconcile(
      new Map([...(scene.pieces ?? [])].filter(([square]) => isSquare(square))),
      duration,
    );
    for (const [square, token] of this.tokens) {
      if (square === held?.from) this.hold(held);
      else place(token, transformTo(pointOf(square, scene.orientation)), duration);
    }
  }

  /** Follows the pointer. Only a transform changes, so the browser paints nothing. */
  hold({ from, point }: { from: string; point: Point }): void {
    const token = this.tokens.get(from);
    if (!token) return;
    token.glide?.cancel();
    token.transform = transformTo(point, HELD_SCALE);
    Object.assign(token.element.style, {
      transform: token.transform,
      zIndex: '3',
      willChange: 'transform',
    });
  }

  private reconcile(pieces: Map<string, Piece>, duration: number): void {
    const origins = findOrigins(this.pieces, pieces);
    const left = this.tokens;
    this.tokens = new Map();
    for (const [square, piece] of pieces) {
      const origin = origins.get(square) ?? '';
      this.tokens.set(square, left.get(origin) ?? this.add(piece));
      left.delete(origin);
    }
    for (const { element } of left.values()) {
      if (!duration) element.remove();
      else {
        // A captured piece stays until its captor is nearly there.
        const fade = element.animate({ opacity: [1, 1, 0] }, { duration, fill: 'forwards' });
        fade.onfinish = () => element.remove();
      }
    }
    this.pieces = pieces;
  }

  private add(piece: Piece): Token {
    const layer = addToken(this.element);
    layer.draw(tag('use', { href: `#${pieceId(this.id, piece)}` }));
    return { element: layer.element };
  }
}

function place(token: Token, transform: string, duration: number): void {
  if (token.transform === transform) return;
  const { element } = token;
  const gliding = token.glide?.playState === 'running';
  const from = gliding ? getComputedStyle(element).transform : token.transform;
  const settle = (): void => void Object.assign(element.style, { zIndex: '', willChange: '' });
  token.glide?.cancel();
  token.transform = transform;
  element.style.transform = transform;
  if (from && duration) {
    element.style.zIndex = '1';
    token.glide = element.animate({ transform: [from, transform] }, { duration, easing: EASING });
    token.glide.onfinish = settle;
  } else settle();
}

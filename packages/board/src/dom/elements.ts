import { SVG_NAMESPACE } from '../art/markup.ts';
import { HEIGHT, type Point, WIDTH } from '../geometry.ts';

// Styles go through the CSS object model, which a strict Content-Security-Policy allows.
export type Style = Partial<CSSStyleDeclaration>;

export const FILL: Style = {
  position: 'absolute',
  left: '0',
  top: '0',
  width: '100%',
  height: '100%',
};

/** The side of the box around a piece and its shadow, in drawing units. */
const PIECE_BOX = 120;

export function percent(part: number, whole: number): string {
  return `${(100 * part) / whole}%`;
}

export function addDiv(parent: Element, style: Style, role?: string): HTMLDivElement {
  const div = parent.appendChild(parent.ownerDocument.createElement('div'));
  Object.assign(div.style, style);
  if (role) div.setAttribute('role', role);
  return div;
}

/** An SVG element that is rewritten only when its markup changes. */
export class Layer {
  readonly element: SVGSVGElement;
  private markup = '';

  constructor(parent: Element, style: Style = {}, viewBox = `0 0 ${WIDTH} ${HEIGHT}`) {
    this.element = parent.appendChild(parent.ownerDocument.createElementNS(SVG_NAMESPACE, 'svg'));
    this.element.setAttribute('viewBox', viewBox);
    this.element.setAttribute('aria-hidden', 'true');
    Object.assign(this.element.style, FILL, { pointerEvents: 'none', overflow: 'visible' }, style);
  }

  draw(markup: string): void {
    if (markup !== this.markup) this.element.innerHTML = markup;
    this.markup = markup;
  }
}

/** A small layer, to be put on a point by `transformTo`. */
export function addPointLayer(parent: Element, style: Style = {}): Layer {
  const size = { width: percent(PIECE_BOX, WIDTH), height: percent(PIECE_BOX, HEIGHT) };
  return new Layer(
    parent,
    { ...size, ...style },
    `${-PIECE_BOX / 2} ${-PIECE_BOX / 2} ${PIECE_BOX} ${PIECE_BOX}`,
  );
}

/** In percentages of the layer, so that it is right at every size of board. */
export function transformTo({ x, y }: Point, scale = 1): string {
  return `translate(${percent(x - PIECE_BOX / 2, PIECE_BOX)},${percent(y - PIECE_BOX / 2, PIECE_BOX)}) scale(${scale})`;
}

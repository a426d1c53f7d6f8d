import { HEIGHT, type Point, WIDTH } from '../geometry.ts';
import type { Input } from '../input.ts';
import type { Arrow } from '../types.ts';

const RIGHT_BUTTON = 2;

function colorOf({ shiftKey, altKey }: PointerEvent): Arrow['color'] {
  if (shiftKey) return altKey ? 'yellow' : 'red';
  return altKey ? 'blue' : 'green';
}

/** Passes one pointer at a time to `input`. */
export function bindPointer(
  root: HTMLElement,
  input: Input,
  redraw: () => void,
  redrawDrag: () => void,
): void {
  let active: number | undefined;
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const box = root.getBoundingClientRect();
    return {
      x: ((clientX - box.left) / box.width) * WIDTH,
      y: ((clientY - box.top) / box.height) * HEIGHT,
    };
  };
  const end = (event: PointerEvent): void => {
    if (event.pointerId !== active) return;
    active = undefined;
    if (event.type === 'pointerup') input.release(pointOf(event));
    else input.abandon();
    redraw();
  };

  root.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || (event.button !== 0 && event.button !== RIGHT_BUTTON)) return;
    active = event.pointerId;
    if (event.isTrusted) root.setPointerCapture(active);
    input.press(pointOf(event), event.button === RIGHT_BUTTON, colorOf(event));
    redraw();
  });
  root.addEventListener('pointermove', (event) => {
    if (event.pointerId !== active) return;
    input.move(pointOf(event));
    redrawDrag();
  });
  root.addEventListener('pointerup', end);
  root.addEventListener('pointercancel', end);
  root.addEventListener('mousedown', (event) => {
    // The points take focus only from the keyboard, so that arrow keys stay with the page.
    event.preventDefault();
    (root.ownerDocument.activeElement as HTMLElement | null)?.blur();
  });
  root.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    // A right click in the middle of a drag sends no pointerdown of its own.
    if (event.button === RIGHT_BUTTON && input.drag() && input.cancel()) redraw();
  });
  root.addEventListener('click', ({ detail, target, pointerType }) => {
    // Assistive technology clicks without a pointer.
    const square = (target as HTMLElement).dataset.square;
    if (detail !== 0 || pointerType || !square) return;
    input.activate(square);
    redraw();
  });
}

import type { Arrow } from './types.ts';

/** Adds an arrow to a list, recolours the one in its place, or removes it when drawn again. */
export function toggleArrow(arrows: readonly Arrow[], arrow: Arrow): Arrow[] {
  const old = arrows.find(({ from, to }) => from === arrow.from && to === arrow.to);
  const others = arrows.filter((other) => other !== old);
  return old && (old.color ?? 'green') === (arrow.color ?? 'green') ? others : [...others, arrow];
}

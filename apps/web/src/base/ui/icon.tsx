import type { VNode } from 'preact';
import { ICONS } from './icons.ts';

/** The name of a shared icon, or a stroked path on a 24 × 24 grid. */
export type IconShape = keyof typeof ICONS | `M${string}`;

export function Icon({ shape }: { shape: IconShape }): VNode {
  const shared: Record<string, string | undefined> = ICONS;
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shared[shape] ?? shape} />
    </svg>
  );
}

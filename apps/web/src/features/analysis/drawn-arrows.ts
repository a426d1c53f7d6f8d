// Arrows live in a move's comment as `[%cal Gh2e2,Rb9c7]`, as in chess, so they survive any export.
import type { Arrow } from '@xq/board';

const COLORS = { G: 'green', R: 'red', B: 'blue', Y: 'yellow' } as const;
const COMMAND = / ?\[%cal ([\w,]*)\]/g;

export function splitComment(comment: string = ''): { text: string; arrows: Arrow[] } {
  const commands = comment.match(COMMAND)?.join() ?? '';
  const items = commands.matchAll(/([GRBY])([a-i]\d)([a-i]\d)/g);
  const arrows = [...items].map(([, color, from, to]) => ({
    from,
    to,
    color: COLORS[color as keyof typeof COLORS],
  }));
  return { text: comment.replace(COMMAND, ''), arrows };
}

export function joinComment(text: string, arrows: readonly Arrow[]): string {
  const items = arrows.map(({ from, to, color = 'green' }) => color[0].toUpperCase() + from + to);
  return [text, items.length > 0 && `[%cal ${items.join()}]`].filter(Boolean).join(' ');
}

import type { Setup } from '@xq/rules';

/** `5.` for Red's fifth move and `5…` for Black's. The first move from `start` is ply 0. */
export function moveNumberAt(start: Setup, ply: number): string {
  const index = ply + (start.turn === 'black' ? 1 : 0);
  return `${start.moveNumber + (index >> 1)}${index % 2 === 0 ? '.' : '…'}`;
}

import { distance, pointOf, samePiece } from './geometry.ts';
import type { Piece } from './types.ts';

type Pieces = ReadonlyMap<string, Piece>;

/** Where each piece of `after` stood in `before`: on its own point, or the nearest that a like piece has left. */
export function findOrigins(before: Pieces, after: Pieces): Map<string, string> {
  const origins = new Map<string, string>();
  const candidates: [length: number, from: string, to: string][] = [];
  for (const [to, piece] of after) {
    for (const [from, old] of before) {
      if (samePiece(piece, old)) candidates.push([distance(pointOf(from), pointOf(to)), from, to]);
    }
  }
  const taken = new Set<string>();
  for (const [, from, to] of candidates.sort((a, b) => a[0] - b[0])) {
    if (origins.has(to) || taken.has(from)) continue;
    origins.set(to, from);
    taken.add(from);
  }
  return origins;
}

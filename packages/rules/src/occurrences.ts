import type { Position } from './core/position.ts';

/** Calls `look` with the position as it was at an earlier ply, and then restores it. */
export function atPly<Result>(position: Position, ply: number, look: () => Result): Result {
  const end = position.ply;
  while (position.ply > ply) position.unmakeMove();
  const result = look();
  while (position.ply < end) position.makeMove(position.moveAt(position.ply));
  return result;
}

/** Finds a position's earlier occurrences in constant time, however long the game is. */
export class Occurrences {
  private readonly position: Position;
  private readonly latestByKey: Map<number, number> = new Map();
  // By ply: the position's key, and its previous occurrence or -1.
  private readonly keys: number[] = [];
  private readonly previous: number[] = [];

  constructor(position: Position) {
    this.position = position;
  }

  /** Forgets the positions after the current one. */
  truncate(): void {
    for (const key of this.keys.splice(this.position.ply + 1).reverse()) {
      const previous = this.previous.pop() ?? -1;
      if (previous < 0) this.latestByKey.delete(key);
      else this.latestByKey.set(key, previous);
    }
  }

  /** Where the position of `ply` stood so many `times` before, or -1. */
  before(ply: number, times: number = 1): number {
    this.catchUp();
    let earlier = ply;
    for (let left = times; left > 0 && earlier >= 0; left--) earlier = this.previous[earlier];
    return earlier;
  }

  /** Positions are indexed only when asked for, so that walking a tree costs nothing extra. */
  private catchUp(): void {
    const { position, keys, latestByKey } = this;
    const end = position.ply;
    while (position.ply > keys.length) position.unmakeMove();
    while (keys.length <= end) {
      if (position.ply < keys.length) position.makeMove(position.moveAt(position.ply));
      // As much of the key as a double holds exactly.
      const key = (position.keyHigh >> 7) * 2 ** 30 + position.keyLow;
      keys.push(key);
      this.previous.push(latestByKey.get(key) ?? -1);
      latestByKey.set(key, position.ply);
    }
  }
}

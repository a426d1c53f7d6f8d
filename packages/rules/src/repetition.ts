import type { Arbiter } from './core/arbiter.ts';
import { BLACK, kingOf, RED, SLOTS } from './core/board.ts';
import { squareName } from './core/iccs.ts';
import { ALLOWED, DRAWN, PERPETUAL_CHECK } from './core/judge.ts';
import type { Position } from './core/position.ts';
import type { Offence, Outcome, PlacedPiece } from './outcome.ts';
import { pieceOf, SIDES } from './pieces.ts';

/** Finds a position's earlier occurrences in constant time, however long the game is. */
export class Occurrences {
  private readonly pliesByKey: Map<number, number[]> = new Map();
  /** By ply: the list in `pliesByKey` that holds it. */
  private readonly lists: number[][] = [];

  /** Records the position at the next ply. */
  push({ keyLow, keyHigh }: Position): void {
    // As much of the key as a double holds exactly.
    const key = (keyHigh >> 7) * 2 ** 30 + keyLow;
    const earlier = this.pliesByKey.get(key);
    // Most positions occur once, and pushing onto an empty array would reserve 17 places.
    const plies = earlier ?? [this.lists.length];
    if (earlier) earlier.push(this.lists.length);
    else this.pliesByKey.set(key, plies);
    this.lists.push(plies);
  }

  /** Forgets the positions after a ply. */
  truncate(ply: number): void {
    while (this.lists.length > ply + 1) this.lists.pop()?.pop();
  }

  /** The first of the current position's latest three occurrences, if it has had three. */
  thirdLast(position: Position): number | undefined {
    // Positions are indexed only when asked for, so that walking a tree costs nothing extra.
    const end = position.ply;
    if (this.lists.length <= end) {
      while (position.ply > this.lists.length) position.unmakeMove();
      this.push(position);
      while (position.ply < end) {
        position.makeMove(position.moveAt(position.ply));
        this.push(position);
      }
    }
    return this.lists[end].at(-3);
  }
}

function placedPiece(position: Position, id: number): PlacedPiece {
  return { ...pieceOf(id), square: squareName(position.squares[id]) };
}

function idsIn(side: number, pieces: number): number[] {
  return Array.from({ length: SLOTS }, (_, slot) => kingOf(side) + slot).filter(
    (_, slot) => (pieces >> slot) & 1,
  );
}

/** The ruling on the moves since ply `first`, with its explanation. */
export function ruleOnRepetition(position: Position, first: number, arbiter: Arbiter): Outcome {
  const loser = arbiter.judge(position, first);
  // The winner's grade is left out. Under perpetual check, any attack that it has looks like a
  // chase, because each check suspends the attack and each escape renews it.
  const offences = (loser === DRAWN ? [RED, BLACK] : [loser])
    .filter((side) => arbiter.grades[side] !== ALLOWED)
    .map(
      (side): Offence => ({
        side: SIDES[side],
        kind: arbiter.grades[side] === PERPETUAL_CHECK ? 'perpetual-check' : 'perpetual-chase',
        firstPly: first + 1,
        lastPly: position.ply,
        chases: idsIn(side ^ 1, arbiter.victims[side]).map((victim) => ({
          victim: placedPiece(position, victim),
          by: idsIn(side, arbiter.chasers[victim]).map((id) => placedPiece(position, id)),
        })),
      }),
    );
  if (loser !== DRAWN) return { winner: SIDES[loser ^ 1], reason: offences[0].kind, offences };
  return { winner: null, reason: 'repetition', ...(offences.length > 0 && { offences }) };
}

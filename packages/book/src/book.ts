import type { Game } from '@xq/rules';
import { isLegalMove, mirrorMove, moveName, Position, parseMove } from '@xq/rules/core';

/** How the games with a move ended, for the side that played it. */
export interface Results {
  wins: number;
  draws: number;
  losses: number;
}

/** A move of a book. Only books in our own format have its results. */
export interface BookMove extends Partial<Results> {
  /** In ICCS. */
  move: string;
  weight: number;
}

/** A position of a book with its moves. It stands for its mirror image too. */
export interface BookEntry {
  fen: string;
  moves: BookMove[];
}

/** The kinds of file that open as a book. */
export type BookFormat = 'xq' | 'eleeye' | 'eleeye-text' | 'lines';

/** As a `BookMove`, with the integer move of `@xq/rules/core`. */
export type StoredMove = Omit<BookMove, 'move'> & { move: number };

export function weightOf({ wins, draws, losses }: Results): number {
  return 3 * wins + draws - losses;
}

export function mirrorIf(mirrored: boolean, move: number): number {
  return mirrored ? mirrorMove(move) : move;
}

/** An opening book of any format. */
export abstract class Book {
  abstract readonly format: BookFormat;

  /** The legal book moves of a position, heaviest first. Throws a `FenError` on a bad FEN. */
  moves(fen: string): BookMove[] {
    return this.movesAt(Position.fromFen(fen));
  }

  /** A move at random by weight, if the book has one that repeats no position of the game. */
  choose(game: Game, random: () => number = Math.random): string | undefined {
    const position = Position.fromFen(game.startFen);
    for (const move of game.history()) position.makeMove(parseMove(move));
    const candidates = this.movesAt(position).filter(({ move, weight }) => {
      position.makeMove(parseMove(move));
      const repeats = position.previousOccurrence(position.ply) >= 0;
      position.unmakeMove();
      return weight > 0 && !repeats;
    });
    let remaining = random() * candidates.reduce((sum, { weight }) => sum + weight, 0);
    for (const { move, weight } of candidates) {
      remaining -= weight;
      if (remaining < 0) return move;
    }
    return candidates.at(-1)?.move;
  }

  /** Every position that has moves. Throws a `BookError` for `eleeye`, which stores only keys. */
  *entries(): Generator<BookEntry> {
    for (const position of this.positions()) {
      yield { fen: position.fen(), moves: this.movesAt(position) };
    }
  }

  /** @internal What is stored for a position or for its mirror image, as it is stored. */
  protected abstract stored(position: Position, mirrored: boolean): readonly StoredMove[];

  /** @internal */
  protected abstract positions(): Iterable<Position>;

  private movesAt(position: Position): BookMove[] {
    const found = new Map<number, BookMove>();
    // A symmetrical position is found both ways, which gives both wings' moves.
    for (const mirrored of [false, true]) {
      for (const entry of this.stored(position, mirrored)) {
        const move = mirrorIf(mirrored, entry.move);
        if (found.has(move) || !isLegalMove(position, move)) continue;
        found.set(move, { ...entry, move: moveName(move) });
      }
    }
    return [...found.values()].sort((a, b) => b.weight - a.weight || (a.move < b.move ? -1 : 1));
  }
}

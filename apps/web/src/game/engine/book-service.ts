import { type Book, type BookMove, openBook } from '@xq/book';
import { mastersBook } from '@xq/book/masters';
import { nameOpening } from '@xq/book/openings';
import { Game } from '@xq/rules';

let ownBook: Book | undefined;

/** What the page asks of the books. Everything that goes in and out can cross to a worker. */
export const bookService = {
  name: nameOpening,
  /** The computer always plays from the masters' book. */
  choose(fen: string, moves: readonly string[]): string | undefined {
    const game = new Game(fen);
    for (const move of moves) game.play(move);
    return mastersBook().choose(game);
  },
  moves: (fen: string): BookMove[] => (ownBook ?? mastersBook()).moves(fen),
  /** Without bytes, goes back to the masters' book. */
  open(bytes?: Uint8Array): void {
    ownBook = bytes && openBook(bytes);
  },
};

export interface BookCall {
  id: number;
  method: keyof typeof bookService;
  values: unknown[];
}

export interface BookAnswer {
  id: number;
  result?: unknown;
  error?: string;
}

export function answer({ id, method, values }: BookCall): BookAnswer {
  try {
    return { id, result: Reflect.apply(bookService[method], undefined, values) };
  } catch (error) {
    return { id, error: (error as Error).message };
  }
}

// Reads PGN and pasted text a line at a time, and gives each game as soon as it is complete.
import { NotationError } from '../errors.ts';
import { checkLimit } from '../limits.ts';
import type { Draft } from '../read/draft.ts';
import { Splitter } from './games/splitter.ts';
import { LINE_END, LineReader } from './lines/line-reader.ts';

export class Scanner {
  private readonly splitter: Splitter = new Splitter();
  private readonly reader: LineReader = new LineReader(this.splitter, scan);
  private lineNumber: number = 0;

  /** Takes one line, and gives the games that it completes. */
  push(line: string): Draft[] {
    this.lineNumber++;
    this.guard(() => {
      checkLimit('gameSize', line.length);
      this.reader.read(line, this.lineNumber);
    });
    return this.splitter.queue.take();
  }

  end(): Draft[] {
    this.guard(() => this.reader.end());
    this.splitter.end();
    return this.splitter.queue.take();
  }

  /** A line that cannot be read costs its own game, and no other. */
  private guard(read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      this.reader.reset();
      this.splitter.refuse(error, this.lineNumber);
    }
  }
}

/** The games of a whole text. */
export function* scan(text: string): Generator<Draft> {
  const scanner = new Scanner();
  const ends = new RegExp(LINE_END, 'g');
  for (let start = 0; start < text.length; start = ends.lastIndex || text.length) {
    yield* scanner.push(text.slice(start, ends.exec(text)?.index));
  }
  yield* scanner.end();
}

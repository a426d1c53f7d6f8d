import { Game, type GameOptions } from '@xq/rules';
import type { GameRecord, RecordedMove } from '../record.ts';
import { choicesAt, editAfter, type Path, type Place } from './lines.ts';

/**
 * A place in a game's tree. A cursor never changes, and neither does its record: each step or edit
 * gives a new cursor, so undoing is keeping the old one.
 */
export class Cursor {
  readonly record: GameRecord;
  readonly path: Path;
  /** The moves from the start to here. */
  readonly line: readonly RecordedMove[];
  private readonly next: Place;

  /** Follows `path` as far as the record has it. */
  constructor(record: GameRecord, path: Path = []) {
    const line: RecordedMove[] = [];
    let next: Place = { line: record.moves, index: 0 };
    for (const choice of path) {
      const place = choicesAt(next)[choice];
      if (!place) break;
      line.push(place.line[place.index]);
      next = { line: place.line, index: place.index + 1 };
    }
    this.record = record;
    this.path = path.slice(0, line.length);
    this.line = line;
    this.next = next;
  }

  /** Follows moves in ICCS from the start, as far as the record has them. */
  static along(record: GameRecord, moves: readonly string[]): Cursor {
    const path: number[] = [];
    let next: Place = { line: record.moves, index: 0 };
    for (const move of moves) {
      const places = choicesAt(next);
      const choice = places.findIndex(({ line, index }) => line[index].move === move);
      if (choice < 0) break;
      path.push(choice);
      next = { line: places[choice].line, index: places[choice].index + 1 };
    }
    return new Cursor(record, path);
  }

  /** The moves from the start to here, in ICCS. */
  moves(): string[] {
    return this.line.map(({ move }) => move);
  }

  /** A new `Game` that has been played up to here. */
  game(options?: GameOptions): Game {
    const game = new Game(this.record.fen, options);
    for (const { move } of this.line) game.play(move, { ignoreCaps: true });
    return game;
  }

  /** The position here. */
  fen(): string {
    return this.game().fen();
  }

  /** The comment on the last move, or at the start the game's own. */
  comment(): string | undefined {
    return (this.line.at(-1) ?? this.record).comment;
  }

  /** The moves that the record has from here, the line's own first. */
  continuations(): RecordedMove[] {
    return choicesAt(this.next).map(({ line, index }) => line[index]);
  }

  /** So many plies on, or back if negative, as far as the line goes. `Infinity` is its end. */
  step(plies: number): Cursor {
    const { record, path, next } = this;
    if (plies < 0) return new Cursor(record, path.slice(0, Math.max(0, path.length + plies)));
    const left = next.line.length - next.index;
    return new Cursor(record, path.concat(Array(Math.min(plies, left)).fill(0)));
  }

  /** To a later (1) or earlier (-1) alternative to the last move, if there is one. */
  sidestep(by: number): Cursor {
    const fork = this.path.slice(0, -1);
    const other = new Cursor(this.record, [...fork, this.path[fork.length] + by]);
    return other.path.length === this.path.length ? other : this;
  }

  /** Follows a move in ICCS, and adds it if it is new. Throws a `MoveError` if it is illegal. */
  play(input: string): Cursor {
    const { move } = this.game().play(input);
    const known = this.continuations().map((next) => next.move);
    if (known.includes(move)) return new Cursor(this.record, [...this.path, known.indexOf(move)]);
    return this.edited(this.path, (lines) => [...lines, [{ move }]], [...this.path, known.length]);
  }

  /** Sets the comment here. An empty one removes it. */
  withComment(text: string): Cursor {
    const commented = <Owner extends { comment?: string }>({ comment: _, ...rest }: Owner) =>
      text ? { ...rest, comment: text } : rest;
    const { record, path } = this;
    if (path.length === 0) return new Cursor(commented(record));
    const change = (lines: RecordedMove[][]): RecordedMove[][] =>
      lines.map((line, at) => (at === path.at(-1) ? [commented(line[0]), ...line.slice(1)] : line));
    return this.edited(path.slice(0, -1), change, path);
  }

  /** Exchanges the innermost variation that leads here with the line that it leaves. */
  promote(): Cursor {
    const { path } = this;
    const fork = path.map((choice) => choice > 0).lastIndexOf(true);
    if (fork < 0) return this;
    return this.edited(
      path.slice(0, fork),
      (lines) => [lines[path[fork]], ...lines.filter((_, at) => at !== path[fork])],
      path.map((choice, ply) => (ply === fork ? 0 : choice)),
    );
  }

  /** Deletes the last move and all that follows it, and steps back. Its alternatives stay. */
  deleteMove(): Cursor {
    const { path } = this;
    const fork = path.slice(0, -1);
    if (path.length === 0) return this;
    return this.edited(fork, (lines) => lines.filter((_, at) => at !== path.at(-1)), fork);
  }

  private edited(after: Path, change: Parameters<typeof editAfter>[2], path: Path): Cursor {
    return new Cursor({ ...this.record, moves: editAfter(this.record.moves, after, change) }, path);
  }
}

// Groups lines into games. Lines after a move wait until the next move shows whether the game goes on.
import type { NotationError } from '../../errors.ts';
import { checkLimit } from '../../limits.ts';
import { Draft } from '../../read/draft.ts';
import { hasPosition, type Line, type LineSink, numberOf } from '../parts.ts';
import { footLength, movelessLength } from './boundaries.ts';
import { footWithPosition, splitUnnumbered } from './by-legality.ts';
import { GameQueue } from './game-queue.ts';
import {
  isHeading,
  isMovelessGame,
  isPgnTags,
  opensGame,
  statesTask,
  tagsOf,
} from './game-text.ts';
import { endsGame, type LineMoves, movesOf, OpenGame } from './open-game.ts';

/** The least that a line counts for towards a game's size, which bounds the number of lines held. */
const LEAST_SIZE = 16;
/** How many lines before a header are searched for the result of a game without moves. */
const LONGEST_FOOT = 100;

export class Splitter implements LineSink {
  readonly queue: GameQueue = new GameQueue();
  /** Absent until a game's first move. */
  private game: OpenGame | undefined;
  /** The lines since the last move. */
  private waiting: Line[] = [];
  /** By name, the values of the tags among them. */
  private readonly waitingTags: Map<string, string> = new Map();
  private size: number = 0;
  /** Set while the rest of a game that is too long is passed over. */
  private isSkipping: boolean = false;

  addLine(line: Line): void {
    if (this.isSkipping) {
      const restarts = line.kind === 'moves' && numberOf(line.parts[0]) === 1;
      this.isSkipping = !(opensGame(line) || restarts || line.kind === 'result');
      if (this.isSkipping || line.kind === 'result') return;
    }
    const isSecondBlank = line.kind === 'blank' && this.waiting.at(-1)?.kind === 'blank';
    if (line.kind === 'moves' || line.kind === 'mentions') this.addMoves(movesOf(line));
    else if (line.kind === 'tags') this.addTags(line);
    else if (!isSecondBlank) this.waiting.push(line);
    this.size += LEAST_SIZE;
    for (const { text } of line.parts) this.size += text.length + 1;
    checkLimit('gameSize', this.size);
  }

  addDrafts(drafts: readonly Draft[]): void {
    this.endGame();
    this.isSkipping = false;
    this.queue.addDrafts(drafts);
  }

  endGame(): void {
    this.closeBeforeNext();
    if (isMovelessGame(this.waiting)) this.closeMoveless(this.waiting.length);
  }

  end(): void {
    const { game, waiting } = this;
    const foot =
      game && waiting.some(opensGame) ? footWithPosition({ ...game, foot: waiting }) : waiting;
    if (game && foot) {
      this.waiting = foot;
      this.close(game, foot.length);
    }
    this.endGame();
    this.queue.end(this.waiting);
  }

  /** Gives up the game that is being read, and passes over the rest of it. */
  refuse(error: NotationError, line: number): void {
    if (this.isSkipping) return;
    const isOver = this.waiting.some((other) => other.kind === 'result' || opensGame(other));
    if (isOver) this.closeBeforeNext();
    const draft = new Draft('text');
    draft.refuse(error, line);
    this.queue.addDrafts([draft]);
    this.restart([]);
    this.isSkipping = error.code === 'limit';
  }

  /** Begins a game with the lines that stand above its moves. */
  private restart(waiting: Line[]): void {
    this.game = undefined;
    this.size = 0;
    this.setWaiting(waiting);
  }

  private setWaiting(lines: Line[]): void {
    this.waiting = lines;
    this.waitingTags.clear();
    for (const { name, value } of tagsOf(lines)) this.waitingTags.set(name, value);
  }

  /** Ends a game, with so many of the waiting lines as its foot. */
  private close({ head, body }: OpenGame, length: number): void {
    const foot = this.waiting.slice(0, length);
    for (const game of splitUnnumbered({ head, body, foot })) this.queue.add(game);
    this.restart(this.waiting.slice(length));
  }

  /** Ends the open game, if there is one, and keeps the lines that belong to the next. */
  private closeBeforeNext(): void {
    const { game, waiting } = this;
    if (game?.mayBeTitle(waiting)) this.restart([...game.head, ...game.body, ...waiting]);
    else if (game) this.close(game, footLength(waiting, game.head));
  }

  private closeMoveless(length: number): void {
    this.queue.add({ head: this.waiting.slice(0, length), body: [], foot: [] });
    this.restart(this.waiting.slice(length));
  }

  private addTags(line: Line): void {
    // A position after moves may be theirs, which only the end of the text shows.
    const isBarePosition =
      line.parts.length === 1 && hasPosition(line) && !this.game?.head.some(isPgnTags);
    if ((isPgnTags(line) && !isBarePosition) || this.repeatsTag(line)) this.closeBeforeNext();
    const length = this.game ? undefined : this.movelessGameBefore(line);
    if (length !== undefined) this.closeMoveless(length);
    this.waiting.push(line);
    for (const { name, value } of tagsOf([line])) this.waitingTags.set(name, value);
  }

  /** How many of the waiting lines are a game without moves, if a line of tags shows that some are. */
  private movelessGameBefore(line: Line): number | undefined {
    const { waiting } = this;
    const from = Math.max(0, waiting.length - LONGEST_FOOT);
    const end = from + waiting.slice(from).findLastIndex(({ kind }) => kind === 'result') + 1;
    if (end > from && isMovelessGame(waiting.slice(0, end)) && this.opensNextAfter(end, line)) {
      return end + footLength(waiting.slice(end), []);
    }
    return this.repeatsTag(line) ? movelessLength(waiting, line) : undefined;
  }

  /** A result may stand among a game's headers, so the headers after it must show that they are another's. */
  private opensNextAfter(end: number, line: Line): boolean {
    const { waiting, waitingTags } = this;
    if (statesTask(waiting[end - 1])) return false;
    const isRepeated = tagsOf([line]).some(({ name }) => waitingTags.has(name));
    if (!isPgnTags(line)) return isRepeated && waiting[end]?.kind === 'blank';
    return isRepeated || !hasPosition(line) || waiting[end - 1].parts[0].text === '*';
  }

  /** Whether a line's tags show that the waiting ones are another game's. */
  private repeatsTag(line: Line): boolean {
    const { waitingTags } = this;
    return tagsOf([line]).some(({ name, value }) => {
      const earlier = waitingTags.get(name);
      if (earlier === undefined) return false;
      // A board that is both drawn and given as a FEN is one position.
      if (name === 'FEN') return earlier === value || earlier.split(' ')[0] !== value.split(' ')[0];
      const isFirst = waitingTags.keys().next().value === name;
      return name === 'Event' || name === 'Game' || (isFirst && waitingTags.size > 1);
    });
  }

  private addMoves(next: LineMoves): void {
    const { game, waiting } = this;
    const { line } = next;
    if (game) {
      const [isOver, isNew] = [endsGame(waiting), game.endsBefore(waiting, next)];
      const isUnnumberedMention = line.kind === 'mentions' && next.number === undefined;
      if (isUnnumberedMention && !isNew && (isOver || !next.isClear)) {
        waiting.push(line);
        return;
      }
      if (!isOver && game.isIntroductionTo(next))
        this.restart([...game.head, ...game.body, ...waiting]);
      else if (isNew) this.closeBeforeNext();
    } else if (
      isHeading(line) &&
      isMovelessGame(waiting) &&
      !hasPosition(waiting[waiting.length - 1])
    ) {
      this.closeMoveless(waiting.length);
    }
    if (this.game) this.game.add(this.waiting, next);
    else this.game = new OpenGame(this.waiting, next);
    if (this.game.head === this.waiting || this.waiting.length > 0) this.setWaiting([]);
  }
}

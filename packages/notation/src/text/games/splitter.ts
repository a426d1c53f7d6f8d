// Groups lines into games. Lines after a move wait until the next move shows whether the game goes on.
import type { NotationError } from '../../errors.ts';
import { checkLimit } from '../../limits.ts';
import { writtenMove } from '../../moves/syntax.ts';
import { Draft } from '../../read/draft.ts';
import { mayOpenGame } from '../lines/split-line.ts';
import { type Line, type LineSink, numberOf, type Part, topLevel } from '../parts.ts';
import { footLength, movelessLength } from './boundaries.ts';
import { GameQueue } from './game-queue.ts';
import {
  hasPosition,
  isHeading,
  isMovelessGame,
  isPgnTags,
  opensGame,
  tagsOf,
} from './game-text.ts';

/** What a line's moves begin with. */
interface Opening {
  number: number | undefined;
  hasGap: boolean;
  moves: string[];
  lastNumber: number | undefined;
  isClear: boolean;
}

function openingOf({ parts, kind }: Line): Opening {
  const mention = kind === 'mentions' ? parts.find(mayOpenGame) : undefined;
  const run = topLevel(
    kind === 'mentions' ? parts.flatMap((part) => (mayOpenGame(part) ? part.parts : [])) : parts,
  );
  const opening: Opening = {
    number: undefined,
    hasGap: false,
    moves: [],
    lastNumber: undefined,
    isClear: mention?.isClear ?? true,
  };
  for (const part of run) {
    if (part.kind === 'move') opening.moves.push(part.text);
    else if (part.kind === 'gap') opening.hasGap ||= opening.moves.length === 0;
    else if (part.kind === 'number') opening.lastNumber = part.value;
    if (opening.moves.length === 0) opening.number ??= numberOf(part);
  }
  return opening;
}

/** The least that a line counts for towards a game's size, which bounds the number of lines held. */
const LEAST_SIZE = 16;

export class Splitter implements LineSink {
  readonly queue: GameQueue = new GameQueue();
  private head: Line[] = [];
  private body: Line[] = [];
  /** The lines since the last move. */
  private waiting: Line[] = [];
  /** By name, the values of the tags among them. */
  private readonly waitingTags: Map<string, string> = new Map();
  private first: Opening | undefined;
  private plies: number = 0;
  private lastNumber: number = 0;
  private size: number = 0;
  /** Set while the rest of a game that is too long is passed over. */
  private isSkipping: boolean = false;

  addLine(line: Line): void {
    if (this.isSkipping) {
      const restarts = line.kind === 'moves' && numberOf(line.parts[0]) === 1;
      this.isSkipping = !(opensGame(line) || restarts || line.kind === 'result');
      if (this.isSkipping || line.kind === 'result') return;
    }
    if (line.kind === 'moves' || line.kind === 'mentions') this.addMoves(line);
    else if (line.kind === 'tags') this.addTags(line);
    else if (line.kind !== 'blank' || this.waiting.at(-1)?.kind !== 'blank')
      this.waiting.push(line);
    this.size += line.parts.reduce(
      (size: number, { text }: Part) => size + text.length + 1,
      LEAST_SIZE,
    );
    checkLimit('gameSize', this.size);
  }

  addDrafts(drafts: readonly Draft[]): void {
    this.endGame();
    this.isSkipping = false;
    this.queue.addDrafts(drafts);
  }

  endGame(): void {
    if (this.body.length > 0) this.closeBody(false);
    if (isMovelessGame(this.waiting)) this.closeMoveless(this.waiting.length);
  }

  end(): void {
    if (this.body.length > 0) this.closeBody(true);
    if (isMovelessGame(this.waiting)) this.closeMoveless(this.waiting.length);
    this.queue.end(this.waiting);
  }

  /** Gives up the game that is being read, and passes over the rest of it. */
  refuse(error: NotationError, line: number): void {
    if (this.isSkipping) return;
    const isOver = this.waiting.some((other) => other.kind === 'result' || opensGame(other));
    if (isOver && this.body.length > 0) this.closeBody(false);
    const draft = new Draft('text');
    draft.refuse(error, line);
    this.queue.addDrafts([draft]);
    this.startGame([]);
    this.isSkipping = error.code === 'limit';
  }

  private startGame(waiting: Line[]): void {
    [this.head, this.body, this.first] = [[], [], undefined];
    this.plies = this.lastNumber = this.size = 0;
    this.setWaiting(waiting);
  }

  private setWaiting(lines: Line[]): void {
    this.waiting = lines;
    this.waitingTags.clear();
    for (const { name, value } of tagsOf(lines)) this.waitingTags.set(name, value);
  }

  private closeBody(isLast: boolean): void {
    const { head, body, waiting } = this;
    const hasNext = !isLast || waiting.some(opensGame);
    if (hasNext && this.mayBeTitle()) {
      this.startGame([...head, ...body, ...waiting]);
      return;
    }
    const length = hasNext ? footLength(waiting, head) : waiting.length;
    this.queue.add({ head, body, foot: waiting.slice(0, length) });
    this.startGame(waiting.slice(length));
  }

  /** Whether the only line of moves so far is a title such as "C2=5 in practice" or "2024". */
  private mayBeTitle(): boolean {
    const { head, body, waiting, plies } = this;
    const isBare = tagsOf(head).length === 0 && !waiting.some(({ kind }) => kind === 'result');
    const isDoubtful = !this.first?.isClear || plies < 2 || /^\d{4}$/.test(this.first.moves[0]);
    return (
      body.length === 1 &&
      (body[0].kind === 'mentions' || plies === 0) &&
      isDoubtful &&
      plies <= 2 &&
      isBare &&
      !body[0].isNamedRow
    );
  }

  private closeMoveless(length: number): void {
    this.queue.add({ head: this.waiting.slice(0, length), body: [], foot: [] });
    this.startGame(this.waiting.slice(length));
  }

  private addTags(line: Line): void {
    if (this.body.length > 0 && (isPgnTags(line) || this.repeatsTag(line))) this.closeBody(false);
    const { waiting } = this;
    const result = waiting.findLastIndex(({ kind }) => kind === 'result');
    const isAfterResult =
      result >= 0 &&
      !waiting[result].parts[0].text.includes('先') &&
      (isPgnTags(line) || waiting[result + 1]?.kind === 'blank');
    if (this.body.length === 0 && isAfterResult && isMovelessGame(waiting.slice(0, result + 1))) {
      this.closeMoveless(result + 1 + footLength(waiting.slice(result + 1), []));
    } else if (this.body.length === 0 && this.repeatsTag(line))
      this.closeMoveless(movelessLength(waiting, line));
    this.waiting.push(line);
    for (const { name, value } of tagsOf([line])) this.waitingTags.set(name, value);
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

  private addMoves(line: Line): void {
    const opening = openingOf(line);
    const { waiting } = this;
    if (this.body.length > 0) {
      const isOver = waiting.some(
        (other) => other.kind === 'result' || other.kind === 'rule' || opensGame(other),
      );
      const isNew = this.startsGame(line, opening, isOver);
      const isRemark =
        line.kind === 'mentions' &&
        !isNew &&
        opening.number === undefined &&
        (isOver || !opening.isClear);
      if (isRemark) {
        waiting.push(line);
        return;
      }
      if (!isOver && this.repeatsTitle(line, opening))
        this.startGame([...this.head, ...this.body, ...waiting]);
      else if (isNew) this.closeBody(false);
    } else if (
      isHeading(line) &&
      isMovelessGame(waiting) &&
      !hasPosition(waiting[waiting.length - 1])
    ) {
      this.closeMoveless(waiting.length);
    }
    const lines = this.body.length === 0 ? this.head : this.body;
    for (const other of this.waiting) lines.push(other);
    if (this.waiting.length > 0) this.setWaiting([]);
    this.body.push(line);
    this.first ??= opening;
    this.plies += opening.moves.length;
    this.lastNumber = opening.lastNumber ?? this.lastNumber;
  }

  /** Whether the moves so far were only named in an introduction, and the game begins here. */
  private repeatsTitle(line: Line, { number, hasGap, moves }: Opening): boolean {
    const { body, first } = this;
    if (
      !first ||
      body.length > 1 ||
      body[0].kind !== 'mentions' ||
      (body[0].isNamedRow && line.isNamedRow)
    )
      return false;
    const isBrief = this.plies <= (first.isClear ? 1 : 2);
    if (number === 1 && !hasGap && isBrief) return first.number === undefined || !first.isClear;
    if (/^\d{4}$/.test(first.moves[0])) return !/^\d{4}$/.test(moves[0]);
    return (
      moves[0] === first.moves[0] &&
      this.plies <= 3 &&
      !hasGap &&
      (first.moves.length > 1 || !first.isClear)
    );
  }

  private startsGame(
    line: Line,
    { number, hasGap, moves, isClear }: Opening,
    isOver: boolean,
  ): boolean {
    const { waiting, lastNumber, plies } = this;
    const lastHeader = waiting.findLast((other) => other.kind === 'branch' || opensGame(other));
    if (line.isNested || moves.length + (number ?? 0) === 0) return false;
    if (lastHeader?.kind === 'branch')
      return (
        lastHeader.parts.some((part) => part.kind === 'branch' && part.label === 0) &&
        waiting.some(opensGame)
      );
    if (number !== undefined && number > 1) {
      const goesOn = number === lastNumber || number === lastNumber + 1;
      return lastHeader !== undefined && (!goesOn || waiting.some(({ kind }) => kind === 'result'));
    }
    if (lastHeader || isHeading(line) || (line.isNamedRow && this.body.at(-1)?.isNamedRow))
      return true;
    if (
      line.kind === 'mentions' &&
      !(isClear && (number === 1 || line.parts[0].kind === 'mention'))
    )
      return false;
    if (isOver) return !/^\d{4}$/.test(moves[0]) || line.kind === 'moves';
    if (number !== 1) return false;
    // `1.` also stands before Black's first move, where a comment has come between.
    const isReply =
      plies === 1 &&
      (hasGap ||
        (moves.length < 2 &&
          (writtenMove(moves[0] ?? '')?.hand === 'black' || waiting.at(-1)?.kind !== 'blank')));
    return lastNumber > 1 || (plies > 0 && !isReply);
  }
}

import { RULE_SETS, START_FEN } from '@xq/rules';
import { Arbiter, DRAWN, fromOf, generateMoves, MAX_MOVES, Position, toOf } from '@xq/rules/core';
import { Evaluator } from '../eval/evaluator.ts';
import type { Network } from '../eval/network.ts';
import { DRAW, INFINITE, MATE, MAX_EVALUATION, MAX_HEIGHT, RULED_WIN } from '../score.ts';
import { contextOf, History, NO_CONTEXT } from './history.ts';

/** The ruling while the game goes on. */
export const UNDECIDED = INFINITE;

const POLL_INTERVAL = 256;
/** An evaluation would fade to nothing over so many plies without a capture. */
const FADE_PLIES = 300;

/** The line of play that the search is on: it makes the moves, counts them, and knows when to stop. */
export class Line {
  position: Position = Position.fromFen(START_FEN);
  arbiter: Arbiter = new Arbiter(RULE_SETS.standard);
  nodes: number = 0;
  /** While set, every score is meaningless and the search unwinds. */
  stopped: boolean = false;
  /** Asked every few hundred nodes. */
  shouldStop: () => boolean = () => false;
  readonly evaluator: Evaluator = new Evaluator();
  readonly history: History = new History();
  /** By height plus two: the context of the move that was made there. */
  private readonly contexts: Int32Array = new Int32Array(MAX_HEIGHT + 4).fill(NO_CONTEXT);
  private readonly scratch: Uint16Array = new Uint16Array(MAX_MOVES);
  private untilPoll: number = POLL_INTERVAL;

  reset(position: Position, arbiter: Arbiter, network: Network | undefined): void {
    position.reserve(MAX_HEIGHT + 2);
    this.position = position;
    this.arbiter = arbiter;
    this.evaluator.reset(position, network);
    this.nodes = 0;
    this.untilPoll = POLL_INTERVAL;
    this.stopped = false;
  }

  make(move: number, height: number): void {
    const { position } = this;
    this.contexts[height + 2] = contextOf(position.board[fromOf(move)], toOf(move));
    this.evaluator.push(position, move, height);
    position.makeMove(move);
    this.nodes++;
    if (--this.untilPoll === 0) {
      this.untilPoll = POLL_INTERVAL;
      this.stopped ||= this.shouldStop();
    }
  }

  makeNull(height: number): void {
    this.contexts[height + 2] = NO_CONTEXT;
    this.evaluator.pushNull(height);
    this.position.makeNullMove();
  }

  /** The context of the move that led to a height. */
  lastMove(height: number): number {
    return this.contexts[height + 1];
  }

  moveBeforeLast(height: number): number {
    return this.contexts[height];
  }

  hasMoves(): boolean {
    return generateMoves(this.position, this.scratch, 0) > 0;
  }

  /** An evaluation with the learnt correction, faded as the move limit comes nearer. */
  adjust(evaluation: number, height: number): number {
    if (evaluation === DRAW) return DRAW;
    const { side, quietPlies } = this.position;
    const corrected = evaluation + this.history.correction(this.evaluator.material[height], side);
    const left = FADE_PLIES - Math.min(quietPlies, FADE_PLIES / 2);
    return Math.min(MAX_EVALUATION, ((corrected * left) / FADE_PLIES) | 0);
  }

  /** The score that a repetition or the move limit gives this position, or `UNDECIDED`. */
  ruling(height: number): number {
    const { position, arbiter } = this;
    if (position.quietPlies === 0) return UNDECIDED;
    const previous = position.previousOccurrence(position.ply);
    if (previous >= 0) {
      const earlier = position.previousOccurrence(previous);
      const loser = arbiter.judge(position, earlier >= 0 ? earlier : previous);
      if (loser === DRAWN) return DRAW;
      // One cycle stands for three only if the search chose all of it; if not, play goes on.
      if (earlier >= 0 || previous >= position.ply - height) {
        return loser === position.side ? height - RULED_WIN : RULED_WIN - height;
      }
    }
    if (!arbiter.reachedMoveLimit(position)) return UNDECIDED;
    return this.hasMoves() ? DRAW : height - MATE;
  }
}

import {
  DRAWN,
  EMPTY,
  fromOf,
  generateMoves,
  Judge,
  MAX_MOVES,
  Mailbox,
  toOf,
} from '@xq/rules/core';
import { Evaluator } from '../eval/evaluator.ts';
import { armyOf, GUARDS, hasAttackers } from '../eval/material.ts';
import {
  DRAW,
  LEAST_MATE,
  MATE,
  MAX_EVALUATION,
  MAX_HEIGHT,
  RULED_WIN,
  UNDECIDED,
} from '../score.ts';
import { Corrections } from './corrections.ts';
import { contextOf, History, NO_CONTEXT } from './history.ts';
import { KnownEndings } from './known-endings.ts';
import { Oversight } from './oversight.ts';
import { SearchParameters } from './parameters.ts';

/** At the move limit, an evaluation has faded by this share, in 65536ths. */
const FULL_FADE = 26_214;
/** This near the move limit, a position's score depends on how near it is. */
const NEAR_LIMIT_PLIES = 30;
// Odd numbers without a pattern, to change a key with.
const REPEATED_KEY = 0x2c1b3c6d;
const NEAR_LIMIT_KEY = 0x01e35a7b;

/** What the main, quiescence and mate searches share: the position, and the nodes they may spend. */
export class SearchState {
  readonly position: Mailbox = new Mailbox();
  readonly judge: Judge = new Judge();
  readonly history: History = new History();
  readonly parameters: SearchParameters;
  readonly endings: KnownEndings = new KnownEndings();
  readonly oversight: Oversight = new Oversight();
  readonly evaluator: Evaluator;
  readonly corrections: Corrections;
  /** Each new move that is searched takes one. */
  nodesLeft: number = 0;
  /** While set, every score is meaningless and the search unwinds, leaving its frames as they are. */
  suspended: boolean = false;
  /**
   * Set by `ruling`: the low half of the position's key in the table. A position that stands for
   * the second time, near the move limit, or with some moves overlooked scores differently, so it
   * gets a key of its own.
   */
  tableKey: number = 0;
  private moveLimit: number = 1;
  private fadePerPly: number = 0;
  /** By height plus two: the context of the move that was made there. */
  private readonly contexts: Int32Array = new Int32Array(MAX_HEIGHT + 4);
  private readonly scratch: Uint16Array = new Uint16Array(MAX_MOVES);

  constructor(evaluator: Evaluator) {
    const parameters = new SearchParameters();
    this.parameters = parameters;
    this.evaluator = evaluator;
    this.corrections = new Corrections(parameters);
    this.contexts.fill(NO_CONTEXT);
  }

  /** The policy's weights come with the network's. */
  get hasPolicy(): boolean {
    return this.evaluator.usesNetwork && this.parameters.policy !== 0;
  }

  setRules(moveLimit: number, countedChecks: number, pawnsChased: boolean): void {
    this.judge.setRules(moveLimit, countedChecks, pawnsChased);
    this.moveLimit = moveLimit;
    this.fadePerPly = (FULL_FADE / moveLimit) | 0;
  }

  /** Called on entering a node. Says whether the search is now suspended for want of nodes. */
  suspendIfSpent(): boolean {
    if (this.nodesLeft > 0) return false;
    this.suspended = true;
    return true;
  }

  make(move: number, height: number): void {
    const position = this.position;
    this.contexts[height + 2] = contextOf(position.board[fromOf(move)], toOf(move));
    this.evaluator.push(position, move, height);
    this.corrections.push(position, move, height);
    position.makeMove(move);
  }

  unmake(move: number): void {
    this.position.unmakeMove();
    this.evaluator.pop(this.position, move);
  }

  makeNull(height: number): void {
    this.contexts[height + 2] = NO_CONTEXT;
    this.evaluator.pushNull(height);
    this.corrections.pushNull(height);
    this.position.makeNullMove();
  }

  /** The context of the move that led to a height. */
  lastMove(height: number): number {
    return this.contexts[height + 1];
  }

  moveBeforeLast(height: number): number {
    return this.contexts[height];
  }

  countMoves(): number {
    return generateMoves(this.position, this.scratch, 0);
  }

  hasMoves(): boolean {
    return this.countMoves() > 0;
  }

  /** An evaluation with the learnt correction, faded as the move limit comes nearer. */
  adjust(evaluation: number, height: number): number {
    if (this.endings.lead !== 0) return this.endings.lead;
    if (evaluation === DRAW) return DRAW;
    const position = this.position;
    const material = this.evaluator.material[height];
    const correction = this.corrections.valueAt(
      height,
      position.side,
      material,
      this.lastMoves(height),
    );
    const corrected = evaluation + correction;
    if (this.evaluator.isRaw) return corrected;
    const fade = (this.moveLimit - this.judge.pliesToMoveLimit(position)) * this.fadePerPly;
    return Math.min(MAX_EVALUATION, ((corrected * (65_536 - fade)) / 65_536) | 0);
  }

  /** `error` is how far a search was above the adjusted evaluation, times its depth. */
  correct(height: number, error: number): void {
    const material = this.evaluator.material[height];
    this.corrections.update(height, this.position.side, material, this.lastMoves(height), error);
  }

  /** Changes the history of the move that led to a height, if it was a quiet one. */
  updateLastMove(height: number, bonus: number): void {
    const position = this.position;
    if (bonus === 0 || height < 2 || this.lastMove(height) === NO_CONTEXT) return;
    if (position.capturedAt(position.ply - 1) !== EMPTY) return;
    const move = position.moveAt(position.ply - 1);
    const last = this.lastMove(height - 1);
    const beforeLast = this.moveBeforeLast(height - 1);
    this.history.updateQuiet(position.board[toOf(move)], move, last, beforeLast, bonus);
  }

  /** Whether a side has only its king and guards. It then often loses by stalemate or a quiet move. */
  isBare(height: number, side: number): boolean {
    return armyOf(this.evaluator.material[height], side) <= GUARDS;
  }

  /** Whether a score from the table holds here. A mate that outlasts the move limit may not. */
  trusts(score: number, height: number): boolean {
    if (Math.abs(score) < LEAST_MATE) return true;
    return MATE - Math.abs(score) - height <= this.judge.pliesToMoveLimit(this.position);
  }

  /** The score if the rules end the game here, other than by mate, or a table knows it. Else `UNDECIDED`. */
  ruling(height: number): number {
    const position = this.position;
    this.tableKey = position.keyLow ^ this.oversight.seed;
    if (!hasAttackers(this.evaluator.material[height])) return DRAW;
    const previous = position.previousOccurrence(position.ply);
    if (previous >= 0) {
      const score = this.repetitionScore(previous, height);
      if (score !== UNDECIDED) return score;
      this.tableKey ^= REPEATED_KEY;
    }
    const pliesLeft = this.judge.pliesToMoveLimit(position);
    if (pliesLeft <= 0) return this.hasMoves() ? DRAW : height - MATE;
    if (pliesLeft <= NEAR_LIMIT_PLIES) this.tableKey ^= pliesLeft * NEAR_LIMIT_KEY;
    return this.endings.score(position, this.evaluator.material[height], height, pliesLeft);
  }

  private lastMoves(height: number): number {
    return this.lastMove(height) + 1021 * this.moveBeforeLast(height);
  }

  /**
   * The rules judge a position's third occurrence. The second is judged too if the search chose the
   * whole cycle, since either side could have varied. But one cycle of a chase decides nothing: the
   * chaser may yet mix checks into the next. So such a mix is still found, with its chase first.
   */
  private repetitionScore(previous: number, height: number): number {
    const position = this.position;
    const first = position.previousOccurrence(previous);
    const isSecond = first < 0;
    if (isSecond && previous <= position.ply - height) return UNDECIDED;
    const loser = this.judge.judge(position, isSecond ? previous : first);
    if (loser === DRAWN) return DRAW;
    const isToMove = loser === position.side;
    const hasChecked = position.inCheck(position.ply - (isToMove ? 1 : 0));
    if (isSecond && (!hasChecked || this.parameters.checkCycles === 0)) return UNDECIDED;
    return isToMove ? height - RULED_WIN : RULED_WIN - height;
  }
}

import {
  EMPTY,
  fromOf,
  generateCaptures,
  generateQuiets,
  isLegalMove,
  MAX_MOVES,
  Mailbox,
  NO_MOVE,
  toOf,
} from '@xq/rules/core';
import { Policy } from '../policy/policy.ts';
import { checksDirectly } from './checks.ts';
import { exchangeReaches, PIECE_VALUE } from './exchange.ts';
import { History, NO_CONTEXT } from './history.ts';
import { SearchParameters } from './parameters.ts';
import { SearchState } from './search-state.ts';

const TABLE_MOVE = 0;
const LIST_CAPTURES = 1;
const GOOD_CAPTURES = 2;
const KILLER = 3;
const LIST_QUIETS = 4;
const QUIETS = 5;
const BAD_CAPTURES = 6;

/** Enough for an index below `MAX_MOVES`. */
const INDEX_BITS = 7;
/** A move that loses more than this is a bad one. */
const LEAST_EXCHANGE = -50;
/** The lowest bit of a quiet move's score says that it has been put back once. */
const POSTPONED = 1;

/** Gives one node's moves, likeliest first, and generates none before they are needed. */
export class MovePicker {
  /** Set once the remaining quiet moves are not worth a search. */
  skipQuiets: boolean = false;
  private readonly history: History;
  private readonly parameters: SearchParameters;
  private readonly policy: Policy;
  private readonly moves: Uint16Array = new Uint16Array(MAX_MOVES);
  private readonly scores: Int32Array = new Int32Array(MAX_MOVES);
  /** The policy's, of the quiet moves. They are sorted with the moves. */
  private readonly priors: Int32Array = new Int32Array(MAX_MOVES);
  private stage: number = TABLE_MOVE;
  private cursor: number = 0;
  private end: number = 0;
  /** Losing captures wait at the front of `moves`, up to this index. */
  private badEnd: number = 0;
  private tableMove: number = NO_MOVE;
  private killer: number = NO_MOVE;
  private last: number = NO_CONTEXT;
  private beforeLast: number = NO_CONTEXT;
  private usesPolicy: boolean = false;

  constructor(state: SearchState) {
    this.history = state.history;
    this.parameters = state.parameters;
    this.policy = state.evaluator.policy;
  }

  start(
    tableMove: number,
    killer: number,
    last: number,
    beforeLast: number,
    usesPolicy: boolean,
  ): void {
    this.stage = TABLE_MOVE;
    this.skipQuiets = false;
    this.usesPolicy = usesPolicy;
    this.tableMove = tableMove;
    this.killer = killer === tableMove ? NO_MOVE : killer;
    this.last = last;
    this.beforeLast = beforeLast;
  }

  /** Whether the latest move was a capture that loses material. */
  get reachedBadCaptures(): boolean {
    return this.stage === BAD_CAPTURES;
  }

  /** How promising the latest move is, if it is quiet: its history, and its prior if it has one. */
  promiseOf(position: Mailbox, move: number): number {
    const parameters = this.parameters;
    const history = this.historyOf(position, move);
    if (!this.usesPolicy || this.stage !== QUIETS) return history;
    const surplus = this.priors[this.cursor - 1] + parameters.priorOffset;
    return ((history * parameters.ratedHistory) >> 6) + surplus * parameters.priorPromise;
  }

  private historyOf(position: Mailbox, move: number): number {
    return this.history.quietScore(position.board, move, this.last, this.beforeLast);
  }

  /** The next legal move, or `NO_MOVE`. */
  next(position: Mailbox): number {
    if (this.stage === TABLE_MOVE) {
      this.stage = LIST_CAPTURES;
      if (this.tableMove !== NO_MOVE && isLegalMove(position, this.tableMove)) {
        return this.tableMove;
      }
    }
    if (this.stage === LIST_CAPTURES) this.listCaptures(position);
    if (this.stage === GOOD_CAPTURES) {
      while (this.cursor < this.end) {
        const move = this.takeBest();
        if (move === this.tableMove) continue;
        if (this.isGoodCapture(position, move)) return move;
        this.moves[this.badEnd++] = move;
      }
      this.stage = KILLER;
    }
    if (this.stage < BAD_CAPTURES) {
      const quiet = this.skipQuiets ? NO_MOVE : this.nextQuiet(position);
      if (quiet !== NO_MOVE) return quiet;
      this.stage = BAD_CAPTURES;
      this.cursor = 0;
    }
    return this.cursor < this.badEnd ? this.moves[this.cursor++] : NO_MOVE;
  }

  /** A sacrifice that has often cut off counts as good. */
  private isGoodCapture(position: Mailbox, move: number): boolean {
    const history = Math.max(0, this.history.captureScore(position.board, move));
    const allowance = (history * this.parameters.sacrificeAllowance) >> 10;
    return exchangeReaches(position, move, LEAST_EXCHANGE - allowance);
  }

  private nextQuiet(position: Mailbox): number {
    const killer = this.killer;
    if (this.stage === KILLER) {
      this.stage = LIST_QUIETS;
      if (position.board[toOf(killer)] === EMPTY && isLegalMove(position, killer)) return killer;
    }
    if (this.stage === LIST_QUIETS) this.listQuiets(position);
    while (this.cursor < this.end) {
      const move = this.takeBest();
      if (move !== this.tableMove && move !== killer && !this.postpone(position, move)) return move;
    }
    return NO_MOVE;
  }

  /** Puts the latest move back with a lower score if it loses its piece. That is too slow to ask of all. */
  private postpone(position: Mailbox, move: number): boolean {
    const score = this.scores[this.cursor - 1];
    // The policy has counted that already.
    if (this.usesPolicy || (score & POSTPONED) !== 0) return false;
    if (exchangeReaches(position, move, LEAST_EXCHANGE)) return false;
    this.cursor--;
    this.moves[this.cursor] = move;
    this.scores[this.cursor] = (score - this.parameters.losingMovePenalty) | POSTPONED;
    return true;
  }

  /** Most valuable victim first, then least valuable attacker, both adjusted by capture history. */
  private listCaptures(position: Mailbox): void {
    const moves = this.moves;
    const scores = this.scores;
    const history = this.history;
    const board = position.board;
    this.stage = GOOD_CAPTURES;
    this.cursor = this.badEnd = 0;
    this.end = generateCaptures(position, moves, 0);
    for (let index = 0; index < this.end; index++) {
      const move = moves[index];
      const attacker = Math.min(PIECE_VALUE[board[fromOf(move)]], 1200);
      scores[index] =
        24 * PIECE_VALUE[board[toOf(move)]] - attacker + history.captureScore(board, move);
    }
  }

  private listQuiets(position: Mailbox): void {
    const moves = this.moves;
    const scores = this.scores;
    this.stage = QUIETS;
    this.cursor = this.badEnd;
    const end = generateQuiets(position, moves, this.cursor);
    this.end = end;
    if (this.usesPolicy) {
      this.policy.rate(position, moves, this.priors, this.cursor, end);
      for (let index = this.cursor; index < end; index++) {
        const bonus = this.priors[index] * this.parameters.priorOrder;
        scores[index] = this.historyOf(position, moves[index]) + bonus;
      }
      return;
    }
    for (let index = this.cursor; index < end; index++) {
      const move = moves[index];
      const bonus = checksDirectly(position, move) ? this.parameters.checkOrderBonus : 0;
      scores[index] = (this.historyOf(position, move) + bonus) & ~POSTPONED;
    }
  }

  /** One step of a selection sort: most nodes need only their first few moves. */
  private takeBest(): number {
    const moves = this.moves;
    const scores = this.scores;
    const end = this.end;
    const first = this.cursor++;
    // With the index in a score's low bits, the loop needs no branch. The earlier move wins a tie.
    let greatest = (scores[first] << INDEX_BITS) - first;
    for (let index = first + 1; index < end; index++) {
      greatest = Math.max(greatest, (scores[index] << INDEX_BITS) - index);
    }
    const best = (0 - greatest) & (MAX_MOVES - 1);
    const move = moves[best];
    const score = scores[best];
    moves[best] = moves[first];
    scores[best] = scores[first];
    scores[first] = score;
    const priors = this.priors;
    const prior = priors[best];
    priors[best] = priors[first];
    priors[first] = prior;
    return move;
  }
}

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
import { Evaluator } from '../eval/evaluator.ts';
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
  private readonly evaluator: Evaluator;
  private readonly moves: Uint16Array = new Uint16Array(MAX_MOVES);
  private readonly scores: Int32Array = new Int32Array(MAX_MOVES);
  private stage: number = TABLE_MOVE;
  private cursor: number = 0;
  private end: number = 0;
  /** Losing captures wait at the front of `moves`, up to this index. */
  private badEnd: number = 0;
  private tableMove: number = NO_MOVE;
  private killer: number = NO_MOVE;
  private last: number = NO_CONTEXT;
  private beforeLast: number = NO_CONTEXT;
  /** The ids, modulo 32, of the pieces that should flee. It is known once the quiet moves are listed. */
  private threatened: number = 0;

  constructor(state: SearchState) {
    this.history = state.history;
    this.parameters = state.parameters;
    this.evaluator = state.evaluator;
  }

  start(tableMove: number, killer: number, last: number, beforeLast: number): void {
    this.stage = TABLE_MOVE;
    this.skipQuiets = false;
    this.threatened = 0;
    this.tableMove = tableMove;
    this.killer = killer === tableMove ? NO_MOVE : killer;
    this.last = last;
    this.beforeLast = beforeLast;
  }

  /** Whether the latest move was a capture that loses material. */
  get reachedBadCaptures(): boolean {
    return this.stage === BAD_CAPTURES;
  }

  /** A quiet move's history at this node, with a bonus if it takes a piece out of danger. */
  historyOf(position: Mailbox, move: number): number {
    const piece = position.board[fromOf(move)];
    const saved = ((this.threatened >> piece) & 1) * PIECE_VALUE[piece];
    const history = this.history.quietScore(position.board, move, this.last, this.beforeLast);
    return history + ((saved * this.parameters.escapeBonus) >> 4);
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
        if (exchangeReaches(position, move, LEAST_EXCHANGE)) return move;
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
    if ((score & POSTPONED) !== 0 || exchangeReaches(position, move, LEAST_EXCHANGE)) return false;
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
    if (!position.inCheck()) this.threatened = this.evaluator.threatened(position);
    this.stage = QUIETS;
    this.cursor = this.badEnd;
    const end = generateQuiets(position, moves, this.cursor);
    this.end = end;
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
    return move;
  }
}

import {
  EMPTY,
  fromOf,
  generateCaptures,
  generateQuiets,
  isLegalMove,
  MAX_MOVES,
  NO_MOVE,
  type Position,
  toOf,
} from '@xq/rules/core';
import { checksDirectly, exchangeReaches, PIECE_VALUE } from './exchange.ts';
import { type History, NO_CONTEXT } from './history.ts';

const TABLE_MOVE = 0;
const LIST_CAPTURES = 1;
const GOOD_CAPTURES = 2;
const KILLER = 3;
const LIST_QUIETS = 4;
const QUIETS = 5;
const BAD_CAPTURES = 6;

const CHECK_BONUS = 4000;

/** Hands out one node's moves, likeliest first, and generates none before they are needed. */
export class MovePicker {
  /** Set once the remaining quiet moves are not worth a search. */
  skipQuiets: boolean = false;
  private readonly history: History;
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

  constructor(history: History) {
    this.history = history;
  }

  start(tableMove: number, killer: number, last: number, beforeLast: number): void {
    this.stage = TABLE_MOVE;
    this.skipQuiets = false;
    this.tableMove = tableMove;
    this.killer = killer === tableMove ? NO_MOVE : killer;
    this.last = last;
    this.beforeLast = beforeLast;
  }

  /** Whether the latest move was a capture that loses material. */
  get reachedBadCaptures(): boolean {
    return this.stage === BAD_CAPTURES;
  }

  /** The next legal move, or `NO_MOVE`. */
  next(position: Position): number {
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
        if (exchangeReaches(position, move, -50)) return move;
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

  private nextQuiet(position: Position): number {
    const { killer } = this;
    if (this.stage === KILLER) {
      this.stage = LIST_QUIETS;
      if (position.board[toOf(killer)] === EMPTY && isLegalMove(position, killer)) return killer;
    }
    if (this.stage === LIST_QUIETS) this.listQuiets(position);
    while (this.cursor < this.end) {
      const move = this.takeBest();
      if (move !== this.tableMove && move !== killer) return move;
    }
    return NO_MOVE;
  }

  /** Most valuable victim first, then least valuable attacker, both bent by the capture's record. */
  private listCaptures(position: Position): void {
    const { moves, scores, history } = this;
    const { board } = position;
    this.stage = GOOD_CAPTURES;
    this.cursor = this.badEnd = 0;
    this.end = generateCaptures(position, moves, 0);
    for (let index = 0; index < this.end; index++) {
      const move = moves[index];
      const attacker = Math.min(PIECE_VALUE[board[fromOf(move)]], 1200);
      scores[index] =
        24 * PIECE_VALUE[board[toOf(move)]] - attacker + history.ofCapture(board, move);
    }
  }

  private listQuiets(position: Position): void {
    const { moves, scores, history, last, beforeLast } = this;
    this.stage = QUIETS;
    this.cursor = this.badEnd;
    const end = generateQuiets(position, moves, this.cursor);
    this.end = end;
    for (let index = this.cursor; index < end; index++) {
      const move = moves[index];
      const bonus = checksDirectly(position, move) ? CHECK_BONUS : 0;
      scores[index] = history.ofQuiet(position.board, move, last, beforeLast) + bonus;
    }
  }

  /** One step of a selection sort: most nodes need only their first few moves. */
  private takeBest(): number {
    const { moves, scores, end } = this;
    const first = this.cursor++;
    let best = first;
    let bestScore = scores[first];
    for (let index = first + 1; index < end; index++) {
      if (scores[index] > bestScore) {
        bestScore = scores[index];
        best = index;
      }
    }
    const move = moves[best];
    moves[best] = moves[first];
    scores[best] = scores[first];
    return move;
  }
}

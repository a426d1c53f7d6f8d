// Everything in this folder runs as JavaScript and also compiles to WebAssembly, so it keeps to the
// subset of TypeScript that docs/architecture.md describes.
import {
  countLeaves,
  EMPTY,
  fromOf,
  generateQuiets,
  MAX_MOVES,
  NO_MOVE,
  toOf,
} from '@xq/rules/core';
import { Evaluator } from './eval/evaluator.ts';
import { INFINITE, MATE, MAX_HEIGHT, UNDECIDED } from './score.ts';
import { exchangeReaches, PIECE_VALUE } from './search/exchange.ts';
import { MateSearch } from './search/mate-search.ts';
import { Search } from './search/search.ts';
import { SearchState } from './search/search-state.ts';
import { lateMoveReduction } from './search/selectivity.ts';
import { TranspositionTable } from './search/transposition-table.ts';

/** In place of a result: the granted nodes ran out. Grant more, and make the same call again. */
export const SUSPENDED = INFINITE + 1;
/** The most moves that `play` takes after `start`. */
export const LONGEST_HISTORY = 2000;
/** The deepest `countLeaves` whose result always fits in 32 bits. */
export const DEEPEST_COUNT = 4;

/** One thread's search. Only numbers pass in and out, so WebAssembly can export the same methods. */
export class Searcher {
  readonly state: SearchState;
  private readonly table: TranspositionTable;
  private readonly search: Search;
  private readonly checkingMates: MateSearch;
  private readonly quietMates: MateSearch;
  private readonly moves: Uint16Array = new Uint16Array(DEEPEST_COUNT * MAX_MOVES);
  private readonly priors: Int32Array = new Int32Array(MAX_MOVES);

  constructor(tableWords: Int32Array, weights: Int16Array) {
    const state = new SearchState(new Evaluator(weights));
    const table = new TranspositionTable(tableWords);
    state.position.reserve(LONGEST_HISTORY + MAX_HEIGHT + 2);
    this.state = state;
    this.table = table;
    this.search = new Search(state, table);
    this.checkingMates = new MateSearch(state, false);
    this.quietMates = new MateSearch(state, true);
  }

  /** Forgets what earlier searches taught this thread. */
  clear(): void {
    this.state.history.clear();
    this.state.corrections.clear();
    this.search.clearKillers();
    this.table.clearSmall();
  }

  // Setting up, in this order.

  setRules(moveLimit: number, countedChecks: number, pawnsChased: boolean): void {
    this.state.setRules(moveLimit, countedChecks, pawnsChased);
  }

  place(piece: number, square: number): void {
    this.state.position.place(piece, square);
  }

  start(side: number, quietPlies: number): void {
    this.state.position.start(side, quietPlies);
  }

  play(move: number): void {
    this.state.position.makeMove(move);
  }

  /** Makes the position the root of a new search. */
  setRoot(age: number, usesNetwork: boolean, isRaw: boolean, usesTables: boolean): void {
    this.state.endings.reset(usesTables);
    this.table.age = age;
    this.state.evaluator.reset(this.state.position, usesNetwork, isRaw);
    this.state.corrections.reset(this.state.position);
    this.search.reset();
    this.checkingMates.reset();
    this.quietMates.reset();
  }

  /** `rate` is in 1024ths. With a rate of 0, the seed is 0 too. */
  setOversight(rate: number, seed: number): void {
    this.state.oversight.rate = rate;
    this.state.oversight.seed = seed;
  }

  // Questions that need no search.

  overlooks(move: number): boolean {
    return this.state.oversight.hides(this.state.position, move);
  }

  evaluate(): number {
    return this.state.evaluator.evaluate(this.state.position, 0);
  }

  /** The score of a root move that ends the game, or `UNDECIDED`. */
  outcomeOf(move: number): number {
    const state = this.state;
    state.make(move, 0);
    const score = state.hasMoves() ? state.ruling(1) : 1 - MATE;
    state.unmake(move);
    return score === UNDECIDED ? score : 0 - score;
  }

  /** A guess at a root move's score: the evaluation after it, less the piece if that is left to be won. */
  estimate(move: number): number {
    const state = this.state;
    const position = state.position;
    const loss = exchangeReaches(position, move, 0) ? 0 : PIECE_VALUE[position.board[fromOf(move)]];
    state.make(move, 0);
    const score = 0 - state.evaluator.evaluate(position, 1);
    state.unmake(move);
    return score - loss;
  }

  /** The policy's prior of a root move. A sound capture counts as certain, as does any move without a policy. */
  priorOf(move: number): number {
    const position = this.state.position;
    if (!this.state.hasPolicy || position.inCheck()) return 0;
    if (position.board[toOf(move)] !== EMPTY)
      return exchangeReaches(position, move, 0) ? 0 : 0 - this.state.parameters.priorOffset;
    const end = generateQuiets(position, this.moves, 0);
    this.state.evaluator.policy.rate(position, this.moves, this.priors, 0, end);
    let index = 0;
    while (index < end - 1 && this.moves[index] !== move) index++;
    return this.priors[index];
  }

  /** How many plies less deeply a root move is searched at first. */
  rootReduction(depth: number, moveCount: number, prior: number): number {
    const parameters = this.state.parameters;
    const doubt = prior === 0 ? 0 : 0 - (prior + parameters.priorOffset) * parameters.rootPrior;
    return ((lateMoveReduction(parameters, depth, moveCount) + doubt) >> 10) - 1;
  }

  countLeaves(depth: number): number {
    return countLeaves(this.state.position, depth, this.moves, 0);
  }

  // Searches. Each may give `SUSPENDED`.

  /** Sets how many nodes may be searched. */
  grant(nodes: number): void {
    this.state.nodesLeft = nodes;
    this.state.suspended = false;
  }

  nodesLeft(): number {
    return this.state.nodesLeft;
  }

  /** The score of a root move, searched to `depth` more plies in the iteration `rootDepth`. */
  searchMove(move: number, alpha: number, beta: number, depth: number, rootDepth: number): number {
    const state = this.state;
    this.search.rootDepth = rootDepth;
    state.make(move, 0);
    const score = 0 - this.search.node(0 - beta, 0 - alpha, depth, 1, beta - alpha === 1);
    state.unmake(move);
    return state.suspended ? SUSPENDED : score;
  }

  /** A move of the best line after the last root move that had an open window; `NO_MOVE` past its end. */
  pvMove(ply: number): number {
    const frame = this.search.frames[1];
    return ply < frame.pvLength ? frame.pv[ply] : NO_MOVE;
  }

  /** `PROVED` if there is a mate in `length` moves; if not, the length up to which there is none. */
  searchMate(triesQuiets: boolean, length: number): number {
    const result = (triesQuiets ? this.quietMates : this.checkingMates).attack(length, 0);
    return this.state.suspended ? SUSPENDED : result;
  }

  /** A move of the mate that was proved; `NO_MOVE` past its end. */
  mateMove(triesQuiets: boolean, ply: number): number {
    const frame = (triesQuiets ? this.quietMates : this.checkingMates).frames[0];
    return ply < frame.lineLength ? frame.line[ply] : NO_MOVE;
  }
}

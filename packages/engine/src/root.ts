import { generateMoves, MAX_MOVES, NO_MOVE, type Position, toOf } from '@xq/rules/core';
import { DECISIVE, INFINITE, MATE, RULED_WIN } from './core/score.ts';
import { PIECE_VALUE } from './core/search/exchange.ts';
import type { SearchParameters } from './core/search/parameters.ts';
import type { NodeBudget, Pausable } from './node-budget.ts';
import type { SearchCore } from './search-memory.ts';

const ASPIRATION_DEPTH = 4;

export interface RootMove {
  readonly move: number;
  /** Whether it mates or stalemates at once. */
  readonly wins: boolean;
  /** See `Searcher.priorOf`. */
  readonly prior: number;
  /** A true score, or `-INFINITE` if the move is only known to fall short of those wanted. */
  readonly score: number;
  readonly pv: readonly number[];
  /** Spent on it so far. */
  readonly nodes: number;
}

/** Which root moves need true scores: the best `lines`, and all within `margin` of the best. */
export interface Wanted {
  lines: number;
  margin: number;
}

const generated = new Uint16Array(MAX_MOVES);

/** The moves to choose from, likeliest first. One that forfeits is kept only if all do. */
export function listRootMoves(
  core: SearchCore,
  position: Position,
  allowed?: readonly number[],
): RootMove[] {
  const victim = (move: number): number => PIECE_VALUE[position.board[toOf(move)]];
  const legal = Array.from(generated.subarray(0, generateMoves(position, generated, 0)))
    .filter((move) => !allowed || allowed.includes(move))
    .sort((a, b) => victim(b) - victim(a));
  const sound: RootMove[] = [];
  const forfeiting: RootMove[] = [];
  for (const move of legal) {
    const outcome = core.outcomeOf(move);
    const list = outcome === 1 - RULED_WIN ? forfeiting : sound;
    const wins = outcome === MATE - 1;
    const prior = wins ? 0 : core.priorOf(move);
    list.push({ move, wins, prior, score: -INFINITE, pv: [move], nodes: 0 });
  }
  return (sound.length > 0 ? sound : forfeiting).sort((a, b) => b.prior - a.prior);
}

/** Reads a line of moves that ends at `NO_MOVE`. */
export function readLine(moveAt: (ply: number) => number): number[] {
  const line: number[] = [];
  for (let move = moveAt(0); move !== NO_MOVE; move = moveAt(line.length)) line.push(move);
  return line;
}

/** Iterative deepening: searches the root's moves one depth at a time. */
export class Root {
  /** Best first, as of the deepest finished search. */
  moves: RootMove[];
  /** The deepest finished search. */
  depth: number = 0;
  private readonly core: SearchCore;
  private readonly budget: NodeBudget;
  private readonly wanted: Wanted;
  private readonly parameters: SearchParameters;
  /** The moves that the unfinished depth has dealt with, best first. */
  private done: RootMove[] = [];
  /** The move under search, if it has failed high. Its score is a lower bound. */
  private failedHigh: RootMove | undefined;

  constructor(
    core: SearchCore,
    budget: NodeBudget,
    parameters: SearchParameters,
    moves: RootMove[],
    wanted: Wanted,
  ) {
    this.core = core;
    this.budget = budget;
    this.parameters = parameters;
    this.moves = moves;
    this.wanted = wanted;
  }

  /** The best knowledge so far. When one move is wanted, an unfinished depth may have improved it. */
  get ranking(): RootMove[] {
    const { done, failedHigh, moves, wanted } = this;
    if (this.depth === 0) return [...done, ...this.estimates(moves.slice(done.length))];
    if (wanted.lines > 1 || wanted.margin > 0) return moves;
    if (failedHigh) return [failedHigh];
    return done.length > 0 ? done : moves;
  }

  /** Searches the next depth. */
  *deepen(): Pausable<void> {
    const { budget, done } = this;
    for (const entry of this.moves) {
      const { move, wins } = entry;
      const before = budget.nodes;
      const score = wins ? MATE - 1 : yield* this.scoreAbove(entry, this.bar());
      budget.nodes++;
      const pv = wins || score === -INFINITE ? [move] : this.pvOf(move);
      const nodes = entry.nodes + budget.nodes - before;
      const place = done.findIndex((other) => other.score < score);
      done.splice(place < 0 ? done.length : place, 0, { ...entry, score, pv, nodes });
      this.failedHigh = undefined;
    }
    this.moves = done;
    this.done = [];
    this.depth++;
  }

  /** For a search that is stopped within its first depth. */
  private estimates(moves: readonly RootMove[]): RootMove[] {
    return moves
      .map((entry) => ({ ...entry, score: entry.wins ? MATE - 1 : this.core.estimate(entry.move) }))
      .sort((a, b) => b.score - a.score);
  }

  private pvOf(move: number): number[] {
    return [move, ...readLine((ply) => this.core.pvMove(ply))];
  }

  /** The score that the next move must beat to be of interest. */
  private bar(): number {
    const { done } = this;
    const { lines, margin } = this.wanted;
    if (done.length < lines) return -INFINITE;
    const nearBest = margin > 0 ? done[0].score - margin - 1 : INFINITE;
    return Math.max(-INFINITE, Math.min(done[lines - 1].score, nearBest));
  }

  private search(move: number, alpha: number, beta: number, depth: number): Pausable<number> {
    return this.budget.run(() => this.core.searchMove(move, alpha, beta, depth, this.depth + 1));
  }

  /** The true score of a move if it beats `bar`, and `-INFINITE` if not. */
  private *scoreAbove(entry: RootMove, bar: number): Pausable<number> {
    const { depth, core } = this;
    const { move } = entry;
    if (bar === -INFINITE) return yield* this.trueScore(entry, bar, entry.score);
    const reduction =
      this.wanted.margin > 0 ? 0 : core.rootReduction(depth, this.done.length, entry.prior);
    if (reduction > 0 && depth > reduction) {
      if ((yield* this.search(move, bar, bar + 1, depth - reduction)) <= bar) return -INFINITE;
    }
    if ((yield* this.search(move, bar, bar + 1, depth)) <= bar) return -INFINITE;
    this.failedHigh = { ...entry, score: bar + 1, pv: [move] };
    return yield* this.trueScore(entry, bar, bar);
  }

  /** Searches in a narrow window round a guess, and widens it until the score lies inside. */
  private *trueScore(entry: RootMove, bar: number, guess: number): Pausable<number> {
    const isGuessable = this.depth + 1 >= ASPIRATION_DEPTH && Math.abs(guess) < DECISIVE;
    let step = isGuessable ? this.parameters.aspirationWindow : 2 * INFINITE;
    let alpha = Math.max(bar, guess - step);
    let beta = Math.min(INFINITE, guess + step);
    let failsHigh = 0;
    for (;;) {
      const reduction = Math.min(
        failsHigh,
        this.parameters.failHighReduction,
        Math.max(0, this.depth - 2),
      );
      const score = yield* this.search(entry.move, alpha, beta, this.depth - reduction);
      if (score <= bar) return -INFINITE;
      if (score > alpha && score < beta) return score;
      step *= 2;
      failsHigh = score >= beta && Math.abs(score) < DECISIVE ? failsHigh + 1 : 0;
      if (score <= alpha) alpha = Math.max(bar, score - step);
      else {
        // The line of the last depth is the best that is known for a move that was already first.
        this.failedHigh = { ...entry, score: beta };
        beta = Math.min(INFINITE, score + step);
      }
    }
  }
}

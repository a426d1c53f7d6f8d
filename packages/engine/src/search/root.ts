import { generateMoves, MAX_MOVES, toOf } from '@xq/rules/core';
import { DECISIVE, INFINITE, MATE, RULED_WIN } from '../score.ts';
import { PIECE_VALUE } from './exchange.ts';
import type { Line } from './line.ts';
import { lateMoveReduction } from './margins.ts';
import type { Search } from './search.ts';

const ASPIRATION_DEPTH = 4;
const ASPIRATION_WINDOW = 20;

export interface RootMove {
  readonly move: number;
  /** Whether it mates or stalemates at once. */
  readonly wins: boolean;
  /** A true score, or `-INFINITE` if the move is only known to fall short of those wanted. */
  score: number;
  pv: number[];
  /** Spent on it so far. */
  nodes: number;
}

/** Which root moves need true scores: the best `lines`, and all within `margin` of the best. */
export interface Wanted {
  lines: number;
  margin: number;
}

/** The moves to choose from, captures first. One that forfeits is kept only if all do. */
export function listRootMoves(line: Line, allowed?: readonly number[]): RootMove[] {
  const { position } = line;
  const buffer = new Uint16Array(MAX_MOVES);
  const victim = (move: number): number => PIECE_VALUE[position.board[toOf(move)]];
  const legal = Array.from(buffer.subarray(0, generateMoves(position, buffer, 0)))
    .filter((move) => !allowed || allowed.includes(move))
    .sort((a, b) => victim(b) - victim(a));
  const sound: RootMove[] = [];
  const forfeiting: RootMove[] = [];
  for (const move of legal) {
    position.makeMove(move);
    const list = line.ruling(1) === RULED_WIN - 1 ? forfeiting : sound;
    list.push({ move, wins: !line.hasMoves(), score: -INFINITE, pv: [move], nodes: 0 });
    position.unmakeMove();
  }
  return sound.length > 0 ? sound : forfeiting;
}

/** Searches the root's moves one depth at a time. An interrupted depth can be taken up again. */
export class Root {
  /** Best first, as of the deepest finished search. */
  moves: RootMove[];
  /** The deepest finished search. */
  depth: number = 0;
  private readonly search: Search;
  private readonly wanted: Wanted;
  /** The moves that the unfinished depth has dealt with, best first. */
  private done: RootMove[] = [];

  constructor(search: Search, moves: RootMove[], wanted: Wanted) {
    this.search = search;
    this.moves = moves;
    this.wanted = wanted;
  }

  /** The best knowledge so far. When one move is wanted, an unfinished depth may have improved it. */
  get ranking(): RootMove[] {
    const { lines, margin } = this.wanted;
    return this.done.length > 0 && lines === 1 && margin === 0 ? this.done : this.moves;
  }

  /** Works on the next depth, and says whether it got to the end of it. */
  deepen(): boolean {
    const { search, done } = this;
    const { line } = search;
    search.rootDepth = this.depth + 1;
    while (done.length < this.moves.length) {
      const entry = this.moves[done.length];
      const before = line.nodes;
      line.make(entry.move, 0);
      const score = entry.wins ? MATE - 1 : this.scoreAbove(this.bar(), entry.score);
      line.position.unmakeMove();
      entry.nodes += line.nodes - before;
      if (line.stopped) return false;
      const pv = entry.wins || score === -INFINITE ? [entry.move] : [entry.move, ...search.pvAt(1)];
      const place = done.findIndex((other) => other.score < score);
      done.splice(place < 0 ? done.length : place, 0, { ...entry, score, pv });
    }
    this.moves = done;
    this.done = [];
    this.depth++;
    return true;
  }

  /** The score that the next move must beat to be of interest. */
  private bar(): number {
    const { done } = this;
    const { lines, margin } = this.wanted;
    if (done.length < lines) return -INFINITE;
    const nearBest = margin > 0 ? done[0].score - margin - 1 : INFINITE;
    return Math.max(-INFINITE, Math.min(done[lines - 1].score, nearBest));
  }

  /** The true score of the move just made if it beats `bar`, and `-INFINITE` if not. */
  private scoreAbove(bar: number, previous: number): number {
    const { search } = this;
    const depth = search.rootDepth - 1;
    if (bar === -INFINITE) return this.trueScore(bar, previous);
    const reduction = this.wanted.margin > 0 ? 0 : lateMoveReduction(depth, this.done.length) - 1;
    if (reduction > 0 && depth > reduction) {
      if (0 - search.node(-1 - bar, 0 - bar, depth - reduction, 1, true) <= bar) return -INFINITE;
    }
    if (0 - search.node(-1 - bar, 0 - bar, depth, 1, true) <= bar) return -INFINITE;
    return this.trueScore(bar, bar);
  }

  /** Searches in a narrow window round a guess, and widens it until the score lies inside. */
  private trueScore(bar: number, guess: number): number {
    const { search } = this;
    const guessable = search.rootDepth >= ASPIRATION_DEPTH && Math.abs(guess) < DECISIVE;
    let step = guessable ? ASPIRATION_WINDOW : 2 * INFINITE;
    let alpha = Math.max(bar, guess - step);
    let beta = Math.min(INFINITE, guess + step);
    for (;;) {
      const score = 0 - search.node(0 - beta, 0 - alpha, search.rootDepth - 1, 1, false);
      if (search.line.stopped || score <= bar) return -INFINITE;
      if (score > alpha && score < beta) return score;
      step *= 2;
      if (score <= alpha) alpha = Math.max(bar, score - step);
      else beta = Math.min(INFINITE, score + step);
    }
  }
}

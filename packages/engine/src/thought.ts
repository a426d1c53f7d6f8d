import { moveName, parseMove } from '@xq/rules/core';
import { chooseMove, type Level, MISTAKE_MARGIN } from './levels.ts';
import type { SearchRequest, SearchResult } from './request.ts';
import { describeScore, INFINITE, LEAST_MATE, MATE } from './score.ts';
import type { CheckMates } from './search/check-mates.ts';
import { listRootMoves, Root, type RootMove } from './search/root.ts';
import type { Search } from './search/search.ts';
import { allowanceFor, doubtFactor } from './time.ts';

const DEEPEST = 100;
/** The search for mates by checks gets one node for so many of the main search's. */
const NODES_PER_MATE_NODE = 10;
/** A mate is played once the search has looked this much deeper for a shorter one. */
const PLIES_PAST_MATE = 8;
const SHORTER_MATE_NODES = 20_000;

export interface Tools {
  search: Search;
  checkMates: CheckMates;
  now: () => number;
  random: () => number;
}

/** One request's search, from the first depth to the choice of a move, a step at a time. */
export class Thought {
  /** Whether a limit is reached, or there is nothing more to find. */
  finished: boolean = false;
  private readonly tools: Tools;
  private readonly root: Root;
  private readonly startedAt: number;
  private readonly depthLimit: number;
  private readonly nodeLimit: number;
  private readonly timeLimit: number;
  private readonly soughtScore: number;
  private readonly usualMs: number;
  private readonly lines: number;
  private readonly window: number;
  private readonly errs: boolean;
  private readonly seeksMates: boolean;
  private readonly playsOnTime: boolean;
  private readonly bookMove: RootMove | undefined;

  constructor(tools: Tools, request: SearchRequest, level: Level | undefined, startedAt: number) {
    const allowance = request.clock && allowanceFor(request.clock);
    const least = (...limits: (number | undefined)[]): number =>
      Math.min(...limits.map((limit) => limit ?? Infinity));
    this.tools = tools;
    this.startedAt = startedAt;
    this.depthLimit = least(DEEPEST, request.depth, level?.depth);
    this.nodeLimit = least(request.nodes);
    this.timeLimit = least(request.timeMs, level?.timeMs, allowance?.mostMs);
    this.soughtScore = MATE + 1 - 2 * Math.min(request.mate ?? 0, DEEPEST);
    this.usualMs = least(allowance?.usualMs);
    this.lines = Math.floor(request.multiPv ?? 1);
    this.window = level?.window ?? 0;
    this.errs = level !== undefined && tools.random() < level.mistakes;
    this.seeksMates = this.window === 0;
    this.playsOnTime = level !== undefined || allowance !== undefined;

    const moves = listRootMoves(tools.search.line, request.searchMoves?.map(parseMove));
    const winner = moves.find(({ wins }) => wins);
    const margin = this.window + (this.errs ? MISTAKE_MARGIN : 0);
    const candidates = winner && this.lines === 1 ? [winner] : moves;
    this.root = new Root(tools.search, candidates, { lines: this.lines, margin });
    const suggested = winner ? undefined : parseMove(request.bookMove ?? '');
    this.bookMove = moves.find(({ move }) => move === suggested);
    this.finished = moves.length === 0 || this.bookMove !== undefined;
    tools.checkMates.reset();
  }

  /** Whether the clock plays no part, so that the search can be repeated exactly. */
  get isUntimed(): boolean {
    return this.timeLimit === Infinity;
  }

  /** Searches until a depth is finished, which it reports, or until `shouldPause` says so. */
  step(shouldPause: () => boolean): boolean {
    const { root } = this;
    const { line } = this.tools.search;
    const previous = root.moves[0].score;
    line.stopped = false;
    // The first depth is always finished, so that there is a move with a score.
    line.shouldStop = () => root.depth > 0 && (this.isSpent() || shouldPause());
    const deepened = root.deepen();
    if (deepened && this.seeksMates) this.seekMate();
    this.finished = this.isSpent() || (deepened && this.isSettled(previous));
    return deepened;
  }

  /** What is known so far, with the best move as its `move`. */
  progress(): SearchResult {
    const ranking = this.ranking();
    return this.report(ranking[0], ranking);
  }

  /** The final result, with the move that the level chooses. */
  conclude(): SearchResult {
    if (this.bookMove || this.root.moves.length === 0) return this.report(this.bookMove, []);
    const ranking = this.ranking();
    return this.report(chooseMove(ranking, this.window, this.errs, this.tools.random), ranking);
  }

  /** Once a mate is known, only a shorter one is of use, and making sure of it is worth more. */
  private seekMate(): void {
    const { checkMates, search } = this.tools;
    const { score } = this.root.moves[0];
    if (score < LEAST_MATE) checkMates.advance(Math.floor(search.line.nodes / NODES_PER_MATE_NODE));
    else checkMates.advance(search.line.nodes + SHORTER_MATE_NODES, (MATE - score) >> 1);
  }

  private elapsed(): number {
    return this.tools.now() - this.startedAt;
  }

  private isSpent(): boolean {
    if (this.tools.search.line.nodes >= this.nodeLimit) return true;
    return !this.isUntimed && this.elapsed() >= this.timeLimit;
  }

  private isSettled(previousScore: number): boolean {
    const { depth, moves } = this.root;
    const [best] = this.ranking();
    if (best.score >= this.soughtScore) return true;
    if (depth >= this.depthLimit || (moves.length === 1 && (best.wins || this.playsOnTime))) {
      return true;
    }
    if (this.lines === 1 && depth >= MATE - Math.abs(best.score) + PLIES_PAST_MATE) return true;
    const doubt = doubtFactor(
      best.nodes / this.tools.search.line.nodes,
      previousScore - best.score,
    );
    return this.usualMs !== Infinity && this.elapsed() >= this.usualMs * doubt;
  }

  /** The root's ranking, led by the mate by checks if that is better. */
  private ranking(): RootMove[] {
    const { ranking, moves } = this.root;
    const pv = this.tools.checkMates.mate;
    const mating = pv && moves.find(({ move }) => move === pv[0]);
    if (!mating || ranking[0].score >= MATE - pv.length) return ranking;
    const others = ranking.filter(({ move }) => move !== mating.move);
    return [{ ...mating, score: MATE - pv.length, pv }, ...others];
  }

  private report(chosen: RootMove | undefined, ranking: readonly RootMove[]): SearchResult {
    return {
      move: chosen && moveName(chosen.move),
      lines: ranking
        .slice(0, this.lines)
        .filter(({ score }) => score !== -INFINITE)
        .map(({ pv, score }) => ({ pv: pv.map(moveName), score: describeScore(score) })),
      depth: this.root.depth,
      nodes: this.tools.search.line.nodes,
      timeMs: Math.round(this.elapsed()),
    };
  }
}

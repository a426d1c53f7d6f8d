import { moveName, type Position, parseMove } from '@xq/rules/core';
import { INFINITE, LEAST_MATE, MATE } from './core/score.ts';
import type { SearchParameters } from './core/search/parameters.ts';
import { completeLine, type EndgameTables, orderByTables } from './endgame-tables.ts';
import { type Handicap, playsItsBest } from './handicap.ts';
import { chooseMove, MISTAKE_MARGIN } from './levels.ts';
import { MateFinder } from './mate-finder.ts';
import { NodeBudget, type Pausable } from './node-budget.ts';
import type { SearchRequest, SearchResult } from './request.ts';
import { listRootMoves, Root, type RootMove } from './root.ts';
import { describeScore, normalizeScore, type Score } from './score.ts';
import type { SearchCore } from './search-memory.ts';
import { timeBudgetFor, timeFactor } from './time.ts';

const DEEPEST = 100;
/** The search for mates by checks gets one node for so many of the main search's. */
const NODES_PER_MATE_NODE = 10;
/** A mate is played once the search has looked this much deeper for a shorter one. */
const PLIES_PAST_MATE = 8;
const SHORTER_MATE_NODES = 20_000;
/**
 * The main search reduces the quiet moves of a short mate, so such mates get a search of their own:
 * from this depth for a side with this lead, and otherwise after so many nodes.
 */
const QUIET_MATE = { length: 3, depth: 7, lead: 300, nodes: 300_000 };
/** That search may take this many nodes, and this share of a limit. */
const QUIET_MATE_NODES = 50_000;
const QUIET_MATE_SHARE = 0.05;

/** The clock is read after so many nodes. */
const NODES_PER_STEP = 1000;

/** What a search needs from its engine. */
export interface SearchContext {
  core: SearchCore;
  parameters: SearchParameters;
  tables: EndgameTables | undefined;
  /** Whether the network's scores are normalized. Only the built-in one's scales are known. */
  normalizes: boolean;
  now: () => number;
  random: () => number;
}

/** One request's search, from the first depth to the choice of a move, a step at a time. */
export class SearchTask {
  /** Whether a limit is reached, or there is nothing more to find. */
  finished: boolean = false;
  private readonly context: SearchContext;
  private readonly position: Position;
  private readonly tables: EndgameTables | undefined;
  private readonly budget: NodeBudget;
  private readonly checkingMates: MateFinder;
  private readonly quietMates: MateFinder;
  /** The depth under way. */
  private iteration: Pausable<void> | undefined;
  private readonly root: Root;
  private readonly startedAt: number;
  private readonly depthLimit: number;
  private readonly requestedNodes: number;
  private readonly stepNodes: number;
  private readonly softNodeLimit: number;
  private readonly timeLimit: number;
  private readonly soughtScore: number;
  private readonly usualMs: number;
  private readonly lines: number;
  private readonly window: number;
  private readonly errs: boolean;
  private readonly normalizes: boolean;
  private readonly seeksMates: boolean;
  private readonly playsOnTime: boolean;
  private readonly bookMove: RootMove | undefined;

  /** The core is already at the position. */
  constructor(
    context: SearchContext,
    position: Position,
    request: SearchRequest,
    handicap: Handicap | undefined,
    startedAt: number,
  ) {
    const { core, parameters } = context;
    const time = request.clock && timeBudgetFor(request.clock);
    const least = (...limits: (number | undefined)[]): number =>
      Math.min(...limits.map((limit) => limit ?? Infinity));
    this.context = context;
    this.budget = new NodeBudget(core);
    this.checkingMates = new MateFinder(core, this.budget, false);
    this.quietMates = new MateFinder(core, this.budget, true);
    this.startedAt = startedAt;
    this.depthLimit = least(DEEPEST, request.depth, handicap?.depth);
    this.requestedNodes = Math.ceil(least(request.nodes));
    this.stepNodes = least(handicap?.nodes);
    this.softNodeLimit = least(request.softNodes);
    this.timeLimit = least(request.timeMs, handicap?.timeMs, time?.mostMs);
    this.soughtScore = MATE + 1 - 2 * Math.min(request.mate ?? 0, DEEPEST);
    this.usualMs = least(time?.usualMs);
    this.lines = Math.floor(request.multiPv ?? 1);
    this.window = handicap?.window ?? 0;
    this.errs = handicap !== undefined && context.random() < handicap.mistakes;
    this.position = position;
    this.tables = playsItsBest(handicap) ? context.tables : undefined;
    this.normalizes = context.normalizes && (handicap?.usesNetwork ?? true);
    this.seeksMates = playsItsBest(handicap);
    this.playsOnTime = handicap !== undefined || time !== undefined;

    const moves = listRootMoves(core, position, request.searchMoves?.map(parseMove));
    const winner = moves.find(({ wins }) => wins);
    const margin = this.window + (this.errs ? MISTAKE_MARGIN : 0);
    const ordered = this.tables ? orderByTables(this.tables, core, position, moves) : moves;
    const seen = ordered.filter(({ move, wins }) => wins || !core.overlooks(move));
    const candidates = winner && this.lines === 1 ? [winner] : seen.length > 0 ? seen : ordered;
    this.root = new Root(core, this.budget, parameters, candidates, { lines: this.lines, margin });
    const suggested = winner ? undefined : parseMove(request.bookMove ?? '');
    this.bookMove = moves.find(({ move }) => move === suggested);
    this.finished = moves.length === 0 || this.bookMove !== undefined;
  }

  get nodes(): number {
    return this.budget.nodes;
  }

  /** A step always finishes the first depth. */
  private get nodeLimit(): number {
    return Math.min(this.requestedNodes, this.root.depth > 0 ? this.stepNodes : Infinity);
  }

  /** Searches for about a millisecond, and says whether that finished a depth. */
  step(): boolean {
    const { budget } = this;
    budget.pauseAt = Math.min(budget.nodes + NODES_PER_STEP, this.nodeLimit);
    this.iteration ??= this.iterate();
    const deepened = this.iteration.next().done === true;
    if (deepened) this.iteration = undefined;
    this.finished ||= this.isSpent();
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
    return this.report(chooseMove(ranking, this.window, this.errs, this.context.random), ranking);
  }

  private *iterate(): Pausable<void> {
    const previous = this.root.moves[0].score;
    yield* this.root.deepen();
    if (this.seeksMates) {
      yield* this.seekCheckingMate();
      yield* this.seekQuietMate();
    }
    this.finished = this.isSettled(previous);
  }

  /** Once a mate is known, only a shorter one is of use, and making sure of it is worth more. */
  private seekCheckingMate(): Pausable<void> {
    const { checkingMates, nodes } = this;
    const { score } = this.root.moves[0];
    return score < LEAST_MATE
      ? checkingMates.advance(Math.floor(nodes / NODES_PER_MATE_NODE))
      : checkingMates.advance(nodes + SHORTER_MATE_NODES, (MATE - score) >> 1);
  }

  private *seekQuietMate(): Pausable<void> {
    const [{ score }] = this.ranking();
    const isLikely = this.root.depth >= QUIET_MATE.depth && score >= QUIET_MATE.lead;
    if (!isLikely && this.nodes < QUIET_MATE.nodes) return;
    const share = Math.floor(QUIET_MATE_SHARE * Math.min(this.nodeLimit, this.softNodeLimit));
    const longest = Math.min(QUIET_MATE.length, (MATE - score) >> 1);
    yield* this.quietMates.advance(Math.min(QUIET_MATE_NODES, share), longest);
  }

  private elapsed(): number {
    return this.context.now() - this.startedAt;
  }

  private isSpent(): boolean {
    if (this.nodes >= this.nodeLimit) return true;
    return this.timeLimit !== Infinity && this.elapsed() >= this.timeLimit;
  }

  private isSettled(previousScore: number): boolean {
    const { depth, moves } = this.root;
    const [best] = this.ranking();
    if (best.score >= this.soughtScore || this.nodes >= this.softNodeLimit) return true;
    if (depth >= this.depthLimit || (moves.length === 1 && (best.wins || this.playsOnTime))) {
      return true;
    }
    if (this.lines === 1 && depth >= MATE - Math.abs(best.score) + PLIES_PAST_MATE) return true;
    const factor = timeFactor(best.nodes / this.nodes, previousScore - best.score);
    return this.usualMs !== Infinity && this.elapsed() >= this.usualMs * factor;
  }

  /** The root's ranking, led by a mate search's line if that is better. */
  private ranking(): RootMove[] {
    const { ranking, moves } = this.root;
    for (const pv of [this.quietMates.mate, this.checkingMates.mate]) {
      const mating = pv && moves.find(({ move }) => move === pv[0]);
      if (!mating || ranking[0].score >= MATE - pv.length) continue;
      const others = ranking.filter(({ move }) => move !== mating.move);
      return [{ ...mating, score: MATE - pv.length, pv }, ...others];
    }
    return ranking;
  }

  private describe(score: number): Score {
    return describeScore(this.normalizes ? normalizeScore(score, this.position) : score);
  }

  private report(chosen: RootMove | undefined, ranking: readonly RootMove[]): SearchResult {
    return {
      move: chosen && moveName(chosen.move),
      lines: ranking
        .slice(0, this.lines)
        .filter(({ score }) => score !== -INFINITE)
        .map(({ pv, score }) => ({ pv: pv.map(moveName), score: this.describe(score) }))
        .map((line) => (this.tables ? completeLine(this.tables, this.position, line) : line)),
      depth: this.root.depth,
      nodes: this.nodes,
      timeMs: Math.round(this.elapsed()),
    };
  }
}

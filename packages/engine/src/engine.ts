import type { RuleSet } from '@xq/rules';
import '@xq/rules/china';
import type { Position } from '@xq/rules/core';
import { decodeBase64 } from './base64.ts';
import { SearchParameters } from './core/search/parameters.ts';
import type { EndgameTables } from './endgame-tables.ts';
import { type Handicap, handicapOf, playsItsBest } from './handicap.ts';
import { HelpedSearch, type HelperJob, type HelperPort, KILO_NODES, STOP } from './helpers.ts';
import { readNetwork } from './network/file.ts';
import { readPolicy } from './network/policy-file.ts';
import { layOutNetwork } from './network/weights.ts';
import { NETWORK_BASE64 } from './network-weights.generated.ts';
import { POLICY_BASE64 } from './policy-weights.generated.ts';
import {
  checkRange,
  hasLimit,
  readRequest,
  type SearchRequest,
  type SearchResult,
} from './request.ts';
import {
  createCore,
  createMemory,
  isWebAssembly,
  type SearchMemory,
  tableOf,
} from './search-memory.ts';
import { type SearchContext, SearchTask } from './search-task.ts';
import { setPosition, setRules } from './set-up.ts';

/** Settings of an `Engine`. */
export interface EngineOptions {
  /** The transposition table's size, 1 to 1024; 16 by default, which is 2^20 slots. */
  hashMb?: number;
  /** Other weights than the built-in ones, or `false` for the classical evaluation. */
  network?: Uint8Array | false;
  /** Threads that help at full strength and at the top two levels. They need `SharedArrayBuffer`. */
  helpers?: readonly HelperPort[];
  /** Exact endings, for full strength and the top two levels. Helpers search without them. */
  tables?: EndgameTables;
  /** Gives numbers from 0 up to 1; `Math.random` by default. */
  random?: () => number;
  /** Gives the time in milliseconds; `performance.now` by default. */
  now?: () => number;
  /** @internal For a helper: the main thread's memory, and its place in it. */
  helping?: Pick<HelperJob, 'memory' | 'thread'>;
  /** @internal Runs as JavaScript even where WebAssembly works. */
  javaScript?: boolean;
  /** @internal For self-play: scores are not scaled in endings or near the move limit. */
  rawScores?: boolean;
  /** @internal For tuning. */
  parameters?: Partial<SearchParameters>;
}

/** How to follow and stop `Engine.think`. */
export interface ThinkOptions {
  /** Aborting ends the search, which then gives its best move so far. */
  signal?: AbortSignal;
  /** Called after each finished depth. */
  onProgress?: (result: SearchResult) => void;
  /** How long it works before it lets other tasks run; 100 by default. */
  sliceMs?: number;
}

/** A slice also ends after so many nodes for each millisecond, in case the given clock stands still. */
const MOST_NODES_PER_MS = 5000;

function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 0));
}

let builtInWeights: Int16Array | undefined;

function weightsOf(network: EngineOptions['network']): Int16Array {
  if (network === false) return new Int16Array(0);
  if (network) return layOutNetwork(readNetwork(network), readPolicy(decodeBase64(POLICY_BASE64)));
  builtInWeights ??= weightsOf(decodeBase64(NETWORK_BASE64));
  return builtInWeights;
}

function memoryFor(options: EngineOptions, threads: number): SearchMemory {
  const { hashMb = 16 } = options;
  checkRange('hashMb', hashMb, 1, 1024);
  return createMemory(hashMb, weightsOf(options.network), threads, !options.javaScript);
}

/** A xiangqi engine. It remembers earlier searches, which helps within one game. */
export class Engine {
  private readonly memory: SearchMemory;
  private readonly context: SearchContext;
  private readonly helpers: readonly HelperPort[];
  private readonly rawScores: boolean;
  private helped: HelpedSearch | undefined;
  private thinking: boolean = false;
  /** Counts searches, so that old slots of the table give way. */
  private age: number = 0;
  private clears: number = 0;
  /** The strength and the rules that the table's scores were computed with. */
  private scoredBy: string | undefined;

  constructor(options: EngineOptions = {}) {
    const { helpers = [], helping } = options;
    const parameters = Object.assign(new SearchParameters(), options.parameters);
    this.helpers = typeof SharedArrayBuffer === 'undefined' ? [] : helpers;
    this.memory = helping?.memory ?? memoryFor(options, this.helpers.length + 1);
    this.rawScores = options.rawScores ?? false;
    this.context = {
      core: createCore(this.memory, helping?.thread ?? 0, parameters, options.tables),
      parameters,
      normalizes: options.network === undefined && !this.rawScores,
      tables: options.tables,
      now: options.now ?? (() => performance.now()),
      random: options.random ?? Math.random,
    };
  }

  /** Which evaluation it has at full strength. */
  get evaluation(): 'network' | 'classical' {
    return this.memory.weightsLength > 0 ? 'network' : 'classical';
  }

  /** What the search runs as. JavaScript finds the same moves in the same nodes, more slowly. */
  get runtime(): 'webassembly' | 'javascript' {
    return isWebAssembly(this.memory) ? 'webassembly' : 'javascript';
  }

  /** Forgets all earlier searches. */
  clear(): void {
    tableOf(this.memory).fill(0);
    this.age = 0;
    this.clears++;
    this.context.core.clear();
  }

  /** Searches without a pause, so the request needs a limit. Throws on a bad FEN, move or limit. */
  search(request: SearchRequest, onProgress?: (result: SearchResult) => void): SearchResult {
    if (!hasLimit(request)) {
      throw new RangeError(
        'A search needs a level, strength, depth, nodes, timeMs or clock; or use think',
      );
    }
    return this.finish(this.beginRequest(request), onProgress);
  }

  /** @internal As `search`, from a position that is known to be valid, which is quicker. */
  searchPosition(position: Position, rules: RuleSet, limits: SearchRequest): SearchResult {
    return this.finish(this.begin(position, rules, limits, this.context.now()));
  }

  /**
   * Searches in slices, so that it can be stopped. Without a limit, it goes on until it is.
   * The pauses change nothing: it visits the same nodes as `search`.
   */
  async think(request: SearchRequest, options: ThinkOptions = {}): Promise<SearchResult> {
    const { signal, onProgress, sliceMs = 100 } = options;
    const { now } = this.context;
    const task = this.beginRequest(request);
    let slice = { startedAt: now(), nodes: 0 };
    try {
      while (!task.finished) {
        if (task.step()) onProgress?.(this.withHelp(task.progress()));
        const spentMs = Math.max(
          now() - slice.startedAt,
          (task.nodes - slice.nodes) / MOST_NODES_PER_MS,
        );
        if (!task.finished && spentMs >= sliceMs) {
          await nextTask();
          slice = { startedAt: now(), nodes: task.nodes };
        }
        if (signal?.aborted) break;
      }
      return this.withHelp(task.conclude());
    } finally {
      this.end();
    }
  }

  /** @internal Searches as a helper until the main thread says stop. */
  help({ request, age, clears, signals }: HelperJob): void {
    if (clears !== this.clears) this.context.core.clear();
    this.clears = clears;
    const { position, rules } = readRequest(request);
    this.setRoot(position, rules, age);
    const task = new SearchTask(this.context, position, request, undefined, 0);
    let counted = 0;
    while (!task.finished && Atomics.load(signals, STOP) === 0) {
      task.step();
      for (; counted + 1000 <= task.nodes; counted += 1000) Atomics.add(signals, KILO_NODES, 1);
    }
  }

  private beginRequest(request: SearchRequest): SearchTask {
    if (this.thinking) throw new Error('The engine is still thinking; stop it and wait first');
    const startedAt = this.context.now();
    const { position, rules, searchMoves } = readRequest(request);
    return this.begin(position, rules, { ...request, searchMoves }, startedAt);
  }

  private begin(
    position: Position,
    rules: RuleSet,
    request: SearchRequest,
    startedAt: number,
  ): SearchTask {
    const handicap = handicapOf(request);
    const { level, strength } = request;
    // Deep results in the table would make a low level, or any step, play above itself.
    const player = strength ? `step ${strength}` : playsItsBest(handicap) ? 0 : level;
    const scoredBy = [player, rules.moveLimit, rules.countedChecks, rules.pawnsChased].join();
    if (this.scoredBy !== undefined && this.scoredBy !== scoredBy) this.clear();
    this.scoredBy = scoredBy;
    this.setRoot(position, rules, ++this.age, handicap);
    const task = new SearchTask(this.context, position, request, handicap, startedAt);
    if (this.helpers.length > 0 && player === 0 && !task.finished) {
      const { fen, moves, searchMoves } = request;
      this.helped = new HelpedSearch(this.helpers, {
        request: { fen, moves, rules, searchMoves },
        memory: this.memory,
        age: this.age,
        clears: this.clears,
      });
    }
    this.thinking = true;
    return task;
  }

  private setRoot(position: Position, rules: RuleSet, age: number, handicap?: Handicap): void {
    const { core, tables, random } = this.context;
    const usesNetwork = this.evaluation === 'network' && (handicap?.usesNetwork ?? true);
    const oversight = Math.round(1024 * (handicap?.oversight ?? 0));
    setRules(core, rules);
    setPosition(core, position);
    core.setRoot(age, usesNetwork, this.rawScores, tables !== undefined && playsItsBest(handicap));
    core.setOversight(oversight, oversight && Math.floor(random() * 2 ** 31));
  }

  private finish(task: SearchTask, onProgress?: (result: SearchResult) => void): SearchResult {
    try {
      while (!task.finished) {
        if (task.step()) onProgress?.(this.withHelp(task.progress()));
      }
      return this.withHelp(task.conclude());
    } finally {
      this.end();
    }
  }

  private withHelp(result: SearchResult): SearchResult {
    return { ...result, nodes: result.nodes + (this.helped?.nodes ?? 0) };
  }

  private end(): void {
    this.helped?.stop();
    this.helped = undefined;
    this.thinking = false;
  }
}

import { Network } from './eval/network.ts';
import { decodeBase64, readNetwork } from './eval/network-file.ts';
import { NETWORK_BASE64 } from './eval/network-weights.generated.ts';
import { HelpedSearch, type HelperJob, type HelperPort, KILO_NODES, STOP } from './helpers.ts';
import { FIRST_NETWORK_LEVEL, LEVELS } from './levels.ts';
import { checkRange, readRequest, type SearchRequest, type SearchResult } from './request.ts';
import { CheckMates } from './search/check-mates.ts';
import { Search } from './search/search.ts';
import { Table, tableBytes } from './search/table.ts';
import { Thought, type Tools } from './thought.ts';

/** Settings of an `Engine`. */
export interface EngineOptions {
  /** The transposition table's size, 1 to 1024; 16 by default, which is 2^20 slots. */
  hashMb?: number;
  /** Other weights than the built-in ones, or `false` for the classical evaluation. */
  network?: Uint8Array | false;
  /** Threads that help at full strength and at the top two levels. They need `SharedArrayBuffer`. */
  helpers?: readonly HelperPort[];
  /** Gives numbers from 0 up to 1; `Math.random` by default. */
  random?: () => number;
  /** Gives the time in milliseconds; `performance.now` by default. */
  now?: () => number;
  /** @internal A helper's view of the main thread's table. */
  table?: SharedArrayBuffer;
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

/** An untimed search counts its slices in nodes, so that it goes the same way every time. */
const NODES_PER_MS = 600;

function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 0));
}

/** A xiangqi engine. It remembers earlier searches, which helps within one game. */
export class Engine {
  private readonly tools: Tools;
  private readonly network: Network | undefined;
  private readonly weights: EngineOptions['network'];
  private readonly helpers: readonly HelperPort[];
  private helped: HelpedSearch | undefined;
  private thinking: boolean = false;
  /** What the table's scores were computed with. */
  private scoredBy: string | undefined;

  constructor(options: EngineOptions = {}) {
    const { hashMb = 16, network = decodeBase64(NETWORK_BASE64), helpers = [] } = options;
    checkRange('hashMb', hashMb, 1, 1024);
    this.helpers = typeof SharedArrayBuffer === 'undefined' ? [] : helpers;
    const Memory = this.helpers.length > 0 ? SharedArrayBuffer : ArrayBuffer;
    const search = new Search(new Table(options.table ?? new Memory(tableBytes(hashMb))));
    this.weights = options.network;
    this.network = network ? Network.create(readNetwork(network)) : undefined;
    this.tools = {
      search,
      checkMates: new CheckMates(search.line),
      now: options.now ?? (() => performance.now()),
      random: options.random ?? Math.random,
    };
  }

  /** Which evaluation it has at full strength. The network needs WebAssembly SIMD. */
  get evaluation(): 'network' | 'classical' {
    return this.network ? 'network' : 'classical';
  }

  /** Forgets all earlier searches. */
  clear(): void {
    this.tools.search.clear();
  }

  /** Searches without a pause, so the request needs a limit. Throws on a bad FEN, move or limit. */
  search(request: SearchRequest, onProgress?: (result: SearchResult) => void): SearchResult {
    const { level, depth, nodes, timeMs, clock } = request;
    if (!level && (depth ?? nodes ?? timeMs ?? clock) === undefined) {
      throw new RangeError('A search needs a level, depth, nodes, timeMs or clock; or use think');
    }
    const thought = this.begin(request);
    try {
      while (!thought.finished) {
        if (thought.step(() => false)) onProgress?.(this.withHelp(thought.progress()));
      }
      return this.withHelp(thought.conclude());
    } finally {
      this.end();
    }
  }

  /** Searches in slices, so that it can be stopped. Without a limit, it goes on until it is. */
  async think(request: SearchRequest, options: ThinkOptions = {}): Promise<SearchResult> {
    const { signal, onProgress, sliceMs = 100 } = options;
    const thought = this.begin(request);
    const { now, search } = this.tools;
    const repeatable = thought.isUntimed && options.sliceMs === undefined;
    const spent = repeatable ? () => search.line.nodes / NODES_PER_MS : now;
    let sliceEnd = spent() + sliceMs;
    const shouldPause = (): boolean => spent() >= sliceEnd;
    try {
      while (!thought.finished) {
        if (thought.step(shouldPause)) onProgress?.(this.withHelp(thought.progress()));
        if (!thought.finished && shouldPause()) {
          await nextTask();
          sliceEnd = spent() + sliceMs;
        }
        if (signal?.aborted) break;
      }
      return this.withHelp(thought.conclude());
    } finally {
      this.end();
    }
  }

  /** @internal Searches as a helper until the main thread says stop. */
  help({ request, age, signals }: HelperJob): void {
    const { line, table } = this.tools.search;
    let counted = 0;
    const isOver = (): boolean => {
      for (; counted + 1000 <= line.nodes; counted += 1000) Atomics.add(signals, KILO_NODES, 1);
      return Atomics.load(signals, STOP) !== 0;
    };
    const thought = this.begin(request);
    table.age = age;
    while (!thought.finished && !isOver()) thought.step(isOver);
    this.end();
  }

  private begin(request: SearchRequest): Thought {
    if (this.thinking) throw new Error('The engine is still thinking; stop it and wait first');
    const { search, now } = this.tools;
    const startedAt = now();
    const { position, arbiter } = readRequest(request);
    const level = LEVELS.find((known) => known.level === request.level);
    const network = level && level.level < FIRST_NETWORK_LEVEL ? undefined : this.network;
    // Deep results in the table would make a low level play above itself.
    const scoredBy = level?.window ? `level ${level.level}` : 'full strength';
    if (this.scoredBy !== undefined && this.scoredBy !== scoredBy) this.clear();
    this.scoredBy = scoredBy;
    search.table.age++;
    search.line.reset(position, arbiter, network);
    const thought = new Thought(this.tools, request, level, startedAt);
    if (this.helpers.length > 0 && !level?.window && !thought.finished) {
      const { fen, moves, rules, searchMoves } = request;
      this.helped = new HelpedSearch(this.helpers, {
        request: { fen, moves, rules, searchMoves },
        table: search.table.buffer as SharedArrayBuffer,
        network: this.weights,
        age: search.table.age,
      });
    }
    this.thinking = true;
    return thought;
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

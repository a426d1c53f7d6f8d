// The memory of a search, and the `Searcher` that works in it: WebAssembly where that runs, and
// otherwise the same source as JavaScript.
import { OFF_BOARD } from '@xq/rules/core';
import { COMMON_END, PLAIN_START, SHARED_START } from '../build/core-wasm.ts';
import { decodeBase64 } from './base64.ts';
import { SearchParameters } from './core/search/parameters.ts';
import { Searcher } from './core/searcher.ts';
import type { EndgameTables } from './endgame-tables.ts';

/** What both forms of a `Searcher` offer. */
export type SearchCore = Omit<Searcher, 'state'>;

/**
 * In order: the module's constants, the transposition table, the network's weights, and an arena
 * for each thread. With more than one thread it is shared, and can be posted to the others.
 */
export interface SearchMemory {
  readonly store: WebAssembly.Memory | ArrayBufferLike;
  readonly tableLength: number;
  readonly weightsLength: number;
  readonly isShared: boolean;
}

const PAGE_BYTES = 65_536;
/** Keeps arrays on cache lines, with room before each for its length. */
const GAP_BYTES = 64;
const TABLE_ADDRESS = PAGE_BYTES + GAP_BYTES;
const ARENA_BYTES = 8 * 2 ** 20;

const modules = new Map<boolean, WebAssembly.Module | undefined>();

/** Gives `undefined` where WebAssembly or its SIMD is missing or forbidden. */
function compiledModule(isShared: boolean): WebAssembly.Module | undefined {
  if (!modules.has(isShared)) {
    try {
      const binary = decodeBase64(isShared ? SHARED_START : PLAIN_START, COMMON_END);
      modules.set(isShared, new WebAssembly.Module(binary));
    } catch {
      modules.set(isShared, undefined);
    }
  }
  return modules.get(isShared);
}

function weightsAddress(tableLength: number): number {
  return TABLE_ADDRESS + 4 * tableLength + GAP_BYTES;
}

function bufferOf({ store }: SearchMemory): ArrayBufferLike {
  return 'buffer' in store ? store.buffer : store;
}

export function isWebAssembly({ store }: SearchMemory): boolean {
  return 'buffer' in store;
}

export function tableOf(memory: SearchMemory): Int32Array {
  return new Int32Array(bufferOf(memory), TABLE_ADDRESS, memory.tableLength);
}

function weightsOf(memory: SearchMemory): Int16Array {
  return new Int16Array(bufferOf(memory), weightsAddress(memory.tableLength), memory.weightsLength);
}

/** The table is the largest that fits in `hashMb`. 16 MB hold 2^20 slots. */
export function createMemory(
  hashMb: number,
  weights: Int16Array,
  threads: number,
  mayCompile: boolean = true,
): SearchMemory {
  const tableLength = 2 ** Math.floor(Math.log2(hashMb * 2 ** 18));
  const isShared = threads > 1;
  const bytes = weightsAddress(tableLength) + weights.byteLength;
  const pages = Math.ceil((bytes + threads * ARENA_BYTES) / PAGE_BYTES);
  const store =
    mayCompile && compiledModule(isShared)
      ? new WebAssembly.Memory({ initial: pages, maximum: pages, shared: isShared })
      : new (isShared ? SharedArrayBuffer : ArrayBuffer)(bytes);
  const memory = { store, tableLength, weightsLength: weights.length, isShared };
  weightsOf(memory).set(weights);
  for (const { buffer, byteOffset, length } of [tableOf(memory), weightsOf(memory)]) {
    new Int32Array(buffer, byteOffset - 4, 1)[0] = length;
  }
  return memory;
}

/** Threads are numbered from 0, and each number is used once. */
export function createCore(
  memory: SearchMemory,
  thread: number,
  parameters: SearchParameters = new SearchParameters(),
  tables?: EndgameTables,
): SearchCore {
  const module = isWebAssembly(memory) && compiledModule(memory.isShared);
  const weights = weightsOf(memory);
  if (!module) {
    const searcher = new Searcher(tableOf(memory), weights);
    Object.assign(searcher.state.parameters, parameters);
    if (tables) searcher.state.endings.probe.valueAt = tables.valueAt.bind(tables);
    return searcher;
  }
  const arenaStart = weights.byteOffset + weights.byteLength + thread * ARENA_BYTES;
  // The core has one position, so its squares never move.
  let squares: Uint8Array | undefined;
  const tableValueAt = (address: number, side: number): number | undefined => {
    squares ??= new Uint8Array(bufferOf(memory), address, OFF_BOARD);
    return tables?.valueAt(squares, side);
  };
  const { exports } = new WebAssembly.Instance(module, {
    env: { memory: memory.store as WebAssembly.Memory },
    exports: { tableAddress: TABLE_ADDRESS, weightsAddress: weights.byteOffset },
    arena: { arenaStart, arenaEnd: arenaStart + ARENA_BYTES },
    'table-probe': { tableValueAt },
    standard: { 'IntegerMath.log': Math.log, 'IntegerMath.round': Math.round },
  });
  const setParameter = exports.setParameter as (index: number, value: number) => void;
  for (const [index, value] of Object.values(parameters).entries()) setParameter(index, value);
  return exports as unknown as SearchCore;
}

// More threads: helpers search the same position, and share what they find through the table.
import type { SearchRequest } from './request.ts';
import type { SearchMemory } from './search-memory.ts';

/** A thread that runs `serveEngine` from `@xq/engine/worker`. It can help only one `Engine`. */
export interface HelperPort {
  postMessage(message: unknown): void;
}

// The cells that the threads of one search share.
export const STOP = 0;
export const KILO_NODES = 1;

export interface HelperJob {
  type: 'help';
  request: SearchRequest;
  memory: SearchMemory;
  /** From 1. */
  thread: number;
  age: number;
  /** How often the main thread has forgotten its searches. A helper forgets when this changes. */
  clears: number;
  signals: Int32Array;
}

/** The helpers' part in one search. */
export class HelpedSearch {
  private readonly signals: Int32Array = new Int32Array(new SharedArrayBuffer(8));

  constructor(ports: readonly HelperPort[], job: Omit<HelperJob, 'type' | 'thread' | 'signals'>) {
    for (const [index, port] of ports.entries()) {
      port.postMessage({ type: 'help', ...job, thread: index + 1, signals: this.signals });
    }
  }

  get nodes(): number {
    return 1000 * Atomics.load(this.signals, KILO_NODES);
  }

  stop(): void {
    Atomics.store(this.signals, STOP, 1);
  }
}

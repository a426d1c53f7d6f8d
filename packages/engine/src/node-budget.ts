import { SUSPENDED } from './core/searcher.ts';
import type { SearchCore } from './search-memory.ts';

/** Work that yields whenever its nodes run out, and loses nothing by it. */
export type Pausable<Result> = Generator<undefined, Result>;

/** Counts a search's nodes, and pauses it when the count reaches `pauseAt`. */
export class NodeBudget {
  nodes: number = 0;
  pauseAt: number = 0;
  private readonly core: SearchCore;

  constructor(core: SearchCore) {
    this.core = core;
  }

  /** Calls one of the core's searches until it has a result, or gives `SUSPENDED` at the count `end`. */
  *run(search: () => number, end: number = Infinity): Pausable<number> {
    while (this.nodes < end) {
      while (this.nodes >= this.pauseAt) yield;
      const granted = Math.min(this.pauseAt, end) - this.nodes;
      this.core.grant(granted);
      const result = search();
      this.nodes += granted - this.core.nodesLeft();
      if (result !== SUSPENDED) return result;
    }
    return SUSPENDED;
  }
}

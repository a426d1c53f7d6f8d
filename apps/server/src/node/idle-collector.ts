import { Session } from 'node:inspector';

/** After a smaller crowd, there is little memory to give back. */
const CROWDED_LOAD = 800;

function collectGarbage(): void {
  const session = new Session();
  session.connect();
  // Disconnecting inside the callback would deadlock.
  session.post('HeapProfiler.collectGarbage', () => setImmediate(() => session.disconnect()));
}

/**
 * Gives memory back after a crowd has left, since V8 collects only as new garbage comes. A forced
 * collection blocks for a fifth of a second or more, so it waits until nobody is connected.
 */
export class IdleCollector {
  private wasCrowded: boolean = false;

  constructor(private readonly collect: () => void = collectGarbage) {}

  /** `load` is the number of rooms and connections in memory. */
  note(load: number): void {
    this.wasCrowded ||= load >= CROWDED_LOAD;
    if (!this.wasCrowded || load > 0) return;
    this.wasCrowded = false;
    this.collect();
  }
}

import { Session } from 'node:inspector';

/** A full collection blocks for as long as it takes to mark what lives, so little must live. */
const QUIET_LOAD = 200;
/** After a smaller crowd, there is little memory to give back. */
const CROWDED_LOAD = 800;

function collectGarbage(): void {
  const session = new Session();
  session.connect();
  // Disconnecting inside the callback would deadlock.
  session.post('HeapProfiler.collectGarbage', () => setImmediate(() => session.disconnect()));
}

/** Gives memory back after a crowd has left. By itself, V8 collects only as new garbage comes. */
export class IdleCollector {
  private wasCrowded: boolean = false;

  constructor(private readonly collect: () => void = collectGarbage) {}

  /** `load` is the number of rooms and connections in memory. */
  note(load: number): void {
    this.wasCrowded ||= load >= CROWDED_LOAD;
    if (!this.wasCrowded || load > QUIET_LOAD) return;
    this.wasCrowded = false;
    this.collect();
  }
}

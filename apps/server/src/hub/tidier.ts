import { Session } from 'node:inspector';

/** Below this many rooms and connections, there is little to give back. */
const LEAST_LOAD = 200;
const FALL = 4;

function collectGarbage(): void {
  const session = new Session();
  session.connect();
  // Disconnecting inside the callback would deadlock.
  session.post('HeapProfiler.collectGarbage', () => setImmediate(() => session.disconnect()));
}

/** Gives memory back after a crowd has left. By itself, V8 collects only as new garbage comes. */
export class Tidier {
  private peak: number = 0;

  constructor(private readonly collect: () => void = collectGarbage) {}

  note(load: number): void {
    this.peak = Math.max(this.peak, load);
    if (this.peak < LEAST_LOAD || load > this.peak / FALL) return;
    this.peak = load;
    this.collect();
  }
}

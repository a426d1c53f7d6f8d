import { signal } from '@preact/signals';
import {
  eachGame,
  type GameEntry,
  type GameRecord,
  LIMITS,
  NotationError,
  type Problem,
} from '@xq/notation';

const SLICE_MS = 12;
const REPORT_MS = 250;

export type ReadableGame = GameEntry & { record: GameRecord };

export interface Import {
  games: readonly ReadableGame[];
  problems: readonly Problem[];
  /** Why the reading ended early. */
  failure?: string;
  isDone: boolean;
}

/** Reads a file's games a little at a time, so that the page stays alive. */
export class Importer {
  /** Kept, so that the next game of the same file is one tap away. */
  readonly latest = signal<Import>();
  private reading: object | undefined;

  /** Gives `undefined` if another file has taken its place. */
  async read(source: string | Blob): Promise<Import | undefined> {
    const reading = {};
    const games: ReadableGame[] = [];
    const problems: Problem[] = [];
    let failure: string | undefined;
    this.reading = reading;
    this.latest.value = { games: [], problems: [], isDone: false };
    try {
      if (typeof source !== 'string' && source.size > LIMITS.fileSize) {
        throw new NotationError('limit', `more than ${LIMITS.fileSize} bytes in a file`);
      }
      let [pausedAt, reportedAt] = [performance.now(), performance.now()];
      for (const entry of eachGame(
        typeof source === 'string' ? source : await source.arrayBuffer(),
      )) {
        if (entry.record) games.push({ ...entry, record: entry.record });
        problems.push(...entry.problems);
        if (performance.now() - pausedAt < SLICE_MS) continue;
        if (this.reading !== reading) return undefined;
        if (pausedAt - reportedAt > REPORT_MS) {
          this.latest.value = { games: [...games], problems, isDone: false };
          reportedAt = pausedAt;
        }
        await new Promise((resolve) => setTimeout(resolve));
        pausedAt = performance.now();
      }
    } catch (error) {
      failure = (error as Error).message;
    }
    if (this.reading !== reading) return undefined;
    this.latest.value = { games, problems, failure, isDone: true };
    return this.latest.value;
  }
}

// Each node notes in the database, once a second, that it runs. From the notes, all of them learn
// which nodes have died, and when nothing could be played at all.
import type { Database, Statement } from '../store/database.ts';

export const BEAT_MS = 1000;
/** A node that has been silent for this long is dead. */
const SILENCE_MS = 3500;
const KEPT_MS = 14 * 24 * 3600 * 1000;

interface NodeRow {
  id: string;
  seen_at: number;
  stopped: number;
}

const NOTE = `INSERT INTO nodes VALUES (?, ?, ?)
  ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at, stopped = excluded.stopped`;

export class Pulse {
  /** Whether the database takes writes. Until it does, nothing is played. */
  isStoring: boolean = false;
  /** By dead node: when it was last seen. */
  readonly dead: Map<string, number> = new Map();
  private seen: Map<string, number> = new Map();
  /** Oldest first. */
  private outages: { began: number; ended: number }[] = [];
  private lastBeat: number | undefined;

  constructor(
    private readonly database: Database,
    readonly node: string,
    /** Whether no other node can be using the database. */
    readonly isAlone: boolean,
    private readonly now: () => number,
  ) {}

  /** Whether this node has been asleep or stalled, and so does not know what it has missed. */
  get isStale(): boolean {
    return this.now() - (this.lastBeat ?? 0) > SILENCE_MS;
  }

  get lastOutageEnd(): number {
    return this.outages.at(-1)?.ended ?? 0;
  }

  outageAfter(time: number): number | undefined {
    if (this.lastOutageEnd <= time) return undefined;
    return Math.min(...this.outages.filter(({ ended }) => ended > time).map(({ began }) => began));
  }

  wasUpAt(node: string, time: number): boolean {
    return node === this.node || (this.seen.get(node) ?? 0) >= time;
  }

  /** With nothing at stake, a lone server leaves the disk in peace. */
  rest(): void {
    this.lastBeat = this.now();
  }

  /** Throws a `StorageError` while the database is down. */
  async beat(): Promise<void> {
    const nodes = await this.database.read<NodeRow>('SELECT * FROM nodes');
    const others = nodes.filter(({ id }) => id !== this.node);
    const now = this.now();
    const statements: Statement[] = [[NOTE, this.node, now, 0]];
    const began = this.outageBegan(others, now);
    if (began !== undefined)
      statements.push(['INSERT INTO outages VALUES (?, ?) ON CONFLICT DO NOTHING', now, began]);
    if (this.lastBeat === undefined) statements.push(...forgetting(now - KEPT_MS));
    await this.database.write(statements);
    this.outages = await this.database.read('SELECT began, ended FROM outages ORDER BY ended');

    this.seen = new Map(others.map(({ id, seen_at }) => [id, seen_at]));
    this.dead.clear();
    for (const { id, seen_at, stopped } of others) {
      // After an outage, every node gets the time to be heard from again.
      const isSilent = now - Math.max(seen_at, this.lastOutageEnd) > SILENCE_MS;
      if (this.isAlone || stopped || isSilent) this.dead.set(id, seen_at);
    }
    this.lastBeat = now;
    this.isStoring = true;
  }

  /** Tells the others at once that this node's players need a new one. */
  async stop(): Promise<void> {
    if (this.isStoring) await this.database.write([[NOTE, this.node, this.now(), 1]]);
  }

  private outageBegan(others: readonly NodeRow[], now: number): number | undefined {
    const { lastBeat } = this;
    const lastSeen = Math.max(lastBeat ?? 0, ...others.map(({ seen_at }) => seen_at));
    if (lastSeen === 0) return undefined;
    if (lastBeat !== undefined && !this.isStoring) return lastBeat;
    const isRunning = ({ seen_at, stopped }: NodeRow): boolean =>
      !stopped && now - seen_at <= SILENCE_MS;
    const wasServed = !this.isStale || (!this.isAlone && others.some(isRunning));
    return wasServed ? undefined : lastSeen;
  }
}

function forgetting(before: number): Statement[] {
  const unused =
    'NOT EXISTS (SELECT 1 FROM rooms WHERE host_node = nodes.id OR guest_node = nodes.id)';
  return [
    ['DELETE FROM outages WHERE ended < ?', before],
    [`DELETE FROM nodes WHERE seen_at < ? AND ${unused}`, before],
  ];
}

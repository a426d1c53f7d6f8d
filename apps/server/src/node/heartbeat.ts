// Each node records in the database, once a second, that it is running. From these records all
// nodes learn which of them have died, and when nothing could be played at all.
import type { NodeRecord, NodeStore, Outage } from '../store/nodes.ts';

export const BEAT_MS = 1000;
/** A node that has been silent for this long is dead. */
const SILENCE_MS = 3500;
const KEPT_MS = 14 * 24 * 3600 * 1000;

export class NodeHeartbeat {
  /** By dead node: when it was last seen. */
  readonly dead: Map<string, number> = new Map();
  private seen: Map<string, number> = new Map();
  /** Oldest first. */
  private outages: Outage[] = [];
  private lastBeat: number | undefined;

  constructor(
    private readonly store: NodeStore,
    private readonly node: string,
    /** Whether other nodes may be running. */
    private readonly isShared: boolean,
    private readonly now: () => number,
  ) {}

  /** Whether this node has been asleep or stalled, and so does not know what it has missed. */
  get isStale(): boolean {
    return this.now() - (this.lastBeat ?? 0) > SILENCE_MS;
  }

  get lastOutageEnd(): number {
    return this.outages.at(-1)?.ended ?? 0;
  }

  /** When the first outage began that ended after a time, if there was one. */
  outageAfter(time: number): number | undefined {
    if (this.lastOutageEnd <= time) return undefined;
    return Math.min(...this.outages.filter(({ ended }) => ended > time).map(({ began }) => began));
  }

  wasUpAt(node: string, time: number): boolean {
    return node === this.node || (this.seen.get(node) ?? 0) >= time;
  }

  /** Counts as a beat without writing one, for a lone server that has no rooms. */
  skip(): void {
    this.lastBeat = this.now();
  }

  /** `hasFailed` says that storage has failed since the last beat. Throws while it still does. */
  async beat(hasFailed: boolean): Promise<void> {
    const others = (await this.store.nodes()).filter(({ id }) => id !== this.node);
    const now = this.now();
    const began = hasFailed ? this.lastBeat : this.silenceBegan(others, now);
    const outage = began === undefined ? undefined : { began, ended: now };
    await this.store.record({ id: this.node, seenAt: now, isStopped: false }, outage);
    if (this.lastBeat === undefined) await this.store.deleteBefore(now - KEPT_MS);
    this.outages = await this.store.outages();

    this.seen = new Map(others.map(({ id, seenAt }) => [id, seenAt]));
    this.dead.clear();
    for (const { id, seenAt, isStopped } of others) {
      // After an outage, every node gets the time to be heard from again.
      const isSilent = now - Math.max(seenAt, this.lastOutageEnd) > SILENCE_MS;
      if (!this.isShared || isStopped || isSilent) this.dead.set(id, seenAt);
    }
    this.lastBeat = now;
  }

  /** Tells the others at once that this node's players need a new one. */
  stop(): Promise<void> {
    return this.store.record({ id: this.node, seenAt: this.now(), isStopped: true });
  }

  /** If no node has been running until now, when the last one was seen. */
  private silenceBegan(others: readonly NodeRecord[], now: number): number | undefined {
    const isRunning = ({ seenAt, isStopped }: NodeRecord): boolean =>
      !isStopped && now - seenAt <= SILENCE_MS;
    if (!this.isStale || (this.isShared && others.some(isRunning))) return undefined;
    return Math.max(this.lastBeat ?? 0, ...others.map(({ seenAt }) => seenAt)) || undefined;
  }
}

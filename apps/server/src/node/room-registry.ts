import { LiveRoom, type RoomOwner, type RoomServices } from './live-room.ts';

/**
 * How many rooms get upkeep at once. When thousands of players drop together, or a node dies,
 * moves would otherwise wait behind thousands of writes.
 */
const REFRESHES_AT_ONCE = { sqlite: 32, postgres: 4 };

/** The rooms in this node's memory, and the queue of those that need upkeep. */
export class RoomRegistry implements RoomOwner {
  private readonly rooms: Map<string, LiveRoom> = new Map();
  private readonly scheduled: Set<string> = new Set();
  private readonly workers: Set<Promise<void>> = new Set();

  constructor(private readonly services: RoomServices) {}

  get size(): number {
    return this.rooms.size;
  }

  all(): LiveRoom[] {
    return [...this.rooms.values()];
  }

  /** Give the room a job at once: it loads with its first, and is forgotten when it is not used. */
  get(id: string): LiveRoom {
    const room = this.rooms.get(id) ?? new LiveRoom(id, this.services, this);
    this.rooms.set(id, room);
    return room;
  }

  forget(room: LiveRoom): void {
    if (this.rooms.get(room.id) === room) this.rooms.delete(room.id);
  }

  scheduleRefresh(id: string): void {
    const { isShared, health } = this.services;
    if (health.isClosing) return;
    this.scheduled.add(id);
    if (this.workers.size >= REFRESHES_AT_ONCE[isShared ? 'postgres' : 'sqlite']) return;
    const worker = this.refreshScheduled().finally(() => {
      this.workers.delete(worker);
      // One may have been added after this worker last looked.
      const [next] = this.scheduled;
      if (next) this.scheduleRefresh(next);
    });
    this.workers.add(worker);
  }

  /** Resolves when all that is scheduled has been done. */
  async whenRefreshed(): Promise<void> {
    await Promise.all(this.workers);
  }

  /** Waits for the jobs in flight. Call it once the node refuses new ones. */
  async close(): Promise<void> {
    this.scheduled.clear();
    await Promise.all([...this.workers, ...this.all().map((room) => room.refresh())]);
  }

  private async refreshScheduled(): Promise<void> {
    for (const id of this.scheduled) {
      this.scheduled.delete(id);
      await this.get(id).refresh();
    }
  }
}

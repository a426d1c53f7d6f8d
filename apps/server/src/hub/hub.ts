import { CLOSE_CODES, type Service } from '@xq/protocol';
import type { FastifyBaseLogger } from 'fastify';
import type { Bus } from '../bus/bus.ts';
import { Refusal, unavailable } from '../refusal.ts';
import type { Change, Holder, Policy, RoomState } from '../room/state.ts';
import type { World } from '../room/upkeep.ts';
import type { Settings } from '../settings.ts';
import { type Database, StorageError } from '../store/database.ts';
import { Store } from '../store/store.ts';
import { Quotas } from './limits.ts';
import { LiveRoom } from './live-room.ts';
import type { Member } from './member.ts';
import { BEAT_MS, Pulse } from './pulse.ts';
import { Tidier } from './tidier.ts';

/** How many rooms are looked after at once, which leaves the database room for moves. */
const SWEEPERS = 4;
const SQLITE_SWEEPERS = 64;

export interface HubParts {
  settings: Settings;
  node: string;
  database: Database;
  bus: Bus;
  log: FastifyBaseLogger;
  now: () => number;
}

/** One node: its connections and live rooms, and the rounds that keep them in step with the rest. */
export class Hub implements World {
  readonly settings: Settings;
  readonly policy: Policy;
  readonly store: Store;
  readonly bus: Bus;
  readonly pulse: Pulse;
  readonly quotas: Quotas;
  readonly log: FastifyBaseLogger;
  readonly now: () => number;
  readonly rooms: Map<string, LiveRoom> = new Map();
  readonly connections: Map<string, Member> = new Map();
  /** How many events of each type this node has stored. */
  readonly eventCounts: Map<string, number> = new Map();
  /** Over all nodes, as of the last beat. */
  roomCount: number = 0;
  isClosing: boolean = false;
  private announced: Service = 'ok';
  private timer: NodeJS.Timeout | undefined;
  private beating: Promise<void> | undefined;
  private sweeping: Promise<void> | undefined;
  private sweptOutage: number = 0;
  private readonly sweptNodes: Set<string> = new Set();
  private readonly tidier: Tidier = new Tidier();

  constructor({ settings, node, database, bus, log, now }: HubParts) {
    const [graceMs, idleMs, lagMs] = [settings.grace, settings.idle, settings.lag].map((s) =>
      Math.round(1000 * s),
    );
    this.settings = settings;
    this.policy = { graceMs, idleMs, lagMs };
    this.store = new Store(database, this.policy);
    this.bus = bus;
    this.pulse = new Pulse(database, node, settings.databaseUrl === '', now);
    this.quotas = new Quotas(bus, settings.limitScale, now);
    this.log = log;
    this.now = now;
  }

  get service(): Service {
    if (!this.pulse.isStoring) return 'unavailable';
    return this.bus.isUp ? 'ok' : 'degraded';
  }

  get isReady(): boolean {
    return this.pulse.isStoring && !this.pulse.isStale && !this.isClosing;
  }

  /** Refuses unless the database is there, and any outage is on record before a clock is read. */
  async whenReady(): Promise<void> {
    if (this.pulse.isStoring && this.pulse.isStale) await this.beat();
    if (!this.isReady) throw unavailable();
  }

  async start(): Promise<void> {
    await this.pulse.beat();
    this.roomCount = await this.store.countRooms();
    this.timer = setInterval(() => void this.round(), BEAT_MS);
    void this.round();
  }

  /** Lets commands in flight finish, then sends every client to find another node. */
  async close(): Promise<void> {
    this.isClosing = true;
    clearInterval(this.timer);
    await Promise.all([
      this.beating,
      this.sweeping,
      ...[...this.rooms.values()].map((room) => room.refresh()),
    ]);
    await this.pulse.stop().catch((error: unknown) => this.report(error));
    for (const connection of this.connections.values()) connection.close(CLOSE_CODES.restarting);
  }

  room(id: string): LiveRoom {
    const room = this.rooms.get(id) ?? new LiveRoom(id, this);
    this.rooms.set(id, room);
    return room;
  }

  /** Takes note of a failure, and gives what a client may be told of it. */
  report(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (!(error instanceof StorageError)) {
      this.log.error({ err: error }, 'unexpected error');
      return new Refusal('internal', 'The server failed. Try again shortly.');
    }
    if (this.pulse.isStoring) this.log.error({ reason: error.message }, 'storage failed');
    this.pulse.isStoring = false;
    this.announce();
    return unavailable();
  }

  noteChange({ events }: Change, { room }: RoomState): void {
    for (const event of events) {
      this.eventCounts.set(event.type, (this.eventCounts.get(event.type) ?? 0) + 1);
      if (event.type === 'started') this.log.info({ game: event.gameId }, 'game started');
      if (event.type === 'ended')
        this.log.info({ game: room.game?.id, ...event.result }, 'game ended');
    }
  }

  outageAfter(time: number): number | undefined {
    return this.pulse.outageAfter(time);
  }

  lossOf({ node, connection }: Holder): 'closed' | number | undefined {
    if (node !== this.pulse.node) return this.pulse.dead.get(node);
    return this.connections.has(connection) ? undefined : 'closed';
  }

  wasUpAt({ node }: Holder, time: number): boolean {
    return this.pulse.wasUpAt(node, time);
  }

  /** Once a second. A long sweep must not hold up the beats, so it runs beside them. */
  async round(): Promise<void> {
    await this.beat();
    if (!this.isReady) return;
    this.sweeping ??= this.sweep()
      .catch((error: unknown) => void this.report(error))
      .finally(() => {
        this.sweeping = undefined;
      });
    await this.sweeping;
  }

  private beat(): Promise<void> {
    const { pulse } = this;
    if (pulse.isAlone && pulse.isStoring && this.roomCount === 0) pulse.rest();
    else {
      this.beating ??= pulse
        .beat()
        .catch((error: unknown) => void this.report(error))
        .finally(() => {
          this.beating = undefined;
        });
    }
    return Promise.resolve(this.beating).then(() => this.announce());
  }

  private announce(): void {
    const { service } = this;
    if (service === this.announced) return;
    this.announced = service;
    this.log[service === 'ok' ? 'info' : 'warn']({ service }, 'service changed');
    for (const connection of this.connections.values())
      connection.send({ type: 'service', service });
  }

  /** Finds the rooms that need a look: due, behind, hit by an outage, or played from a dead node. */
  private async sweep(): Promise<void> {
    const { store, pulse, sweptNodes } = this;
    const { lastOutageEnd } = pulse;
    const live = [...this.rooms.keys()];
    const ids = new Set(lastOutageEnd > this.sweptOutage ? live : []);
    for (const id of await store.idsDue(this.now())) ids.add(id);
    for (const node of sweptNodes) if (!pulse.dead.has(node)) sweptNodes.delete(node);
    for (const node of [...pulse.dead.keys()].filter((dead) => !sweptNodes.has(dead))) {
      const held = await store.idsHeldFrom(node);
      for (const id of held) ids.add(id);
      if (held.length === 0) sweptNodes.add(node);
      for (const room of this.rooms.values()) room.countSpectators();
    }
    if (!pulse.isAlone) {
      const versions = await store.versionsOf(live);
      for (const id of live) {
        const known = this.rooms.get(id)?.state?.version ?? Infinity;
        if ((versions.get(id) ?? Infinity) > known) ids.add(id);
      }
    }
    const pending = ids.values();
    const sweeper = async (): Promise<void> => {
      for (const id of pending) if (this.isReady) await this.room(id).refresh();
    };
    await Promise.all(Array.from({ length: pulse.isAlone ? SQLITE_SWEEPERS : SWEEPERS }, sweeper));
    if (this.isReady) this.sweptOutage = lastOutageEnd;
    this.roomCount = await store.countRooms();
    this.tidier.note(this.roomCount + this.connections.size);
  }
}

import type { Service } from '@xq/protocol';
import type { Bus } from '../bus/bus.ts';
import type { Log } from '../log.ts';
import { Refusal, unavailable } from '../refusal.ts';
import { StorageError } from '../store/database.ts';
import type { NodeHeartbeat } from './heartbeat.ts';

/** A damaged room fails again at each sweep, so the same failure is logged only this often. */
const REPEAT_LOG_MS = 60_000;

export interface HealthParts {
  heartbeat: NodeHeartbeat;
  bus: Pick<Bus, 'fault'>;
  log: Log;
  now: () => number;
  onChange(service: Service): void;
}

/** Whether this node can serve, and which failures mean that it cannot. */
export class Health {
  /** Whether the database takes writes. While it does not, nothing is played. */
  isStoring: boolean = true;
  isClosing: boolean = false;
  private announced: Service = 'ok';
  private checking: Promise<void> | undefined;
  private readonly logged: Set<string> = new Set();
  private loggedSince: number = 0;

  constructor(private readonly parts: HealthParts) {}

  get isBusUp(): boolean {
    return this.parts.bus.fault === undefined;
  }

  get service(): Service {
    if (!this.isStoring) return 'unavailable';
    return this.isBusUp ? 'ok' : 'degraded';
  }

  get isReady(): boolean {
    return this.isStoring && !this.parts.heartbeat.isStale && !this.isClosing;
  }

  /** Refuses unless the database is there, and any outage is on record before a clock is read. */
  async whenReady(): Promise<void> {
    if (this.isStoring && !this.isClosing && this.parts.heartbeat.isStale) await this.check();
    if (!this.isReady) throw unavailable();
  }

  /** Writes a heartbeat, which shows whether the database works. */
  check(): Promise<void> {
    this.checking ??= this.beat().finally(() => {
      this.checking = undefined;
    });
    return this.checking;
  }

  /** Logs a failure, and gives what a client may be told of it. */
  report(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (!(error instanceof StorageError)) {
      this.parts.log.error({ err: error }, 'unexpected error');
      return new Refusal('internal', 'The server failed. Try again shortly.');
    }
    // A failed read is never an outage. If the database is gone, the next heartbeat finds that out.
    if (error.isWrite && error.scope === 'database') this.beginOutage(error);
    else if (this.isStoring) this.logFailedQuery(error);
    if (error.scope === 'database') return unavailable();
    return new Refusal('internal', 'The server could not read or store that.');
  }

  /** Refuses new work, and waits for the heartbeat in flight. */
  async close(): Promise<void> {
    this.isClosing = true;
    await this.checking;
  }

  private async beat(): Promise<void> {
    const hadFailed = !this.isStoring;
    try {
      await this.parts.heartbeat.beat(hadFailed);
      // A failure during this beat is not on record yet, so it has to last until the next.
      if (hadFailed) this.isStoring = true;
      this.announce();
    } catch (error) {
      this.beginOutage(error as Error);
    }
  }

  private beginOutage({ message }: Error): void {
    if (this.isStoring) this.parts.log.error({ reason: message }, 'storage failed');
    this.isStoring = false;
    this.announce();
  }

  private logFailedQuery({ message }: StorageError): void {
    const { log, now } = this.parts;
    if (now() - this.loggedSince > REPEAT_LOG_MS) {
      this.logged.clear();
      this.loggedSince = now();
    }
    if (!this.logged.has(message)) log.error({ reason: message }, 'query failed');
    this.logged.add(message);
  }

  private announce(): void {
    const { service } = this;
    const { bus, log, onChange } = this.parts;
    if (service === this.announced) return;
    this.announced = service;
    log[service === 'ok' ? 'info' : 'warn']({ service, bus: bus.fault }, 'service changed');
    onChange(service);
  }
}

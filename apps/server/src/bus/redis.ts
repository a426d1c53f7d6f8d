import { once } from 'node:events';
import { Redis } from 'ioredis';
import { batched } from '../batched.ts';
import { LocalBus, type Notice } from './bus.ts';

const CHANNEL = 'xq:room:';
const COUNTER = 'xq:count:';
/** In place of a room's id or a counter's key, for the checks. */
const CHECK = 'check';
const RETRY_MS = 250;
const TIMEOUT_MS = 1000;
const CHECK_MS = 1000;

function ignore(): void {}

/** The bus between nodes. While Redis is down, notices are lost and each node counts alone. */
export class RedisBus extends LocalBus {
  private readonly sender: Redis;
  private readonly receiver: Redis;
  private readonly checker: NodeJS.Timeout;
  private readonly addChannel: (channel: string) => Promise<unknown> = batched((channels) =>
    this.receiver.subscribe(...channels),
  );
  /** The last error since a check passed. */
  private lastError: string | undefined;

  /** Resolves once Redis works, or has turned out not to. */
  static async open(url: string, now: () => number): Promise<RedisBus> {
    const bus = new RedisBus(url, now);
    const signal = AbortSignal.timeout(2 * TIMEOUT_MS);
    await Promise.allSettled(
      [bus.sender, bus.receiver].map((client) => once(client, 'ready', { signal })),
    );
    await bus.check();
    return bus;
  }

  private constructor(url: string, now: () => number) {
    super(now);
    const connect = (): Redis =>
      new Redis(url, {
        enableAutoPipelining: true,
        enableOfflineQueue: false,
        autoResubscribe: false,
        autoResendUnfulfilledCommands: false,
        commandTimeout: TIMEOUT_MS,
        retryStrategy: () => RETRY_MS,
      }).on('error', this.noteError);
    this.sender = connect();
    this.receiver = connect();
    // The next check then subscribes again.
    this.receiver.on('close', () => {
      this.lastError ??= 'the connection was closed';
    });
    this.receiver.on('message', (channel: string, text: string) => this.hear(channel, text));
    this.checker = setInterval(() => this.check(), CHECK_MS);
  }

  override get fault(): string | undefined {
    return this.lastError;
  }

  override publish(room: string, notice: Notice): void {
    if (this.sender.status === 'ready')
      this.sender.publish(CHANNEL + room, JSON.stringify(notice)).catch(this.noteError);
  }

  override async subscribe(room: string, listener: (notice: Notice) => void): Promise<() => void> {
    const stop = await super.subscribe(room, listener);
    if (!this.fault) await this.addChannel(CHANNEL + room).catch(this.noteError);
    return () => {
      stop();
      if (!this.listeners.has(room)) this.receiver.unsubscribe(CHANNEL + room).catch(ignore);
    };
  }

  override async count(key: string, amount: number, windowEnd: number): Promise<number> {
    const own = await super.count(key, amount, windowEnd);
    if (this.fault) return own;
    const lifeMs = Math.max(1, windowEnd - this.now());
    const shared = await this.increment(`${key}:${windowEnd}`, amount, lifeMs).catch(
      this.noteError,
    );
    return Math.max(own, shared ?? 0);
  }

  override close(): void {
    super.close();
    clearInterval(this.checker);
    this.sender.disconnect();
    this.receiver.disconnect();
  }

  private readonly noteError = (error: Error): undefined => {
    this.lastError = error.message || String(error);
  };

  private async increment(key: string, amount: number, lifeMs: number): Promise<number> {
    const name = COUNTER + key;
    const { sender } = this;
    const [count] = await Promise.all([sender.incrby(name, amount), sender.pexpire(name, lifeMs)]);
    return count;
  }

  /** Tries every command that the bus uses. A Redis that hangs, or refuses some, is still connected. */
  private async check(): Promise<void> {
    const { sender, receiver } = this;
    if (sender.status !== 'ready' || receiver.status !== 'ready') {
      this.lastError ??= 'there is no connection';
      return;
    }
    try {
      await receiver.subscribe(CHANNEL + CHECK);
      await sender.publish(CHANNEL + CHECK, 'null');
      await this.increment(CHECK, 0, CHECK_MS);
      if (!this.lastError) return;
      this.lastError = undefined;
      for (const room of this.listeners.keys())
        receiver.subscribe(CHANNEL + room).catch(this.noteError);
    } catch (error) {
      this.noteError(error as Error);
    }
  }

  private hear(channel: string, text: string): void {
    let notice: Notice | null;
    try {
      notice = JSON.parse(text);
    } catch {
      // Another program's message on a shared Redis.
      return;
    }
    if (notice) super.publish(channel.slice(CHANNEL.length), notice);
  }
}

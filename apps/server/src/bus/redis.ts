import { once } from 'node:events';
import { Redis } from 'ioredis';
import { LocalBus, type Notice } from './bus.ts';

const CHANNEL = 'xq:room:';
const COUNTER = 'xq:count:';
const RETRY_MS = 250;
const PATIENCE_MS = 1000;

function ignore(): void {}

/** The bus between nodes. While Redis is down, notices are lost and each node counts alone. */
export class RedisBus extends LocalBus {
  private readonly sender: Redis;
  private readonly receiver: Redis;
  private readonly pinger: NodeJS.Timeout;
  private answers: boolean = true;

  /** Resolves once Redis is there, or has turned out not to be. */
  static async open(url: string, now: () => number): Promise<RedisBus> {
    const bus = new RedisBus(url, now);
    const signal = AbortSignal.timeout(2 * PATIENCE_MS);
    await Promise.allSettled(
      [bus.sender, bus.receiver].map((client) => once(client, 'ready', { signal })),
    );
    return bus;
  }

  private constructor(url: string, now: () => number) {
    super(now);
    const connect = (): Redis =>
      new Redis(url, {
        enableOfflineQueue: false,
        autoResubscribe: false,
        autoResendUnfulfilledCommands: false,
        commandTimeout: PATIENCE_MS,
        retryStrategy: () => RETRY_MS,
      }).on('error', ignore);
    this.sender = connect();
    this.receiver = connect();
    this.receiver.on('ready', () => {
      for (const room of this.listeners.keys())
        this.receiver.subscribe(CHANNEL + room).catch(ignore);
    });
    this.receiver.on('message', (channel: string, text: string) => this.hear(channel, text));
    // A Redis that hangs keeps its connections open.
    this.pinger = setInterval(async () => {
      this.answers = await this.sender.ping().then(Boolean, () => false);
    }, PATIENCE_MS);
  }

  override get isUp(): boolean {
    return this.answers && this.sender.status === 'ready' && this.receiver.status === 'ready';
  }

  override publish(room: string, notice: Notice): void {
    this.sender.publish(CHANNEL + room, JSON.stringify(notice)).catch(ignore);
  }

  override async subscribe(room: string, listener: (notice: Notice) => void): Promise<() => void> {
    const stop = await super.subscribe(room, listener);
    const subscribed = this.receiver.subscribe(CHANNEL + room).catch(ignore);
    if (this.isUp) await subscribed;
    return () => {
      stop();
      if (!this.listeners.has(room)) this.receiver.unsubscribe(CHANNEL + room).catch(ignore);
    };
  }

  override async count(key: string, amount: number, windowEnd: number): Promise<number> {
    const own = await super.count(key, amount, windowEnd);
    if (!this.isUp) return own;
    const name = `${COUNTER}${key}:${windowEnd}`;
    const lifeMs = Math.max(1, windowEnd - this.now());
    const replies = await this.sender
      .multi()
      .incrby(name, amount)
      .pexpire(name, lifeMs)
      .exec()
      .catch(ignore);
    return Math.max(own, Number(replies?.[0][1] ?? 0));
  }

  override close(): void {
    super.close();
    clearInterval(this.pinger);
    this.sender.disconnect();
    this.receiver.disconnect();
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

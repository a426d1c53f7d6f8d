// One WebSocket: reading and limiting what comes in, and noticing when the other end is gone.
import type { Socket } from 'node:net';
import {
  CLOSE_CODES,
  clientMessageSchema,
  PROTOCOL_VERSION,
  type Seat,
  type ServerMessage,
} from '@xq/protocol';
import type { WebSocket } from 'ws';
import { Refusal } from '../refusal.ts';
import { type Message, randomId } from './entry.ts';
import type { Hub } from './hub.ts';
import { Allowance, rateLimited } from './limits.ts';
import type { Member } from './member.ts';
import { Session } from './session.ts';

const MESSAGE_BURST = 300;
const MESSAGES_PER_SECOND = 30;
const CHAT_BURST = 10;
const CHAT_PER_SECOND = 0.5;
/** After so many messages past the limit, the connection is closed. */
const MOST_OFFENCES = 100;
/** A reader with this much unsent is dropped. It can come back, and gets the room as it is then. */
const MOST_UNSENT_BYTES = 1 << 19;
const TOKEN_BYTES = 32;
const CLOSING_MS = 2000;

type CommandId = string | number | null;

function idIn(parsed: unknown): CommandId {
  const id = (parsed as { id?: unknown } | null)?.id;
  const isId =
    Number.isSafeInteger(id) || (typeof id === 'string' && id.length > 0 && id.length <= 64);
  return isId ? (id as CommandId) : null;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function validate(parsed: unknown): Message {
  if (parsed === undefined) throw new Refusal('bad-message', 'A message must be JSON text.');
  const { data, error } = clientMessageSchema.safeParse(parsed);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new Refusal('bad-message', `${path.join('.') || 'message'}: ${message}`.slice(0, 300));
}

export class Connection implements Member {
  readonly id: string = randomId(9);
  seat: Seat | null = null;
  private readonly session: Session;
  private readonly messages: Allowance;
  private readonly chat: Allowance = new Allowance(CHAT_BURST, CHAT_PER_SECOND);
  /** Commands are handled in order, and none before the connection has been admitted. */
  private queue: Promise<void>;
  private waiting: number = 0;
  private offences: number = 0;
  private isAlive: boolean = true;
  private isClosing: boolean = false;

  constructor(
    private readonly hub: Hub,
    private readonly socket: WebSocket,
    private readonly transport: Socket,
    network: string,
  ) {
    const heartbeatMs = 1000 * hub.settings.heartbeat;
    const heartbeat = setInterval(() => this.testLink(), heartbeatMs);
    this.session = new Session(hub, this, network);
    this.messages = new Allowance(
      MESSAGE_BURST,
      MESSAGES_PER_SECOND * Math.max(1, hub.settings.limitScale),
    );
    hub.connections.set(this.id, this);
    socket.on('message', (data, isBinary) =>
      this.receive(isBinary ? undefined : parseJson(data.toString())),
    );
    socket.on('ping', () => this.admit(null));
    socket.on('pong', () => {
      this.isAlive = true;
    });
    socket.on('close', () => {
      clearInterval(heartbeat);
      // What it sent before it closed still counts.
      void this.queue.then(() => {
        hub.connections.delete(this.id);
        this.session.end();
      });
    });
    const { graceMs } = hub.policy;
    this.queue = hub.quotas.spend('connections', network).then(
      () => {
        const welcome = {
          protocol: PROTOCOL_VERSION,
          token: randomId(TOKEN_BYTES),
          heartbeatMs,
          graceMs,
        };
        this.send({ type: 'welcome', ...welcome, now: hub.now(), service: hub.service });
      },
      (error: unknown) => {
        this.refuse(null, error);
        this.close(CLOSE_CODES.busy);
      },
    );
  }

  send(message: ServerMessage | string): void {
    const { socket, transport } = this;
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > MOST_UNSENT_BYTES) {
      socket.terminate();
      return;
    }
    // An event and its acknowledgement leave in one packet.
    if (!transport.writableCorked) {
      transport.cork();
      process.nextTick(uncork, transport);
    }
    socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  close(code: number): void {
    if (this.isClosing) return;
    this.isClosing = true;
    // The command that led to this is answered first.
    setImmediate(() => this.socket.close(code));
    setTimeout(() => this.socket.terminate(), CLOSING_MS).unref();
  }

  private testLink(): void {
    if (this.isAlive) this.socket.ping();
    else this.socket.terminate();
    this.isAlive = false;
  }

  private admit(id: CommandId): boolean {
    const waitMs = this.messages.take(this.hub.now()) || (this.waiting >= MESSAGE_BURST ? 1000 : 0);
    if (waitMs === 0) return true;
    if (++this.offences > MOST_OFFENCES) this.close(CLOSE_CODES.flooding);
    else this.refuse(id, rateLimited(waitMs));
    return false;
  }

  private receive(parsed: unknown): void {
    const id = idIn(parsed);
    if (this.isClosing || !this.admit(id)) return;
    this.waiting++;
    this.queue = this.queue.then(async () => {
      try {
        if (!this.isClosing) await this.handle(validate(parsed));
      } catch (error) {
        this.refuse(id, error);
      }
      this.waiting--;
    });
  }

  private handle(message: Message): Promise<void> | void {
    if (message.type === 'ping') return this.send({ type: 'pong', now: this.hub.now() });
    const waitMs = message.type === 'chat' ? this.chat.take(this.hub.now()) : 0;
    if (waitMs > 0) throw rateLimited(waitMs);
    return this.session.handle(message);
  }

  private refuse(id: CommandId, error: unknown): void {
    const { code, message, retryAfterMs } = this.hub.report(error);
    // A client that finds the connection closed sends the command again, to another node.
    if (code === 'unavailable' && this.hub.isClosing) return;
    this.send({ type: 'error', id, code, message, retryAfterMs });
  }
}

function uncork(transport: Socket): void {
  transport.uncork();
}

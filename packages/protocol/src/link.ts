import type { ServerMessage } from './server-messages.ts';

/** What the client needs of a WebSocket. The browser's class and the `ws` package's both fit. */
export interface Socket {
  send(data: string): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: (event: { code: number }) => void): void;
  addEventListener(type: 'error', listener: () => void): void;
}

interface LinkOptions {
  connect(): Socket;
  onMessage(message: ServerMessage): void;
  /** The connection is gone. Another is tried unless the listener calls `close`. */
  onDown(code: number): void;
}

const ABNORMAL_CLOSURE = 1006;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const CONNECT_TIMEOUT_MS = 10_000;
/** After this share of a heartbeat in silence it pings, and waits as long for the answer. */
const TIMEOUT_SHARE = 0.4;

/** A WebSocket that notices when it is dead, and replaces itself. */
export class Link {
  readonly #options: LinkOptions;
  #socket: Socket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #timeoutMs = CONNECT_TIMEOUT_MS;
  #awaitingAnswer = false;
  #failures = 0;
  #closed = false;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#open();
  }

  /** Sends a message that the server will answer. Only for use after `welcome`. */
  send(message: object): void {
    if (!this.#socket) return;
    if (!this.#awaitingAnswer) this.#after(this.#timeoutMs, () => this.drop());
    this.#awaitingAnswer = true;
    this.#socket.send(JSON.stringify(message));
  }

  /** Resets the back-off, once a connection has got into its room. */
  succeeded(): void {
    this.#failures = 0;
  }

  /** Tests the connection now, or retries now if there is none. */
  check(): void {
    if (this.#closed) return;
    if (!this.#socket) this.#open();
    else if (!this.#awaitingAnswer) this.send({ type: 'ping' });
  }

  /** Gives this connection up, and tries another after a pause. */
  drop(code = ABNORMAL_CLOSURE, minimumPauseMs = 0): void {
    this.#release();
    const pauseMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Jitter keeps the clients of a restarted server from all returning at once.
    this.#after(minimumPauseMs + pauseMs * (0.5 + Math.random() / 2), () => this.#open());
    this.#options.onDown(code);
  }

  close(): void {
    this.#closed = true;
    this.#release();
  }

  #open(): void {
    const socket = this.#options.connect();
    this.#socket = socket;
    this.#awaitingAnswer = true;
    this.#after(CONNECT_TIMEOUT_MS, () => this.drop());
    socket.addEventListener('message', ({ data }) => {
      if (this.#socket === socket) this.#receive(String(data));
    });
    socket.addEventListener('close', ({ code }) => {
      if (this.#socket === socket) this.drop(code);
    });
    // A close follows every error. Without a listener, an error would end a Node process.
    socket.addEventListener('error', () => {});
  }

  #receive(text: string): void {
    const message = JSON.parse(text) as ServerMessage;
    if (message.type === 'welcome') this.#timeoutMs = message.heartbeatMs * TIMEOUT_SHARE;
    this.#awaitingAnswer = false;
    this.#after(this.#timeoutMs, () => this.check());
    this.#options.onMessage(message);
  }

  #release(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    clearTimeout(this.#timer);
    socket?.close();
  }

  #after(delayMs: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delayMs);
  }
}

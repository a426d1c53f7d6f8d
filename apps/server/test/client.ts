import { once } from 'node:events';
import { serverMessageSchema } from '@xq/protocol';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
// The built server, since SQLite's thread cannot run from source.
import { startServer } from '../dist/index.js';
import { readSettings } from '../src/settings.ts';

/** A server in this process, which ends with the test. */
export async function start(flags: object, options = {}) {
  const log: string[] = [];
  const settings = readSettings({ host: '127.0.0.1', port: '0', ...flags });
  const server = await startServer(settings, {
    logStream: { write: (line) => log.push(line) },
    ...options,
  });
  onTestFinished(() => server.close());
  return { ...server, log };
}

let nextId = 1000;

/** A bare connection. Everything that the server sends is checked against the protocol's schema. */
export class Client {
  messages = [];

  static async connect(server: { url: string }, options = {}) {
    const client = new Client(new WebSocket(`${server.url.replace('http', 'ws')}/ws`, options));
    client.token = (await client.next(({ type }) => type === 'welcome')).token;
    return client;
  }

  constructor(socket: WebSocket) {
    this.socket = socket.setMaxListeners(100);
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('message', (text) =>
      this.messages.push(serverMessageSchema.parse(JSON.parse(String(text)))),
    );
    onTestFinished(() => socket.terminate());
  }

  /** Takes the first message that matches, waiting for it if need be. */
  async next(matches) {
    while (!this.messages.some(matches)) await once(this.socket, 'message');
    return this.messages.splice(this.messages.findIndex(matches), 1)[0];
  }

  async event(type: string) {
    return (await this.next(({ event }) => event?.type === type)).event;
  }

  ask(command: object) {
    const message = { id: nextId++, ...command };
    this.socket.send(JSON.stringify(message));
    return this.next(({ id }) => id === message.id);
  }

  enter(command: object) {
    return this.ask({ token: this.token, name: 'Ming', ...command });
  }

  move(ply: number, move: string) {
    return this.ask({ type: 'move', ply, move });
  }
}

export async function seatTwo(first: { url: string }, second = first, settings = {}) {
  const [red, black] = [await Client.connect(first), await Client.connect(second)];
  const { code } = (await red.enter({ type: 'create', side: 'red', ...settings })).room;
  const { room } = await black.enter({ type: 'join', code: code.toLowerCase(), name: 'Lan' });
  await red.event('started');
  return { red, black, code, room };
}

export async function rejoin(server: { url: string }, { token }: Client, code: string) {
  const client = await Client.connect(server);
  return { client, ...(await client.enter({ type: 'join', code, token })) };
}

export async function get(server: { url: string }, path: string) {
  return (await fetch(`${server.url}/api/${path}`)).json();
}

export async function health(server: { url: string }) {
  const response = await fetch(`${server.url}/healthz`);
  return [response.status, (await response.json()).status];
}

/** One asks, and the other accepts. */
export async function agree(asker: Client, other: Client, kind: string) {
  await asker.ask({ type: 'offer', kind });
  return other.ask({ type: 'accept', kind });
}

export async function roomOf(client: Client) {
  return (await client.ask({ type: 'sync' })).room;
}

import { on, once } from 'node:events';
import WebSocket from 'ws';

async function message(
  socket: WebSocket,
  type: string,
): Promise<{ token: string; room: { code: string } }> {
  for await (const [text] of on(socket, 'message')) {
    const parsed = JSON.parse(String(text));
    if (parsed.type === 'error') throw new Error(parsed.message);
    if (parsed.type === type) return parsed;
  }
  throw new Error('the socket closed');
}

/** Two bare sockets that play a script. They do little, so that the server is what is measured. */
export class BareGame {
  ply: number = 0;
  onSeen: (latencyMs: number) => void = () => {};
  private readonly sockets: WebSocket[] = [];
  private sentAt: number | undefined;

  constructor(private readonly script: readonly string[]) {}

  async connect(url: string, isRelay: boolean, localAddress: string): Promise<void> {
    const name = `?${Math.random()}`;
    let entry: object = { type: 'create', side: 'red', clock: { baseMs: 3_600_000 } };
    for (const seat of [0, 1]) {
      const socket = new WebSocket(isRelay ? url + name : url, { localAddress });
      this.sockets.push(socket);
      if (isRelay) await once(socket, 'open');
      else {
        const { token } = await message(socket, 'welcome');
        socket.send(JSON.stringify({ ...entry, id: 'enter', token, name: 'Player' }));
        entry = { type: 'join', code: (await message(socket, 'room')).room.code };
      }
      socket.on('message', (text: Buffer) => this.hear(seat, text));
    }
  }

  /** Does nothing while the last move is still on its way. */
  move(): void {
    if (this.sentAt !== undefined) return;
    const { ply } = this;
    this.sentAt = performance.now();
    this.sockets[ply % 2].send(
      JSON.stringify({ type: 'move', id: ply, ply, move: this.script[ply] }),
    );
  }

  close(): void {
    for (const socket of this.sockets) socket.terminate();
  }

  private hear(seat: number, text: Buffer): void {
    if (text.includes('"error"')) throw new Error(String(text));
    if (this.sentAt === undefined || seat === this.ply % 2 || !text.includes(`"ply":${this.ply},`))
      return;
    const latencyMs = performance.now() - this.sentAt;
    this.sentAt = undefined;
    this.ply++;
    this.onSeen(latencyMs);
  }
}

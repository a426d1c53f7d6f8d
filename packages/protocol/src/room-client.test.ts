import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseRoomCode, RoomClient } from './client.ts';

const ROOM = { id: 'r', code: 'ABCD', seq: 1, players: {}, chat: [], game: null };

class FakeSocket extends EventTarget {
  sent = [];
  send = (text) => this.sent.push(JSON.parse(text));
  close() {}
  say = (message) =>
    this.dispatchEvent(Object.assign(new Event('message'), { data: JSON.stringify(message) }));
  admit() {
    this.say({
      type: 'welcome',
      token: `t${Math.random()}`,
      now: 0,
      heartbeatMs: 25_000,
      service: 'ok',
    });
    this.say({
      type: 'room',
      id: 'enter',
      room: ROOM,
      seat: 'host',
      token: this.sent[0].token,
      spectators: 0,
    });
  }
}

function connected() {
  const sockets = [];
  const client = new RoomClient({
    connect: () => sockets[sockets.push(new FakeSocket()) - 1],
    entry: { type: 'create', name: 'A' },
  });
  sockets[0].admit();
  return { client, sockets };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a silent link is replaced, and an unanswered command is sent again unchanged', async () => {
  const { client, sockets } = connected();
  const reply = client.send({ type: 'resign' });
  vi.advanceTimersByTime(10_250);
  expect(client.state.connection).toBe('reconnecting');
  sockets[1].admit();
  expect(sockets[1].sent).toEqual([
    expect.objectContaining({ type: 'join', roomId: 'r', token: sockets[0].sent[0].token }),
    sockets[0].sent[1],
  ]);
  sockets[1].say({ type: 'ack', id: sockets[0].sent[1].id, seq: 2 });
  expect(await reply).toEqual({ ok: true, seq: 2 });
});

test('an event is applied once, an unknown one is counted, and a gap makes it catch up', () => {
  const { client, sockets } = connected();
  for (const [type, seq] of [
    ['chat', 2],
    ['chat', 2],
    ['novel', 3],
    ['chat', 5],
  ])
    sockets[0].say({ type: 'event', event: { type, seq } });
  expect(client.state).toMatchObject({
    connection: 'reconnecting',
    room: { seq: 3, chat: [{ seq: 2 }] },
  });
});

test('it does not fight another window for the seat', () => {
  const { client, sockets } = connected();
  sockets[0].dispatchEvent(Object.assign(new Event('close'), { code: 4000 }));
  vi.advanceTimersByTime(60_000);
  expect([client.state.refusal?.code, sockets.length]).toEqual(['replaced', 1]);
});

test('room codes are read in any case and width', () => {
  expect([' k7mp ', 'Ｋ７ＭＰ', 'K7M0', 'K7M'].map(parseRoomCode)).toEqual([
    'K7MP',
    'K7MP',
    undefined,
    undefined,
  ]);
});

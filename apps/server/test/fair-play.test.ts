// What an `ack` means, who owns a seat, and what one client cannot do to the others.
import { describe, expect, test } from 'vitest';
import { agree, Client, get, rejoin, roomOf, seatTwo } from './client.ts';
import { query, STORES, useStores } from './stores.ts';

const openOn = useStores();
const frozen = { now: () => 1_800_000_000_000 };

describe.each(STORES)('on %s', (store) => {
  const open = (...args) => openOn(store, ...args);

  test('a move with an old id is played again after a takeback, from any connection', async (context) => {
    const { a, b } = await open(context);
    const { red, black, code } = await seatTwo(a, b);
    const move = { id: 0, type: 'move', ply: 0, move: 'h2e2' };
    await red.ask(move);
    await agree(red, black, 'takeback');
    expect(await red.ask(move)).toMatchObject({ type: 'ack' });
    expect((await roomOf(black)).game.moves).toEqual(['h2e2']);
    await agree(red, black, 'takeback');
    const { client } = await rejoin(b, red, code);
    for (const _ of [1, 2]) expect(await client.ask(move)).toMatchObject({ type: 'ack' });
    expect((await roomOf(black)).game.moves).toEqual(['h2e2']);
  });

  test('a reused id resigns the rematch, but a late copy of the old resignation does not', async (context) => {
    const { a, b } = await open(context);
    const { red, black, code } = await seatTwo(a, b);
    const resign = { id: 'r', type: 'resign' };
    await red.ask(resign);
    await agree(red, black, 'rematch');
    expect(await red.ask(resign)).toMatchObject({ type: 'ack' });
    expect((await roomOf(black)).game.result).toEqual({ winner: 'red', reason: 'resignation' });
    const { client } = await rejoin(b, red, code);
    expect(await client.ask(resign)).toMatchObject({ type: 'ack' });
    await agree(client, black, 'rematch');
    const returned = (await rejoin(a, red, code)).client;
    expect(await returned.ask(resign)).toMatchObject({ code: 'wrong-phase' });
    expect((await roomOf(black)).game.result).toBeNull();
  });

  test('a resent leave gives up the seat that the reconnection took', async (context) => {
    const { a, b } = await open(context);
    const host = await Client.connect(a);
    const { code } = (await host.enter({ type: 'create' })).room;
    const watcher = await Client.connect(a);
    await watcher.enter({ type: 'join', code, watch: true });
    host.socket.close();
    await watcher.event('presence');
    const guest = await Client.connect(b);
    await guest.enter({ type: 'join', code });
    const leave = { id: 'l', type: 'leave' };
    await guest.ask(leave);
    const { client, seat } = await rejoin(b, guest, code);
    expect(seat).toBe('guest');
    for (const _ of [1, 2]) expect(await client.ask(leave)).toMatchObject({ type: 'ack' });
    expect((await roomOf(watcher)).players.guest).toBeNull();
  });

  test('a withdrawn offer is told from a declined one, and a repeated one names its reason', async (context) => {
    const { a, b } = await open(context);
    const { red, black } = await seatTwo(a, b);
    const offer = { type: 'offer', kind: 'draw' };
    await red.ask(offer);
    expect(await red.ask(offer)).toMatchObject({ code: 'not-allowed', reason: 'offer-waiting' });
    await red.ask({ type: 'decline', kind: 'draw' });
    expect(await red.ask(offer)).toMatchObject({ code: 'not-allowed', reason: 'offer-repeated' });
    await black.ask(offer);
    await red.ask({ type: 'decline', kind: 'draw' });
    const events = [await black.event('declined'), await black.event('declined')];
    expect(events.map(({ by, withdrawn }) => [by, withdrawn])).toEqual([
      ['host', true],
      ['guest', undefined],
    ]);
  });

  test("a new tab takes its owner's seat from a connection that still seems to be there", async (context) => {
    const { a, b } = await open(context);
    const { red, code } = await seatTwo(a, b);
    const entry = { type: 'join', code, otherTokens: [red.token] };
    expect((await (await Client.connect(b)).enter({ ...entry, watch: true })).seat).toBeNull();
    const tab = await Client.connect(b);
    expect(await tab.enter(entry)).toMatchObject({ seat: 'host', token: red.token });
    expect(await red.closed).toBe(4000);
    expect(await tab.move(0, 'h2e2')).toMatchObject({ type: 'ack' });
  });

  test("a room's terms can be read before entering, and wrong codes count as guesses", async (context) => {
    const { a, b } = await open(context, { limitScale: '0.05' }, frozen);
    const terms = { handicap: 'two-horses', rules: 'simple', clock: { baseMs: 60_000 } };
    const { room } = await (await Client.connect(a)).enter({ type: 'create', ...terms });
    const { id, code, settings, players } = room;
    expect(await get(b, `rooms/${code.toLowerCase()}`)).toEqual({ id, code, settings, players });
    const refusals = [];
    for (const _ of [1, 2, 3, 4])
      refusals.push((await get(b, `rooms/${code === 'AAAA' ? 'BBBB' : 'AAAA'}`)).code);
    expect(refusals).toEqual([...Array(3).fill('room-not-found'), 'rate-limited']);
    const wrongCode = { type: 'join', roomId: id, code: code === 'AAAA' ? 'BBBB' : 'AAAA' };
    expect((await (await Client.connect(b)).enter(wrongCode)).code).toBe('room-not-found');
  });

  test('one address gets only its share of the lobby, and not the top of it', async (context) => {
    const { a, b } = await open(context, { trustProxy: 'loopback' });
    const create = async (address) => {
      const client = await Client.connect(a, { headers: { 'x-forwarded-for': address } });
      await client.enter({ type: 'create', listed: true, side: 'red', name: address });
    };
    await seatTwo(a, b, { listed: true });
    await create('192.0.2.1');
    for (let count = 0; count < 45; count++) await create('192.0.2.2');
    const names = (await get(b, 'rooms')).rooms.map(({ red }) => red);
    expect(names).toEqual(['192.0.2.2', '192.0.2.1', ...Array(39).fill('192.0.2.2'), 'Ming']);
  });

  test.for(['create', 'quick'])(
    'join, abort and leave do not spoil a room opened by %s',
    async (type, context) => {
      const { a, b, flags } = await open(context);
      const host = await Client.connect(a);
      const { code } = (await host.enter(type === 'quick' ? { type } : { type, listed: true }))
        .room;
      for (let round = 0; round < 6; round++) {
        const guest = await Client.connect(b);
        expect((await guest.enter({ type: 'join', code })).seat).toBe('guest');
        await guest.ask({ type: 'abort' });
        // Meanwhile another seeker takes the room's place in the quick match.
        if (round === 0) await (await Client.connect(b)).enter({ type: 'quick' });
        expect(await guest.ask({ type: 'leave' })).toMatchObject({ type: 'ack' });
      }
      expect((await get(a, 'rooms')).rooms).toContainEqual(
        expect.objectContaining({ code, status: 'waiting' }),
      );
      expect(await query(flags, 'SELECT id FROM games')).toHaveLength(3);
    },
  );

  test.for(['abort', 'resign'])('%s and rematch cannot be looped', async (type, context) => {
    const { a, b, flags } = await open(context, {}, frozen);
    const { red, black } = await seatTwo(a, b);
    for (let round = 0; round < 10; round++) {
      await red.ask({ type });
      await agree(red, black, 'rematch');
    }
    expect(await red.ask({ type: 'offer', kind: 'rematch' })).toMatchObject({
      code: 'rate-limited',
      retryAfterMs: 30_000,
    });
    expect(await query(flags, 'SELECT id FROM games')).toHaveLength(3);
  });

  test('an untimed game ends when a player will not move', async (context) => {
    let time = frozen.now();
    const { a, b } = await open(context, { turnLimit: '2' }, { now: () => time });
    const { red, black, room } = await seatTwo(a, b);
    await red.move(0, 'h2e2');
    await black.move(1, 'h9g7');
    time += 2000;
    const result = { winner: 'black', reason: 'timeout', limit: 'turn' };
    expect((await black.event('ended')).result).toEqual(result);
    expect((await get(a, `games/${room.game.id}`)).result).toEqual(result);
  });

  test('a player who is away before both have moved aborts the game, and frees the seat', async (context) => {
    const { a, b } = await open(context, { grace: '0.1' });
    const { red, black, code } = await seatTwo(a, b);
    await red.move(0, 'h2e2');
    black.socket.terminate();
    expect((await red.event('ended')).result).toEqual({ winner: null, reason: 'aborted' });
    await red.event('unseated');
    const { room } = await (await Client.connect(b)).enter({ type: 'join', code });
    expect(room.game).toMatchObject({ moves: [], result: null });
  });
});

// The same promises on one process with SQLite, and on two nodes with PostgreSQL and Redis.
import { readGames } from '@xq/notation';
import { describe, expect, test } from 'vitest';
import { Client, get, rejoin, seatTwo, start } from './client.ts';
import { STORES, useStores } from './stores.ts';

const openOn = useStores();

describe.each(STORES)('on %s', (store) => {
  const open = (...args) => openOn(store, ...args);

  test('a game is played, watched, listed, and kept', async (context) => {
    const { a, b } = await open(context);
    const name = '"}<b>\'); DROP--';
    const { red, black, code, room } = await seatTwo(a, b, { listed: true, name });
    const watcher = await Client.connect(b);
    expect(await watcher.enter({ type: 'join', code })).toMatchObject({
      seat: null,
      spectators: 1,
    });
    expect(await red.next(({ type }) => type === 'spectators')).toMatchObject({ count: 1 });
    expect((await get(b, 'rooms')).rooms).toMatchObject([
      { code, status: 'playing', red: name, black: 'Lan' },
    ]);

    expect(await watcher.move(0, 'h2e2')).toMatchObject({ code: 'not-a-player' });
    expect(await red.move(0, 'h2e2')).toMatchObject({ type: 'ack' });
    expect(await black.move(1, 'h9g7')).toMatchObject({ type: 'ack' });
    expect(await watcher.event('moved')).toMatchObject({ move: 'h2e2' });
    await watcher.ask({ type: 'chat', text: '好棋\n' });
    expect(await red.event('chat')).toMatchObject({ text: '好棋', seat: null });
    await black.ask({ type: 'resign' });

    expect((await get(a, `games?ids=${room.game.id},none`)).games).toMatchObject([
      { moves: ['h2e2', 'h9g7'] },
    ]);
    const pgn = await (await fetch(`${a.url}/api/games/${room.game.id}.pgn`)).text();
    expect(readGames(pgn).games).toMatchObject([{ tags: { Red: name }, result: '1-0' }]);
    expect(JSON.stringify([a.log, b.log, black.messages, watcher.messages])).not.toContain(
      red.token,
    );
  });

  test("China's rules judge a game and stay with it, and the caps of tiantian refuse a move", async (context) => {
    const { a, b } = await open(context);
    const playUnder = async (rules, fen, cycle, plies) => {
      const table = await seatTwo(a, b, { rules, fen, listed: true });
      const loop = cycle.split(' ');
      const answers = [];
      for (let ply = 0; ply < plies; ply++) {
        answers.push(await (ply % 2 ? table.black : table.red).move(ply, loop[ply % 4]));
      }
      return { answer: answers.at(-1), id: table.room.game.id };
    };
    const china = await playUnder(
      'china',
      '4ka3/9/b4a3/9/6b2/9/6R2/9/3p1KCr1/9 w',
      'g3e3 f9e8 e3g3 e8f9',
      8,
    );
    expect(await get(b, `games/${china.id}`)).toMatchObject({
      rules: 'china',
      result: { winner: 'black', reason: 'perpetual-chase' },
    });

    const { answer } = await playUnder(
      'tiantian',
      '4k4/9/9/9/3R5/9/9/9/9/5K3 w',
      'd5e5 e9d9 e5d5 d9e9',
      13,
    );
    expect(answer).toMatchObject({
      code: 'illegal-move',
      message: expect.stringContaining('at most 6 checks'),
    });
    expect((await get(b, 'rooms')).rooms).toEqual([]);
    expect((await get(b, 'rooms?rules=all')).rooms).toMatchObject([
      { status: 'playing', settings: { rules: 'tiantian' } },
    ]);
  });

  test('a command that is sent again, from a new connection, is applied once', async (context) => {
    const { a, b } = await open(context);
    const { red, code } = await seatTwo(a);
    const commands = [
      { id: 'm', type: 'move', ply: 0, move: 'h2e2' },
      { id: 'c', type: 'chat', text: 'hi' },
    ];
    for (const command of commands) await red.ask(command);
    const { client } = await rejoin(b, red, code);
    expect(await red.closed).toBe(4000);
    for (const command of commands)
      expect(await client.ask(command)).toMatchObject({ type: 'ack' });
    expect((await client.ask({ type: 'sync' })).room).toMatchObject({
      game: { moves: ['h2e2'] },
      chat: [{ text: 'hi' }],
    });
  });

  test('of many who want the same seat, one gets it', async (context) => {
    const { a, b } = await open(context);
    const { code } = (await (await Client.connect(a)).enter({ type: 'create' })).room;
    const crowd = await Promise.all([a, b, a, b, a, b].map((server) => Client.connect(server)));
    const answers = await Promise.all(crowd.map((client) => client.enter({ type: 'join', code })));
    expect(answers.map(({ seat }) => seat).sort()).toEqual(['guest', null, null, null, null, null]);
  });

  test('a quick match pairs everyone who seeks at the same moment', async (context) => {
    const { a, b } = await open(context);
    const crowd = await Promise.all(
      [a, b, a, b, b, a, a, b].map((server) => Client.connect(server)),
    );
    const codes = (await Promise.all(crowd.map((client) => client.enter({ type: 'quick' })))).map(
      ({ room }) => room.code,
    );
    expect(codes.map((code) => codes.filter((other) => other === code).length)).toEqual(
      Array(8).fill(2),
    );
  });

  test("a second tab takes the free seat, and a closed tab's seat is resumed", async (context) => {
    const { a, b } = await open(context);
    const [first, second, third] = [
      await Client.connect(a),
      await Client.connect(b),
      await Client.connect(b),
    ];
    const { code } = (await first.enter({ type: 'create' })).room;
    expect(await second.enter({ type: 'join', code, otherTokens: [first.token] })).toMatchObject({
      seat: 'guest',
    });
    first.socket.close();
    await second.event('presence');
    expect(
      await third.enter({ type: 'join', code, otherTokens: [second.token, first.token] }),
    ).toMatchObject({ seat: 'host', token: first.token });
  });

  test('a flag falls by itself, once', async (context) => {
    const { a, b } = await open(context, { lag: '0' });
    const { red, black } = await seatTwo(a, b, { clock: { baseMs: 1000 } });
    const [seen, also] = [await red.event('ended'), await black.event('ended')];
    expect(seen).toEqual(also);
    expect(seen.result).toEqual({ winner: 'black', reason: 'timeout', limit: 'base' });
    expect((await red.ask({ type: 'sync' })).room.seq).toBe(seen.seq);
  });

  test('a room that everyone has left ends without a winner, and then expires', async (context) => {
    const { a, b } = await open(context, { grace: '2', idle: '0.1' });
    const { red, black, code, room } = await seatTwo(a, b);
    await red.move(0, 'h2e2');
    await black.move(1, 'h9g7');
    for (const { socket } of [red, black]) socket.terminate();
    const result = async () => (await get(a, `games/${room.game.id}`)).result;
    await expect.poll(result, { timeout: 60_000 }).toEqual({ winner: null, reason: 'abandonment' });
    const refusal = async () =>
      (await (await Client.connect(a)).enter({ type: 'join', code, roomId: room.id })).code;
    await expect.poll(refusal, { timeout: 60_000, interval: 300 }).toBe('room-not-found');
  });

  test('after a day of downtime a game goes on, with nobody charged', async (context) => {
    let time = 1_800_000_000_000;
    const { a, b, flags } = await open(context, {}, { now: () => time });
    const { red, black, code } = await seatTwo(a, b, { clock: { baseMs: 60_000 } });
    await red.move(0, 'h2e2');
    await red.ask({ type: 'chat', text: 'hi' });
    time += 2300;
    await Promise.all([a.close(), b.close()]);
    expect(await red.closed).toBe(1012);
    time += 86_400_000;
    const { client, room, seat } = await rejoin(
      await start(flags, { now: () => time }),
      black,
      code,
    );
    expect({ seat, ...room }).toMatchObject({
      seat: 'guest',
      chat: [{ text: 'hi' }],
      players: { host: { deadline: time + 120_000 } },
    });
    await client.move(1, 'h9g7');
    expect((await client.event('moved')).clock.remainingMs).toEqual({ red: 60_000, black: 58_000 });
  });

  test('wrong codes are limited over all nodes, but a player can still return', async (context) => {
    const { a, b } = await open(context, { limitScale: '0.05' }, { now: () => 1_800_000_000_000 });
    const { red, code, room } = await seatTwo(a);
    const guessers = [await Client.connect(a), await Client.connect(b)];
    const codes = [];
    for (const at of [0, 1, 0, 1])
      codes.push(
        (await guessers[at].enter({ type: 'join', code: code === 'AAAA' ? 'BBBB' : 'AAAA' })).code,
      );
    expect(codes).toEqual([...Array(3).fill('room-not-found'), 'rate-limited']);
    expect(
      await guessers[0].enter({ type: 'join', code, roomId: room.id, token: red.token }),
    ).toMatchObject({ seat: 'host' });
  });
});

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '@xq/launchers/serve';
import { findProgram, startPgBouncer } from '@xq/launchers/services';
import { Redis } from 'ioredis';
import Sqlite from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useScratch, XQ } from '../../../test/scratch.ts';
import { backUp, copyToPostgres } from '../dist/index.js';
import { Client, get, health, rejoin, roomOf, seatTwo, start } from './client.ts';
import { query } from './stores.ts';
import { useCluster } from './use-cluster.ts';

const scratch = useScratch();
const cluster = useCluster();
const service = (client, state) =>
  client.next((message) => message.type === 'service' && message.service === state);

test('while SQLite cannot write, a move is refused; afterwards play goes on', async () => {
  const data = scratch();
  const server = await start({ data });
  const { red, black } = await seatTwo(server);
  const blocker = new Sqlite(join(data, 'xq.sqlite'));
  blocker.exec('BEGIN IMMEDIATE');
  expect(await red.move(0, 'h2e2')).toMatchObject({ code: 'unavailable' });
  await service(black, 'unavailable');
  expect(await health(server)).toEqual([503, 'unavailable']);
  blocker.exec('ROLLBACK');
  await service(black, 'ok');
  await red.move(0, 'c3c4');
  expect(await black.event('moved')).toMatchObject({ ply: 0, move: 'c3c4' });
});

test('a backup of a running server holds its games, and a second server cannot use its folder', async () => {
  const [data, restored] = [scratch(), scratch()];
  const { red, code } = await seatTwo(await start({ data }));
  await red.move(0, 'h2e2');
  await backUp(data, join(restored, 'xq.sqlite'));
  expect((await rejoin(await start({ data: restored }), red, code)).room.game.moves).toEqual([
    'h2e2',
  ]);
  await expect(start({ data })).rejects.toThrow('another xq server is using it');
});

function folderOfVersion(version: number) {
  const data = scratch();
  copyFileSync(
    new URL(`fixtures/version-${version}.sqlite`, import.meta.url),
    join(data, 'xq.sqlite'),
  );
  return data;
}

/** The fixture's own statements and rows, which version 1 used for both databases. */
async function fillWithVersion1(flags) {
  const source = { data: folderOfVersion(1) };
  const literal = (value) => (typeof value === 'string' ? `'${value}'` : String(value));
  for (const { type, name, sql } of await query(
    source,
    "SELECT * FROM sqlite_master WHERE sql > ''",
  )) {
    await query(flags, sql);
    for (const row of type === 'table' ? await query(source, `SELECT * FROM ${name}`) : [])
      await query(flags, `INSERT INTO ${name} VALUES (${Object.values(row).map(literal)})`);
  }
  return flags;
}

test.for([
  ['SQLite of version 1', () => ({ data: folderOfVersion(1) })],
  ['SQLite of version 2', () => ({ data: folderOfVersion(2) })],
  ['PostgreSQL of version 1', async (context) => fillWithVersion1((await cluster(context)).flags)],
])('%s still opens, and a database from the future is left alone', async ([, prepare], context) => {
  const flags = await prepare(context);
  const server = await start(flags);
  const { client, room, seat } = await rejoin(server, { token: 'A'.repeat(43) }, 'FGUZ');
  expect({ seat, ...room }).toMatchObject({
    seat: 'host',
    game: { moves: ['c3c4'], result: null },
    chat: [{ text: '你好' }],
  });
  expect(await get(server, 'games/5cxbgat1UKbO63oW')).toMatchObject({
    moves: ['h2e2'],
    result: { winner: 'red' },
  });
  expect(await client.move(1, 'h9g7')).toMatchObject({ type: 'ack' });
  await server.close();
  await query(flags, 'INSERT INTO schema_versions VALUES (99)');
  await expect(start(flags)).rejects.toThrow('schema version 99');
});

test('a SQLite installation moves into PostgreSQL with its game in progress, but only once', async (context) => {
  const { flags } = await cluster(context);
  const data = scratch();
  const old = await start({ data });
  const { red, black, code } = await seatTwo(old);
  await red.move(0, 'h2e2');
  await old.close();
  expect(await copyToPostgres(data, flags.databaseUrl)).toMatchObject({ rooms: 1, changes: 2 });
  await expect(copyToPostgres(data, flags.databaseUrl)).rejects.toThrow('already has');
  const { client } = await rejoin(await start(flags), black, code);
  expect(await client.move(1, 'h9g7')).toMatchObject({ type: 'ack' });
});

test('without Redis moves still arrive, and without PostgreSQL none is acknowledged', async (context) => {
  const { flags, redis, postgres } = await cluster(context);
  const [a, b] = [await start(flags), await start(flags)];
  const { red, black } = await seatTwo(a, b);
  await redis.stop();
  await service(red, 'degraded');
  expect(await health(a)).toEqual([200, 'degraded']);
  await red.move(0, 'h2e2');
  expect(await black.event('moved')).toMatchObject({ move: 'h2e2' });
  await redis.start();
  await Promise.all([service(red, 'ok'), service(black, 'ok')]);

  await postgres.stop();
  expect(await black.move(1, 'h9g7')).toMatchObject({ code: 'unavailable' });
  expect(await health(b)).toEqual([503, 'unavailable']);
  await postgres.start();
  await service(black, 'ok');
  await black.move(1, 'b9c7');
  expect(await red.next(({ event }) => event?.ply === 1)).toMatchObject({
    event: { move: 'b9c7' },
  });
});

test("a dead node's player is not timed out for it, and is forfeited once if they never return", async (context) => {
  const { flags } = await cluster(context);
  const doomed = await serve(XQ, [
    '--database-url',
    flags.databaseUrl,
    '--redis-url',
    flags.redisUrl,
  ]);
  onTestFinished(() => doomed.stop('SIGKILL'));
  const { red, black } = await seatTwo(doomed, await start({ ...flags, grace: '0.5' }), {
    clock: { baseMs: 3000 },
  });
  await red.move(0, 'h2e2');
  await black.move(1, 'h9g7');
  await doomed.stop('SIGKILL');
  expect(await black.event('presence')).toMatchObject({ seat: 'host', status: 'away' });
  expect((await black.event('ended')).result).toEqual({ winner: 'black', reason: 'abandonment' });
});

test.for(['session', 'transaction'])(
  'nodes start and play behind PgBouncer in %s mode',
  async (mode, context) => {
    if (!findProgram('pgbouncer')) context.skip('PgBouncer is not installed');
    const { flags } = await cluster(context);
    const pooler = await startPgBouncer(flags.databaseUrl, mode);
    onTestFinished(() => pooler.remove());
    const [a, b] = await Promise.all(
      [0, 1].map(() => start({ ...flags, databaseUrl: pooler.url })),
    );
    const play = async () => {
      const { red, black, room } = await seatTwo(a, b);
      await red.move(0, 'h2e2');
      await black.ask({ type: 'resign' });
      return (await get(a, `games/${room.game.id}`)).moves;
    };
    expect(await Promise.all(Array.from({ length: 8 }, play))).toEqual(Array(8).fill(['h2e2']));
  },
);

test.for([
  ['resetchannels', 'allchannels'],
  ['resetkeys', 'allkeys'],
])(
  'a Redis user with "%s" is reported, until it is given "%s"',
  async ([refused, granted], context) => {
    const { flags } = await cluster(context);
    const admin = new Redis(flags.redisUrl);
    onTestFinished(() => admin.disconnect());
    await admin.acl('SETUSER', 'xq', 'on', '>secret', '+@all', 'allkeys', 'allchannels', refused);
    const server = await start({
      ...flags,
      redisUrl: flags.redisUrl.replace('//', '//xq:secret@'),
    });
    expect(await health(server)).toEqual([200, 'degraded']);
    expect(server.log.join()).toContain('NOPERM');
    const { red, room } = await seatTwo(server);
    await admin.acl('SETUSER', 'xq', granted);
    await service(red, 'ok');
    const channels = () => admin.pubsub('CHANNELS');
    await expect.poll(channels, { timeout: 60_000 }).toContain(`xq:room:${room.id}`);
  },
);

test('a node that has slept through pruned changes cannot write over them', async (context) => {
  const { databaseUrl } = (await cluster(context)).flags;
  const sleeper = await serve(XQ, ['--database-url', databaseUrl]);
  onTestFinished(() => sleeper.stop('SIGKILL'));
  const awake = await start({ databaseUrl });
  const { code } = await seatTwo(awake);
  const late = await Client.connect(sleeper);
  await late.enter({ type: 'join', code });
  sleeper.process.kill('SIGSTOP');
  for (let count = 0; count < 60; count++) {
    const watcher = await Client.connect(awake);
    await watcher.enter({ type: 'join', code });
    for (let line = 0; line < 9; line++) await watcher.ask({ type: 'chat', text: `${line}` });
    watcher.socket.terminate();
  }
  late.socket.send(JSON.stringify({ id: 1, type: 'chat', text: 'late' }));
  sleeper.process.kill('SIGCONT');
  expect(await late.closed).toBe(1012);
  expect(await query({ databaseUrl }, 'SELECT * FROM changes WHERE version <= 256')).toEqual([]);
  const returned = (await rejoin(sleeper, late, code)).client;
  expect((await roomOf(returned)).seq).toBe(543);
});

test('a server on PostgreSQL needs no native library', async (context) => {
  const { databaseUrl } = (await cluster(context)).flags;
  vi.stubEnv('NODE_OPTIONS', '--no-addons');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(serve(XQ, ['--data', scratch()])).rejects.toThrow(/libsql.*--database-url/);
  const server = await serve(XQ, ['--database-url', databaseUrl]);
  onTestFinished(() => server.stop('SIGKILL'));
  const { red } = await seatTwo(server);
  expect(await red.move(0, 'h2e2')).toMatchObject({ type: 'ack' });
});

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '@xq/launchers/serve';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { useScratch, XQ } from '../../../test/scratch.ts';
import { backUp, copyToPostgres } from '../src/index.ts';
import { rejoin, seatTwo, start } from './client.ts';
import { useCluster } from './use-cluster.ts';

const scratch = useScratch();
const cluster = useCluster();
const service = (client, state) =>
  client.next((message) => message.type === 'service' && message.service === state);
const health = async (server) => {
  const response = await fetch(`${server.url}/healthz`);
  return [response.status, (await response.json()).status];
};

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
  backUp(data, join(restored, 'xq.sqlite'));
  expect((await rejoin(await start({ data: restored }), red, code)).room.game.moves).toEqual([
    'h2e2',
  ]);
  await expect(start({ data })).rejects.toThrow('another xq server is using it');
});

test('a database of version 1 still opens, and one from the future is left alone', async () => {
  const data = scratch();
  copyFileSync(new URL('fixtures/version-1.sqlite', import.meta.url), join(data, 'xq.sqlite'));
  const server = await start({ data });
  const { room, seat } = await rejoin(server, { token: 'A'.repeat(43) }, 'FGUZ');
  expect({ seat, ...room }).toMatchObject({
    seat: 'host',
    game: { moves: ['c3c4'], result: null },
    chat: [{ text: '你好' }],
  });
  expect(await (await fetch(`${server.url}/api/games/5cxbgat1UKbO63oW`)).json()).toMatchObject({
    moves: ['h2e2'],
    result: { winner: 'red' },
  });
  await server.close();
  new Sqlite(join(data, 'xq.sqlite')).exec('INSERT INTO schema_versions VALUES (99)');
  await expect(start({ data })).rejects.toThrow('schema version 99');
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
  const { black } = await seatTwo(doomed, await start({ ...flags, grace: '0.5' }), {
    clock: { baseMs: 3000 },
  });
  await doomed.stop('SIGKILL');
  expect(await black.event('presence')).toMatchObject({ seat: 'host', status: 'away' });
  expect((await black.event('ended')).result).toEqual({ winner: 'black', reason: 'abandonment' });
});

// Failures that must stay small, and data that must stay whole.
import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '@xq/launchers/serve';
import { describe, expect, test } from 'vitest';
import { useScratch, XQ } from '../../../test/scratch.ts';
import { backUp } from '../dist/index.js';
import { explainLoadFailure } from '../src/store/sqlite/library.ts';
import { Client, get, health, rejoin, roomOf, seatTwo, start } from './client.ts';
import { query, STORES, useStores } from './stores.ts';

const scratch = useScratch();
const openOn = useStores();
const PAGE = 4096;

async function finishGame(server, settings = {}) {
  const { red, black, room } = await seatTwo(server, server, settings);
  await red.move(0, 'h2e2');
  await black.ask({ type: 'resign' });
  return room.game.id;
}

describe.each(STORES)('on %s', (store) => {
  const open = (...args) => openOn(store, ...args);

  test('a write that breaks a constraint fails alone', async (context) => {
    const { a, b, flags } = await open(context);
    const games = [];
    for (let count = 0; count < 6; count++) games.push(await seatTwo(a, b));
    const [doomed, ...others] = games;
    await query(flags, `INSERT INTO games VALUES ('${doomed.room.game.id}', 0, '')`);
    const answers = await Promise.all([
      ...others.slice(0, 2).map(({ red }) => red.move(0, 'h2e2')),
      doomed.red.ask({ type: 'resign' }),
      ...others.slice(2).map(({ red }) => red.move(0, 'h2e2')),
    ]);
    expect(answers.map(({ type, code }) => code ?? type).join()).toBe(
      'ack,ack,internal,ack,ack,ack',
    );
    expect(await doomed.red.move(0, 'h2e2')).toMatchObject({ type: 'ack' });
    expect(games.flatMap(({ red }) => red.messages).filter(({ service }) => service)).toEqual([]);
  });

  test('of many who sit down at once, one whose write is refused fails alone', async (context) => {
    const { a, b, flags } = await open(context);
    const guests = [];
    for (let count = 0; count < 6; count++) {
      const { code } = (await (await Client.connect(a)).enter({ type: 'create' })).room;
      guests.push({ code, client: await Client.connect(b) });
    }
    const isDoomed = `code = '${guests[2].code}' AND guest_token IS NOT NULL`;
    await query(
      flags,
      flags.data
        ? `CREATE TRIGGER refuse AFTER UPDATE ON rooms BEGIN SELECT RAISE(ABORT, 'no') FROM rooms WHERE ${isDoomed}; END`
        : `ALTER TABLE rooms ADD CHECK (NOT (${isDoomed}))`,
    );
    const answers = await Promise.all(
      guests.map(({ client, code }) => client.enter({ type: 'join', code })),
    );
    expect(answers.map(({ seat, code }) => code ?? seat).join()).toBe(
      'guest,guest,internal,guest,guest,guest',
    );
    expect(await health(b)).toEqual([200, 'ok']);
  });

  test('a damaged row fails only the requests that need it', async (context) => {
    const { a, flags } = await open(context);
    const id = await finishGame(a);
    const { red } = await seatTwo(a);
    await query(flags, `UPDATE games SET data = '{"id":1}'`);
    expect((await fetch(`${a.url}/api/games/${id}`)).status).toBe(500);
    expect(await health(a)).toEqual([200, 'ok']);
    expect(await red.move(0, 'h2e2')).toMatchObject({ type: 'ack' });
    expect(a.log.join()).toContain('a stored game is damaged');
  });

  test("an open room's old changes are pruned, and it still loads whole", async (context) => {
    const { a, b, flags } = await open(context, { limitScale: '1000' });
    const { red, black, code } = await seatTwo(a, b);
    const watchers = await Promise.all(Array.from({ length: 60 }, () => Client.connect(a)));
    await red.move(0, 'h2e2');
    for (const watcher of watchers) {
      await watcher.enter({ type: 'join', code });
      for (let line = 0; line < 9; line++) await watcher.ask({ type: 'chat', text: `${line}` });
      watcher.socket.terminate();
    }
    await black.move(1, 'h9g7');
    const before = await roomOf(black);
    const versions = await query(flags, 'SELECT version FROM changes ORDER BY version');
    expect([versions[0].version, versions.at(-1).version]).toEqual([257, 543]);
    await Promise.all([a.close(), b.close()]);
    const { room } = await rejoin(await start(flags), red, code);
    expect([room.game, room.chat]).toEqual([before.game, before.chat]);
  });
});

test('after a clean stop, the one file holds every game', async () => {
  const [data, moved] = [scratch(), scratch()];
  const server = await serve(XQ, ['--data', data]);
  const ids = [await finishGame(server), await finishGame(server), await finishGame(server)];
  expect(await server.stop()).toBe(0);
  copyFileSync(join(data, 'xq.sqlite'), join(moved, 'xq.sqlite'));
  expect((await get(await start({ data: moved }), `games?ids=${ids}`)).games).toHaveLength(3);
});

describe('with a damaged page of old games', () => {
  async function damagedFolder() {
    const data = scratch();
    const server = await start({ data });
    const id = await finishGame(server);
    await server.close();
    const file = readFileSync(join(data, 'xq.sqlite'));
    const page = Math.floor(file.indexOf('"endedAt"') / PAGE);
    writeFileSync(join(data, 'xq.sqlite'), file.fill(0xff, page * PAGE, (page + 1) * PAGE));
    return { data, id };
  }

  test('a request for the game fails, and no clock stops', async () => {
    const { data, id } = await damagedFolder();
    const server = await start({ data });
    const { red } = await seatTwo(server, server, { clock: { baseMs: 60_000 } });
    expect((await fetch(`${server.url}/api/games/${id}`)).status).toBe(500);
    expect(await health(server)).toEqual([200, 'ok']);
    expect(await red.move(0, 'h2e2')).toMatchObject({ type: 'ack' });
    expect(red.messages.filter(({ service }) => service)).toEqual([]);
  });

  test('a backup fails, and leaves nothing behind', async () => {
    const [{ data }, target] = [await damagedFolder(), scratch()];
    await expect(backUp(data, join(target, 'copy'))).rejects.toThrow('no backup was made');
    expect(readdirSync(target)).toEqual([]);
  });
});

test.each([
  ['', 'is empty'],
  ['some other file '.repeat(100), 'cannot be read'],
])('a file that is no database is neither served nor backed up (%#)', async (content, problem) => {
  const data = scratch();
  writeFileSync(join(data, 'xq.sqlite'), content);
  await expect(start({ data })).rejects.toThrow(problem);
  await expect(backUp(data, join(data, 'copy'))).rejects.toThrow(problem);
  expect(readFileSync(join(data, 'xq.sqlite'), 'utf8')).toBe(content);
});

test('a log whose database is missing is left alone', async () => {
  const data = scratch();
  writeFileSync(join(data, 'xq.sqlite-wal'), 'frames');
  await expect(start({ data })).rejects.toThrow('is missing or empty');
  expect(readFileSync(join(data, 'xq.sqlite-wal'), 'utf8')).toBe('frames');
});

test('where libsql does not load, the reason and a remedy are given', () => {
  const args = [
    '--no-addons',
    XQ,
    'serve',
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    '--data',
    scratch(),
  ];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' }).stderr).toMatch(
    /^error: .* \(libsql\) does not load .*--database-url\n$/,
  );
  const error = new Error('not found');
  expect(explainLoadFailure(error, 'win32', 'x64')).toContain('Visual C++');
  expect(explainLoadFailure(error, 'win32', 'arm64')).toContain('x64 version of Node.js');
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { serve } from '@xq/launchers/serve';
import { Command } from 'commander';
import { XQ } from '../data.ts';
import { inBatches } from '../load/pair.ts';
import { endlessGame } from '../load/scripts.ts';
import { Table } from '../load/table.ts';
import { numberOption } from '../options.ts';
import { median, quantile } from '../stats.ts';
import { inScratchFolder, megabytesOf, report } from './report.ts';

const PEAK_TABLES = 500;
const PEAK_PLIES = 100;
/** Before the steady run, every game is brought to a middlegame's length. */
const OPENING_PLIES = 40;
const SETTLING_MS = 45_000;

/** Passes each message to the other socket with the same address, and nothing more. */
const RELAY = `import { WebSocketServer } from '${import.meta.resolve('ws')}';
  const waiting = new Map();
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => console.log(server.address().port));
  server.on('connection', (socket, { url }) => {
    const other = waiting.get(url);
    if (!other) return waiting.set(url, socket);
    socket.on('message', (text) => other.send(text, { binary: false }));
    other.on('message', (text) => socket.send(text, { binary: false }));
  });`;

async function seat(count: number, url: string, isRelay: boolean): Promise<Table[]> {
  const scripts = Array.from({ length: 20 }, (_, seed) => endlessGame(seed, 200));
  const tables = Array.from({ length: count }, (_, at) => new Table(scripts[at % scripts.length]));
  await inBatches(tables, 50, (table) => table.sitDown(url, isRelay));
  return tables;
}

/** Every table answers each move at once. Gives the moves a second. */
async function sprint(tables: readonly Table[], plies: number): Promise<number> {
  const startedAt = performance.now();
  await inBatches(tables, PEAK_TABLES, (table) => {
    return new Promise((resolve) => {
      table.onSeen = () => (table.ply < plies ? table.move() : resolve());
      table.move();
    });
  });
  return (1000 * tables.length * plies) / (performance.now() - startedAt);
}

async function peakOf(url: string, isRelay: boolean): Promise<number> {
  const tables = await seat(PEAK_TABLES, url, isRelay);
  const rate = await sprint(tables, PEAK_PLIES);
  for (const table of tables) table.close();
  return rate;
}

async function steady(
  tables: readonly Table[],
  perSecond: number,
  seconds: number,
): Promise<number[]> {
  const latenciesMs: number[] = [];
  for (const table of tables) table.onSeen = (latencyMs) => latenciesMs.push(latencyMs);
  const startedAt = performance.now();
  for (let sent = 0; sent < perSecond * seconds; await setTimeout(1)) {
    const due = Math.min(seconds, (performance.now() - startedAt) / 1000) * perSecond;
    for (; sent < due; sent++) tables[sent % tables.length].move();
  }
  await setTimeout(1000);
  return latenciesMs;
}

async function run(folder: string, games: number, seconds: number): Promise<void> {
  const server = await serve(XQ, [
    '--data',
    folder,
    '--limit-scale',
    '10000',
    '--grace',
    '1',
    '--idle',
    '1',
    '--log-level',
    'warn',
  ]);
  const relay = spawn(process.execPath, ['--input-type=module', '-e', RELAY]);
  const { pid } = server.process;
  try {
    const relayUrl = `ws://127.0.0.1:${Number((await once(relay.stdout, 'data'))[0])}/`;
    report('memory at the start', megabytesOf(pid, 'now'), 'MB');
    const tables = await seat(games, server.socketUrl, false);
    await sprint(tables, OPENING_PLIES);
    const latenciesMs = await steady(tables, 1000, seconds);
    report(`moves a second over ${games} games`, latenciesMs.length / seconds, '', '1,000');
    report('until the opponent sees a move: median', median(latenciesMs), 'ms');
    report('until the opponent sees a move: p99', quantile(latenciesMs, 0.99), 'ms', '50');
    report('peak memory', megabytesOf(pid, 'peak'), 'MB', '700');
    for (const table of tables) table.close();
    await setTimeout(SETTLING_MS);
    report(
      `memory ${SETTLING_MS / 1000} s after the players have gone`,
      megabytesOf(pid, 'now'),
      'MB',
    );

    const rates: [number[], number[]] = [[], []];
    for (let round = 0; round < 3; round++) {
      rates[0].push(await peakOf(server.socketUrl, false));
      await setTimeout(4000);
      rates[1].push(await peakOf(relayUrl, true));
    }
    const [ours, bare] = rates.map(median);
    report('peak rate', ours, 'moves/s');
    report(`against a bare ws relay (${Math.round(bare)})`, ours / bare, '×', '0.25');
  } finally {
    relay.kill();
    await server.stop();
  }
}

export const serverBench = new Command('server')
  .description('Many live games on one process, beside a bare ws relay')
  .addOption(numberOption('--games <count>', 'with two sockets each', 5000))
  .addOption(numberOption('--seconds <count>', 'of steady play', 30))
  .action(({ games, seconds }: { games: number; seconds: number }) =>
    inScratchFolder((folder) => run(folder, games, seconds)),
  );

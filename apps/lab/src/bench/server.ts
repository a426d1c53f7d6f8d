import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { serve } from '@xq/launchers/serve';
import { Command, Option } from 'commander';
import { XQ } from '../data.ts';
import { BareGame } from '../load/bare-game.ts';
import { inBatches } from '../load/pair.ts';
import { endlessGame } from '../load/scripts.ts';
import { numberOption } from '../options.ts';
import { median, quantile } from '../stats.ts';
import { inScratchFolder, megabytesOf, report, stolenSeconds } from './report.ts';

const PEAK_GAMES = 500;
const PEAK_PLIES = 100;
/** Before the steady run, every game is brought to a middlegame's length. */
const OPENING_PLIES = 40;
const MOVES_PER_SECOND = 2000;
const SETTLING_MS = 20_000;
/** Few enough to stay within the server's default limits for one address. */
const GAMES_PER_ADDRESS = 100;
/** What a process needs besides its sockets. */
const OTHER_FILES = 60;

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

let connectedGames = 0;

/** On Linux, all of 127.0.0.0/8 is loopback. */
function nextAddress(): string {
  const index = Math.floor(connectedGames++ / GAMES_PER_ADDRESS);
  return `127.1.${index >> 7}.${1 + (index & 127)}`;
}

function checkFileLimit(games: number): void {
  const limit = Number(
    /Max open files +(\d+)/.exec(readFileSync('/proc/self/limits', 'utf8'))?.[1],
  );
  const possible = Math.floor((limit - OTHER_FILES) / 2);
  if (games > possible)
    throw new Error(
      `a process may open ${limit} files, enough for --games ${possible}; raise it with ulimit -n`,
    );
}

async function connectGames(count: number, url: string, isRelay: boolean): Promise<BareGame[]> {
  const scripts = Array.from({ length: 20 }, (_, seed) => endlessGame(seed, 200));
  const games = Array.from(
    { length: count },
    (_, at) => new BareGame(scripts[at % scripts.length]),
  );
  await inBatches(games, 50, (game) => game.connect(url, isRelay, nextAddress()));
  return games;
}

/** Every game answers each move at once. Gives the moves a second. */
async function sprint(games: readonly BareGame[], plies: number): Promise<number> {
  const startedAt = performance.now();
  await inBatches(games, PEAK_GAMES, (game) => {
    return new Promise((resolve) => {
      game.onSeen = () => (game.ply < plies ? game.move() : resolve());
      game.move();
    });
  });
  return (1000 * games.length * plies) / (performance.now() - startedAt);
}

async function peakOf(url: string, isRelay: boolean): Promise<number> {
  const games = await connectGames(PEAK_GAMES, url, isRelay);
  const rate = await sprint(games, PEAK_PLIES);
  for (const game of games) game.close();
  return rate;
}

async function steady(
  games: readonly BareGame[],
  perSecond: number,
  seconds: number,
): Promise<number[]> {
  const latenciesMs: number[] = [];
  for (const game of games) game.onSeen = (latencyMs) => latenciesMs.push(latencyMs);
  const startedAt = performance.now();
  for (let sent = 0; sent < perSecond * seconds; await setTimeout(1)) {
    const due = Math.min(seconds, (performance.now() - startedAt) / 1000) * perSecond;
    for (; sent < due; sent++) games[sent % games.length].move();
  }
  await setTimeout(1000);
  return latenciesMs;
}

async function measureCrowd(folder: string, count: number, seconds: number): Promise<void> {
  checkFileLimit(count);
  const server = await serve(XQ, ['--data', folder]);
  const { pid } = server.process;
  try {
    report('memory at the start', megabytesOf(pid, 'now'), 'MB');
    const games = await connectGames(count, server.socketUrl, false);
    await sprint(games, OPENING_PLIES);
    const stolenBefore = stolenSeconds();
    const latenciesMs = await steady(games, MOVES_PER_SECOND, seconds);
    const stolen = (stolenSeconds() - stolenBefore) / seconds;
    report("withheld by the machine's host meanwhile", 100 * stolen, '% of a core');
    report(`moves a second over ${count} games`, latenciesMs.length / seconds, '', '2,000');
    report('until the opponent sees a move: median', median(latenciesMs), 'ms');
    report('until the opponent sees a move: p99', quantile(latenciesMs, 0.99), 'ms', '50');
    report('until the opponent sees a move: longest', quantile(latenciesMs, 1), 'ms');
    report('peak memory', megabytesOf(pid, 'peak'), 'MB', '900');
    for (const game of games) game.close();
    await setTimeout(SETTLING_MS);
    report(
      `memory ${SETTLING_MS / 1000} s after the players have gone`,
      megabytesOf(pid, 'now'),
      'MB',
    );
  } finally {
    await server.stop();
  }
}

async function measurePeak(folder: string): Promise<void> {
  const server = await serve(XQ, ['--data', folder]);
  const relay = spawn(process.execPath, ['--input-type=module', '-e', RELAY]);
  try {
    const relayUrl = `ws://127.0.0.1:${Number((await once(relay.stdout, 'data'))[0])}/`;
    const rates: [number[], number[]] = [[], []];
    for (let round = 0; round < 3; round++) {
      rates[0].push(await peakOf(server.socketUrl, false));
      // The server notes that the players have gone.
      await setTimeout(1000);
      rates[1].push(await peakOf(relayUrl, true));
    }
    const [ours, bare] = rates.map(median);
    report('peak rate', ours, 'moves/s');
    report(`against a bare ws relay (${Math.round(bare)})`, ours / bare, '×', '0.3');
  } finally {
    relay.kill();
    await server.stop();
  }
}

export const serverBench = new Command('server')
  .description(
    'Many live games on one process with default settings, and its peak rate beside a bare ws relay',
  )
  .addOption(numberOption('--games <count>', 'with two sockets each', 10_000))
  .addOption(numberOption('--seconds <count>', 'of steady play; 45 take in a full collection', 45))
  .addOption(new Option('--only <part>', 'run one part').choices(['crowd', 'peak']))
  .action(async ({ games, seconds, only }: { games: number; seconds: number; only?: string }) => {
    if (only !== 'peak') await inScratchFolder((folder) => measureCrowd(folder, games, seconds));
    if (only !== 'crowd') await inScratchFolder(measurePeak);
  });

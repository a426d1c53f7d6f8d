import { createRequire } from 'node:module';
import { perft } from '@xq/engine/perft';
import { Game, perft as plainPerft, START_FEN } from '@xq/rules';
import { Command } from 'commander';
import { endlessGame } from '../load/scripts.ts';
import { Player } from '../match/player.ts';
import { readSpec } from '../match/spec.ts';
import { median, secondsOf } from '../stats.ts';
import { bundledKilobytes } from './bundle.ts';
import { report } from './report.ts';

const LEAVES = [1, 44, 1920, 79_666, 3_290_240, 133_312_995];
const ROUNDS = 3;

/** Millions of leaves a second. A wrong count ends the run. */
async function rateOf(
  depth: number,
  count: (depth: number) => number | Promise<number>,
): Promise<number> {
  const startedAt = performance.now();
  const leaves = await count(depth);
  if (leaves !== LEAVES[depth]) throw new Error(`perft ${depth} gave ${leaves}`);
  return leaves / (performance.now() - startedAt) / 1000;
}

/** Each one's median rate, taking turns. */
async function race(depth: number, counters: Parameters<typeof rateOf>[1][]): Promise<number[]> {
  const rates = counters.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, count] of counters.entries()) rates[at].push(await rateOf(depth, count));
  }
  return rates.map(median);
}

function walker(
  moves: () => string[],
  play: (move: string) => unknown,
  undo: () => unknown,
): (depth: number) => number {
  const walk = (depth: number): number => {
    if (depth === 1) return moves().length;
    let leaves = 0;
    for (const move of moves()) {
      play(move);
      leaves += walk(depth - 1);
      undo();
    }
    return leaves;
  };
  return walk;
}

async function ffishWalker(): Promise<(depth: number) => number> {
  const require = createRequire(import.meta.url);
  // Its loader would try to fetch its WebAssembly from a file path.
  Reflect.deleteProperty(globalThis, 'fetch');
  const ffish = require('ffish');
  await new Promise((resolve) => {
    ffish.onRuntimeInitialized = resolve;
  });
  const board = new ffish.Board('xiangqi');
  return walker(
    () => board.legalMoves().split(' '),
    (move) => board.push(move),
    () => board.pop(),
  );
}

async function reportApis(): Promise<void> {
  const game = new Game();
  const { perft: elephantPerft } = await import('elephantops/debug');
  const { Xiangqi } = await import('elephantops/xiangqi');
  const [ours, ffish, elephantops] = await race(4, [
    walker(
      () => game.legalMoves(),
      (move) => game.play(move),
      () => game.undo(),
    ),
    await ffishWalker(),
    (depth) => elephantPerft(Xiangqi.default(), depth),
  ]);
  report('perft 4 through Game', ours, 'M leaves/s');
  report(`against ffish (${ffish.toFixed(2)})`, ours / ffish, '×', '1');
  report(`against elephantops (${elephantops.toFixed(2)})`, ours / elephantops, '×', '5');
}

function reportReplay(): void {
  const shuffle = ['h0g2', 'h9g7', 'g2h0', 'g7h9'];
  const opening = endlessGame(1, 500);
  const lines = {
    repeating: Array.from({ length: 10_000 }, (_, ply) => shuffle[ply % 4]),
    varied: opening,
  };
  const rest = new Game();
  for (const move of opening) rest.play(move);
  // Quiet moves keep the varied game going for as long as it is needed.
  while (rest.ply() < 10_000) {
    const moves = rest
      .legalMoves({ verbose: true })
      .filter(({ captured, check }) => !captured && !check);
    rest.play(moves[(rest.ply() * 7919) % moves.length]?.move ?? rest.legalMoves()[0]);
  }
  lines.varied = rest.history();
  for (const [name, moves] of Object.entries(lines)) {
    for (const plies of [1000, 10_000]) {
      const replay = (): void => {
        const game = new Game();
        for (const move of moves.slice(0, plies)) {
          game.play(move);
          game.outcome();
        }
      };
      const seconds = median(Array.from({ length: 9 }, () => secondsOf(replay)));
      report(
        `${plies} ${name} plies with outcome() after each`,
        (1e6 * seconds) / plies,
        'µs a ply',
      );
    }
  }
}

export const perftBench = new Command('perft')
  .description('Move generation beside Fairy-Stockfish, ffish and elephantops')
  .action(async () => {
    const fairy = new Player(readSpec('fairy'));
    await fairy.newGame();
    const [ours, plain, theirs] = await race(5, [
      (depth) => perft(START_FEN, depth),
      (depth) => plainPerft(START_FEN, depth),
      async (depth) =>
        Number((await fairy.ask(`go perft ${depth}`, /^Nodes/, 600_000)).split(': ')[1]),
    ]);
    fairy.stop();
    report('perft 5 in WebAssembly, as `xq perft` runs it', ours, 'M leaves/s');
    report(`against Fairy-Stockfish (${theirs.toFixed(2)})`, ours / theirs, '×', '10');
    report('perft 5 of @xq/rules, in JavaScript', plain, 'M leaves/s');
    await reportApis();
    reportReplay();
    report('@xq/rules, minified and gzipped', await bundledKilobytes('@xq/rules'), 'KB', '12');
  });

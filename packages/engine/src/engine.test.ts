// These use the built engine, which is many times faster than the transformed source.
import { Worker } from 'node:worker_threads';
import { Game, START_FEN } from '@xq/rules';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LEVELS, STEPS } from '../dist/index.js';
import { MIDDLEGAME, newEngine, randomGames } from '../test/games.ts';

const PLAYERS = [
  ...[0, 1, 2, 3, 4, 5, 6].map((level) => ({ level })),
  ...STEPS.map(({ strength }) => ({ strength })),
];

test('a fixed bench visits the same nodes: a refactor must not change these', () => {
  const nodes = [undefined, false].map((network) =>
    [START_FEN, MIDDLEGAME].map((fen) => newEngine({ network }).search({ fen, depth: 10 }).nodes),
  );
  expect(nodes).toMatchInlineSnapshot(`
    [
      [
        18718,
        12527,
      ],
      [
        21737,
        15078,
      ],
    ]
  `);
});

describe.each(PLAYERS)('%o', (player) => {
  test.each([
    ['mate', '3k5/R8/9/9/1R5r1/9/9/9/9/4K4 w'],
    ['stalemate', '3k5/9/2P6/9/9/9/9/9/9/4K4 w'],
  ])('always wins in one by %s, before the book', (_, fen) => {
    const engine = newEngine();
    for (let round = 0; round < 30; round++) {
      const game = new Game(fen);
      game.play(engine.search({ fen, ...player, nodes: 1, bookMove: 'e0e1' }).move);
      expect(game.outcome()?.winner).toBe('red');
    }
  });

  test('never forfeits while another move exists, even when all else loses', () => {
    // Black's king begins the cycle, so Red's next check would be the third occurrence.
    const fen = '4k4/9/9/9/4R4/9/9/r8/1r7/5K3 b';
    const moves = 'e9d9 e5d5 d9e9 d5e5 e9d9 e5d5 d9e9'.split(' ');
    const engine = newEngine();
    for (let round = 0; round < 10; round++) {
      expect(engine.search({ fen, moves, ...player, nodes: 3000, bookMove: 'd5e5' }).move).not.toBe(
        'd5e5',
      );
    }
  });
});

test('the levels are those of the table', () => {
  expect(
    LEVELS.map(({ depth, timeMs, window, mistakes }) => [depth, timeMs, window, mistakes]),
  ).toEqual([
    [2, 150, 150, 0.3],
    [3, 300, 55, 0.12],
    [5, 700, 18, 0.03],
    [8, 1400, 5, 0],
    [12, 2800, 0, 0],
    [20, 6000, 0, 0],
  ]);
});

test('a low level varies within its window, errs at its rate, and repeats itself for a seed', () => {
  const play = () => {
    const engine = newEngine();
    return Array.from({ length: 300 }, () => {
      const { move, lines } = engine.search({ fen: MIDDLEGAME, level: 1, multiPv: 128 });
      return lines[0].score.cp - lines.find(({ pv }) => pv[0] === move).score.cp;
    });
  };
  const losses = play();
  expect(new Set(losses).size).toBeGreaterThan(8);
  expect(losses.filter((loss) => loss > 150).length / 300).toBeCloseTo(0.3, 0.8);
  expect(Math.max(...losses)).toBeLessThanOrEqual(500);
  expect(play()).toEqual(losses);
});

test('it does not count on a draw by perpetual check', () => {
  const { score } = newEngine().search({ fen: '4k4/9/9/9/3R5/9/9/r8/1r7/5K3 w', depth: 14 })
    .lines[0];
  expect(score.mate ?? score.cp + 500).toBeLessThan(0);
});

test("it claims the opponent's offence, where the rule set has one", () => {
  const request = {
    fen: '3k5/9/9/9/9/1p7/9/9/R8/5K3 w',
    moves: 'a1b1 b4a4 b1a1 a4b4 a1b1 b4a4 b1a1'.split(' '),
    depth: 4,
  };
  expect(newEngine().search(request)).toMatchObject({
    move: 'a4b4',
    lines: [{ score: { cp: 19_999 } }],
  });
  expect(newEngine().search({ ...request, rules: 'simple' }).lines[0].score).toEqual({ cp: 0 });
});

describe.each([undefined, false])('with network %s', (network) => {
  test.each([
    ['a chariot', '4k4/9/9/9/9/9/9/9/9/R2K5 w'],
    ['a horse', '4k4/9/9/9/9/9/9/9/9/N2K5 w'],
    ['a chariot against two advisors', '3ak4/4a4/9/9/9/9/9/9/9/R2K5 w'],
  ])('%s wins within the move limit', (_, fen) => {
    const engine = newEngine({ network });
    const game = new Game(fen);
    while (!game.isGameOver())
      game.play(engine.search({ fen, moves: game.history(), nodes: 50_000 }).move);
    expect(game.outcome().winner).toBe('red');
  });
});

test.each([7, 9])('a short mate by quiet moves is seen at depth %i', (depth) => {
  const game = new Game('5kb2/2R6/8b/9/9/9/9/9/9/4K4 w');
  for (const view of [game, game.mirror(), game.swapColors()]) {
    const [{ pv, score }] = newEngine().search({ fen: view.fen(), depth }).lines;
    const line = view.clone();
    for (const move of pv) line.play(move);
    expect([score, line.outcome()?.winner]).toEqual([{ mate: 3 }, view.turn()]);
  }
});

test('every line is legal, lines come best first, and an announced mate ends in one', () => {
  const engine = newEngine();
  let mates = 0;
  for (const game of randomGames(60)) {
    const { lines } = engine.search({ moves: game.history(), nodes: 8000, multiPv: 3 });
    expect(new Set(lines.map(({ pv }) => pv[0])).size).toBe(Math.min(3, game.legalMoves().length));
    const scores = lines.flatMap(({ score }) => score.cp ?? []);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    for (const { pv, score } of lines) {
      const line = game.clone();
      for (const move of pv) line.play(move);
      if (pv.length !== 2 * score.mate - 1) continue;
      expect(line.outcome().winner).toBe(game.turn());
      mates++;
    }
  }
  expect(mates).toBeGreaterThan(0);
});

test('it stops by its clock, and when it is told to', async () => {
  let time = 0;
  const engine = newEngine({ now: () => time++ });
  expect(engine.search({ timeMs: 50 }).timeMs).toBeLessThan(60);
  const stop = new AbortController();
  const result = await engine.think(
    {},
    { signal: stop.signal, sliceMs: 3, onProgress: ({ depth }) => depth === 8 && stop.abort() },
  );
  expect(result.depth).toBe(8);
  expect(new Game().isLegal(result.move)).toBe(true);
});

test('bad requests are refused, and leave the engine usable', () => {
  const engine = newEngine();
  for (const request of [
    { level: 7 },
    { strength: STEPS.length + 1 },
    { strength: 1.5 },
    { strength: 3, level: 2 },
    { depth: 0 },
    { fen: 'x' },
    { moves: ['a0a5'] },
    { searchMoves: ['a0a5'] },
    { clock: {} },
  ]) {
    expect(() => engine.search({ depth: 1, ...request })).toThrow();
  }
  expect(() => engine.search({})).toThrow('needs a level');
  expect(engine.search({ depth: 2, searchMoves: ['a0a1'] }).move).toBe('a0a1');
  expect(engine.search({ depth: 2, fen: 'R2k5/R8/9/9/9/9/9/9/9/4K4 b' })).toMatchObject({
    move: undefined,
    lines: [],
  });
});

test.each([false, true])('a helper thread joins in; as JavaScript: %s', async (javaScript) => {
  const script = `import('${new URL('../dist/worker.js', import.meta.url)}').then((m) => m.serveEngine(require('worker_threads').parentPort))`;
  const helper = new Worker(script, { eval: true });
  onTestFinished(() => helper.terminate());
  const engine = newEngine({ helpers: [helper], javaScript });
  // The limit binds the main thread alone, and the helper's nodes come on top.
  await expect
    .poll(() => engine.search({ nodes: 100_000 }).nodes, { timeout: 60_000 })
    .toBeGreaterThan(110_000);
});

// These use the built package, which is many times faster than the transformed source.
import { Game } from '@xq/rules';
import { beforeAll, expect, test } from 'vitest';
import { Tablebase } from '../dist/index.js';
import { positionsOf } from '../test/positions.ts';

const tablebase = new Tablebase();
const NO_LIMIT = { rules: { ...new Game().rules, moveLimit: 10_000 } };
const boardOf = (fen) => fen.split(' ').slice(0, 2).join(' ');

beforeAll(async () => {
  for (const material of ['KNvKA', 'KPPvKA', 'KCAvKB', 'KRvKN', 'KPvKP']) {
    await tablebase.build(material);
  }
});

/** Plies to mate by a plain search forwards, one ply deeper in each round, through `Game` alone. */
function solvePlainly(fens) {
  const children = new Map(
    fens.map((fen) => {
      const game = new Game(fen);
      const after = game.legalMoves().map((move) => {
        game.play(move);
        const child = boardOf(game.fen());
        game.undo();
        return child;
      });
      return [boardOf(fen), after];
    }),
  );
  const plies = new Map();
  for (let depth = 0, found = 1; found > 0; depth++) {
    const isWon = (child) => plies.get(child) % 2 === 1;
    const isLost = (child) => plies.get(child) % 2 === 0;
    const solved = [...children].filter(
      ([fen, after]) => !plies.has(fen) && (depth % 2 ? after.some(isLost) : after.every(isWon)),
    );
    for (const [fen] of solved) plies.set(fen, depth);
    found = solved.length;
  }
  return plies;
}

test('the whole table of a horse against an advisor equals a plain search', () => {
  const fens = [...positionsOf('KNvKA'), ...positionsOf('KNvK')];
  const solved = solvePlainly(fens);
  const wrong = fens.filter((fen) => tablebase.probe(fen).plies !== solved.get(boardOf(fen)));
  expect(wrong).toEqual([]);
  expect(fens.length).toBeGreaterThan(50_000);
  expect([...solved.values()].reduce((a, b) => Math.max(a, b))).toBe(38);
});

test.each([
  ['KPPvKA', 457],
  ['KCAvKB', 101],
  ['KRvKN', 211],
  ['KPvKP', 83],
])(
  'in %s, a position has the value of its best move, in any colour and mirror',
  (material, every) => {
    const results = new Set();
    for (const fen of positionsOf(material, every)) {
      const answer = tablebase.probe(fen, NO_LIMIT);
      const [{ move: _, ...best } = { result: 'loss', plies: 0 }] = tablebase.probeMoves(
        fen,
        NO_LIMIT,
      );
      expect(answer, fen).toEqual(best);
      const game = new Game(fen);
      for (const image of [game.mirror(), game.swapColors()]) {
        expect(tablebase.probe(image.fen(), NO_LIMIT), fen).toEqual(answer);
      }
      results.add(answer.result);
    }
    expect(results.size).toBe(3);
  },
);

test('stalemate loses, and guards alone draw with no table', () => {
  expect(tablebase.probe('3k5/2P6/9/9/9/9/9/9/9/4K4 b')).toEqual({ result: 'loss', plies: 0 });
  expect(new Tablebase().probe('3k5/4a4/9/9/9/9/9/4B4/9/4K4 w')).toEqual({ result: 'draw' });
  expect(new Tablebase().probe('3k5/2P6/9/9/9/9/9/9/9/4K4 b')).toBeUndefined();
});

test('where only a perpetual escapes mate, the rules really give the game to the other side', () => {
  const reasons = new Set();
  for (const fen of positionsOf('KRvKN', 13)) {
    if (!tablebase.probe(fen).byRepetition) continue;
    const game = new Game(fen);
    while (!game.isGameOver()) game.play(tablebase.probeMoves(game.fen())[0].move);
    expect(game.outcome().winner, fen).toBe('red');
    reasons.add(game.outcome().reason);
  }
  expect([...reasons]).toContain('perpetual-check');
});

test('a win is too long if the move limit comes before the mate and before a capture', () => {
  const after = (quietPlies, board = '9/9/4ka3/9/9/9/9/9/9/5K2N') =>
    `${board} w - - ${quietPlies} 90`;
  for (const quietPlies of [0, 83, 84, 90, 100, 110, 119]) {
    const game = new Game(after(quietPlies));
    const { result, plies, tooLong } = tablebase.probe(game.fen());
    while (!game.isGameOver()) game.play(tablebase.probeMoves(game.fen())[0].move);
    expect([result, plies, tooLong]).toEqual(['win', 37, game.outcome().winner ? undefined : true]);
  }
  expect([84, 110].map((plies) => tablebase.probe(after(plies)).tooLong)).toEqual([
    undefined,
    true,
  ]);
  expect(tablebase.probe(after(110), NO_LIMIT).tooLong).toBeUndefined();
});

import { readGames, START_FEN } from '@xq/notation';
import { expect, test } from 'vitest';
import { pgnOf } from './pgn.ts';

const GAME = {
  red: 'a',
  black: 'b',
  fen: START_FEN,
  moves: ['h2e2'],
  result: { winner: 'red', reason: 'resignation' },
  rules: 'standard',
  startedAt: 0,
};
const PLAIN = { baseMs: 600_000, incrementMs: 0, moveLimitMs: null, countdownMs: null };

test.each([
  [null, '-', undefined],
  [{ ...PLAIN, incrementMs: 5000 }, '600+5', undefined],
  [{ ...PLAIN, baseMs: 0, countdownMs: 30_000 }, '1/30', undefined],
  [{ ...PLAIN, moveLimitMs: 60_000 }, '600+0', '60'],
  [{ ...PLAIN, moveLimitMs: 180_000, countdownMs: 30_000 }, '600+0:1/30', '180'],
])('the clock %j is exported as %s', (clock, control, limit) => {
  const { tags } = readGames(pgnOf({ ...GAME, clock })).games[0];
  expect([tags.TimeControl, tags.MoveLimit]).toEqual([control, limit]);
});

import { expect, test } from 'vitest';
import { Engine } from '../../dist/index.js';
import { annotate, formatScore, reviewGame } from './index.ts';

/** Red's fourth move gives a chariot for a cannon. */
const BLUNDER = 'h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h7 h9h7'.split(' ');
const limits = { depth: 6 };

test('a blunder is found, marked once, and costs accuracy', async () => {
  const review = await reviewGame({ moves: BLUNDER }, new Engine(), { limits });
  expect(review.moves.map(({ verdict }) => verdict)).toMatchObject({
    0: undefined,
    1: undefined,
    6: 'blunder',
  });
  expect(review.accuracy.red).toBeLessThan(review.accuracy.black - 10);
  const line = annotate(
    BLUNDER.map((move) => ({ move, comment: 'mine' })),
    review,
  );
  expect(line[6]).toMatchObject({ nags: [4], comment: 'mine' });
  expect(line[6].variations[0][0].move).toBe(review.positions[6].best.pv[0]);
  expect(annotate(line, review)).toEqual(line);
});

test('going back to an earlier position is no blunder', async () => {
  const fen = 'rnbakabn1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w';
  const review = await reviewGame({ fen, moves: ['a0a1', 'a9a8', 'a1a0'] }, new Engine(), {
    limits,
  });
  expect(review.moves[2].verdict).toBeUndefined();
});

test('a cancelled review gives the part that is done', async () => {
  const stop = new AbortController();
  const onProgress = ({ moves }) => moves.length === 2 && stop.abort();
  const review = await reviewGame({ moves: BLUNDER }, new Engine(), {
    limits,
    signal: stop.signal,
    onProgress,
  });
  expect(review.positions).toHaveLength(3);
});

test("scores are shown from Red's side", () => {
  const texts = [
    formatScore({ cp: 125 }, 'black'),
    formatScore({ mate: -3 }, 'black'),
    formatScore({ cp: 0 }, 'black'),
  ];
  expect(texts).toEqual(['-1.25', '+#3', '0.00']);
});

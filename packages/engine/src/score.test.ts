import { Position } from '@xq/rules/core';
import { expect, test } from 'vitest';
import { MIDDLEGAME, newEngine } from '../test/games.ts';
import { MATE, RULED_WIN } from './core/score.ts';
import { chancesOf } from './review/verdict.ts';
import { describeScore, normalizeScore } from './score.ts';

const ENDING = '2b1ka3/4a4/4b4/2P1P1P2/9/9/9/9/9/4K4 w';

test.each([
  [MIDDLEGAME, 200],
  [ENDING, 250],
])('in %s, a lead of %i in the search promises 73%%', (fen, lead) => {
  const [ahead, behind] = [lead, -lead].map((score) =>
    chancesOf(describeScore(normalizeScore(score, Position.fromFen(fen)))),
  );
  expect(ahead).toBeCloseTo(0.731, 3);
  expect(behind).toBeCloseTo(0.269, 3);
});

test.each([MATE - 5, 5 - MATE, RULED_WIN - 3])('the proved score %i is kept', (score) => {
  expect(normalizeScore(score, Position.fromFen(ENDING))).toBe(score);
});

test("a search reports an ending's lead normalized, but not to training", () => {
  const [raw, reported] = [true, false].map(
    (rawScores) => newEngine({ rawScores }).search({ fen: ENDING, depth: 1 }).lines[0].score.cp,
  );
  expect(reported / raw).toBeCloseTo(0.8, 1);
});

// The search scores repetitions and the move limit as the game's rules would.
import { RULE_SETS } from '@xq/rules';
import { expect, test } from 'vitest';
import { newEngine } from '../test/games.ts';

const scoreOf = (request, engine = newEngine()) => engine.search(request).lines[0].score;
const withLimit = (moveLimit) => ({ ...RULE_SETS.standard, moveLimit });

test('one earlier repeat is no draw', () => {
  const fen = 'rnbakabn1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w';
  for (const depth of [1, 2, 6, 12]) {
    expect(scoreOf({ fen, moves: ['a0a1', 'a9a8', 'a1a0'], depth }).cp).toBeLessThan(-300);
  }
});

test('one cycle of a chase is no win, since the chaser can mix in a check', () => {
  const scores = [];
  newEngine().search({ fen: '3aka3/4n4/9/9/9/9/9/2C6/6r2/3AK4 b', depth: 22 }, ({ lines }) =>
    scores.push(lines[0].score),
  );
  expect(scores).toHaveLength(22);
  for (const score of scores) expect(score.mate ?? score.cp).toBeGreaterThan(-10_000);
  expect(scores.filter(({ mate }) => mate < 0)).toEqual([]);
});

test("the move limit is the rule set's, and scores do not outlive a change of rules", () => {
  // The chariot mates soon, but not at once, and there is nothing to capture.
  const fen = '4k4/9/9/9/9/9/9/9/9/R2K5 w - - 119 80';
  const engine = newEngine();
  const scores = [120, 400, 120].map((limit) =>
    scoreOf({ fen, depth: 10, rules: withLimit(limit) }, engine),
  );
  expect(scores).toEqual([{ cp: 0 }, { mate: expect.any(Number) }, { cp: 0 }]);
});

test('a lead fades towards the limit of the rules in force', () => {
  const fen = '1nbakabn1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABN1 w - - 100 80';
  const [near, far] = [120, 2000].map(
    (limit) => scoreOf({ fen, depth: 1, searchMoves: ['h0g2'], rules: withLimit(limit) }).cp,
  );
  expect(near).toBeLessThan(0.75 * far);
});

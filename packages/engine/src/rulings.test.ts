// The search scores repetitions and the move limit as the game's rules would.
import { Game, RULE_SETS } from '@xq/rules';
import { describe, expect, test } from 'vitest';
import { newEngine } from '../test/games.ts';
import { RULED_WIN } from './core/score.ts';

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

test('a side that only checks can save is seen to lose after one cycle of them', () => {
  const request = { fen: '4k4/9/9/9/R8/9/9/4p4/3p1p3/4K4 w', depth: 10 };
  const pliesToLoss = (checkCycles) =>
    RULED_WIN + scoreOf(request, newEngine({ parameters: { checkCycles } })).cp;
  expect([pliesToLoss(1), pliesToLoss(0)]).toEqual([5, 9]);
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

// Red is lost, and its only way to put that off is the play that these rules forbid.
describe.each([
  [
    'china',
    'checks and mate threats',
    '3ak4/4a4/4b4/p2N5/6b1p/P4R3/9/cC1AK3B/2r3p2/3A5 w',
    'f4h4 e9f9 h4f4 f9e9',
    6,
  ],
  ['china', 'checks and chases', '4ka3/9/b4a3/9/6b2/9/6R2/9/3p1KCr1/9 w', 'g3e3 f9e8 e3g3 e8f9', 6],
  ['tiantian', 'checks', '4k4/9/9/9/3R5/9/9/r8/1r7/5K3 w', 'd5e5 e9d9 e5d5 d9e9', 12],
])('under %s, after %s', (rules, _, fen, cycle, plies) => {
  const loop = cycle.split(' ');
  const moves = Array.from({ length: plies }, (_, ply) => loop[ply % 4]);
  const barred = loop[plies % 4];

  test.each([0, 1, 2, 3, 4, 5, 6])('level %i varies, whatever the book says', (level) => {
    const game = new Game(fen, { rules });
    for (const move of moves) game.play(move);
    expect(!game.isLegal(barred) || game.forfeitAfter(barred)).toBeTruthy();
    const engine = newEngine();
    for (const nodes of [1, 300, 3000]) {
      const { move } = engine.search({ fen, moves, rules, level, nodes, bookMove: barred });
      expect(game.forfeitAfter(move)).toBeUndefined();
    }
  });
});

test('a history in which a cap was passed is searched all the same', () => {
  const moves = Array(4).fill(['d5e5', 'e9d9', 'e5d5', 'd9e9']).flat();
  const request = { fen: '4k4/9/9/9/3R5/9/9/r8/1r7/5K3 w', moves, rules: 'tiantian', depth: 2 };
  const firstMoves = newEngine()
    .search({ ...request, multiPv: 99 })
    .lines.map(({ pv }) => pv[0]);
  expect(firstMoves).toContain('d5a5');
  expect(firstMoves).not.toContain('d5e5');
});

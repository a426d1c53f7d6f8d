import { expect, test } from 'vitest';
import { repeated } from '../../test/loops.ts';
import { explainRepetition } from '../explain.ts';
import { explainOutcome, Game, RULE_SETS } from '../index.ts';

const CHECKS = ['Kf0 Rd5 ke9', 'd5e5 e9d9 e5d5 d9e9'];
const KING_HUNT = 'Kf0 Nh6 Rd5 Rc4 ke9';
const IDLE = ['Kf0 Ra0 kd9 ri9', 'a0a1 i9i8 a1a0 i8i9'];

function carryOn(game, moves) {
  for (const move of moves.split(' ')) game.play(move);
  return game;
}

test.each([
  ['checks by one piece', 'too-many-checks', 6, ...CHECKS],
  [
    'checks by two pieces',
    'too-many-checks',
    12,
    KING_HUNT,
    'h6f7 e9f9 c4c9 f9f8 c9f9 f8e8 f9e9 e8f8 e9e8 f8f9 e8e9 f9f8 e9e8 f8f9 e8e9 f9f8 e9f9 f8e8 f9f8 e8e9 f8h8 e9f9 h8f8 f9e9 f8e8',
  ],
  [
    'checks by three pieces',
    'too-many-checks',
    18,
    KING_HUNT,
    'h6g8 e9e8 g8f6 e8f8 c4c8 f8f7 c8c7 f7f8 c7f7 f8e8 d5e5 e8d8 e5d5 d8e8 f7a7 e8e9 f6d7 e9e8 d7c9 e8e9 d5d9 e9e8 d9d4 e8e9 c9d7 e9d9 d7b8 d9e9 a7a9 e9e8 d4e4 e8d8 e4d4 d8e8 d4e4 e8d8 e4e8',
  ],
  ['chases of one piece', 'too-many-chases', 6, 'Kf0 Ra5 kd9 cb7', 'a5b5 b7a7 b5a5 a7b7'],
  [
    'checks and chases by one piece',
    'too-many-attacks',
    12,
    '2baka1R1/1c7/5c1C1/p3p3p/9/9/P3P3P/4B4/2n1A4/2BA1K3 w',
    'h9h8 f9e8 h8h9 e8f9',
  ],
  [
    'checks and chases by several',
    'too-many-attacks',
    18,
    '2bak3r/2R1a2C1/2Rcb4/2N2P3/5C2p/9/9/4p4/4p2p1/5K3 w',
    'f5e5 e9f9 e5f5 f9e9',
  ],
])('%s are capped', (_, code, cap, pieces, cycle) => {
  const loop = cycle.split(' ');
  const moves = Array.from({ length: 2 * cap }, (_, ply) => loop[ply % loop.length]);
  const game = repeated(pieces, moves.join(' '), 'tiantian', 1);
  const over = loop[(2 * cap) % loop.length];
  expect(game.outcome()).toBeUndefined();
  expect(game.whyIllegal(over)).toMatchObject({ code, cap, input: over });
  expect(game.isLegal(over)).toBe(false);
  expect(game.legalMoves()).not.toContain(over);
  expect(game.swapColors().legalMoves()).toHaveLength(game.legalMoves().length);
  expect(() => game.play(over)).toThrow(`at most ${cap}`);
  expect(game.ply()).toBe(2 * cap);
  expect(game.play(over, { ignoreCaps: true }).move).toBe(over);
});

test('a report finds the refused move, whether it is yet to come or was played anyway', () => {
  for (const times of [1, 5]) {
    const game = repeated(...CHECKS, 'standard', 1);
    for (let loop = 1; loop < times; loop++) carryOn(game, CHECKS[1]);
    expect(explainRepetition(game, 'tiantian')).toMatchObject({
      ply: 13,
      refusal: { side: 'red', error: { cap: 6 } },
    });
  }
});

test('an idle move or a capture restarts the count', () => {
  const idle = carryOn(repeated(...CHECKS, 'tiantian', 3), 'f0f1 e9e8');
  expect(idle.isLegal('d5e5')).toBe(true);
  const capture = repeated('Kf0 Rd5 ke9 pe5', 'd5d4 e9e8 d4d5 e8e9', 'tiantian', 1);
  expect(carryOn(capture, `d5e5 e9d9 e5d5 d9e9 ${CHECKS[1]} ${CHECKS[1]}`).isLegal('d5e5')).toBe(
    true,
  );
});

test('a check that mates is never refused', () => {
  const checks =
    'c4c9 e9e8 d5e5 e8d8 e5e8 d8d7 e8e7 d7d8 e7e8 d8d7 e8e7 d7d8 e7e8 d8d7 e8e7 d7d8 c9c8 d8d9 e7d7 d9e9 c8c9 e9e8 d7d8 e8e7';
  const game = repeated('Kf0 Rd5 Rc4 ke9', checks, 'tiantian', 1);
  expect(game.whyIllegal('d8e8').cap).toBe(12);
  expect(carryOn(game, 'c9e9').outcome().reason).toBe('checkmate');
});

test('an advisor or elephant chases a protected chariot', () => {
  const kindsUnder = (rules) =>
    carryOn(new Game('3k5/9/9/9/9/r1r6/9/9/9/2B2K3 w', { rules }), 'c0e2').nameMoves(1)[0].kind;
  expect(['tiantian', 'standard'].map(kindsUnder)).toEqual(['chase', 'idle']);
});

test('against a perpetual check, the side that began to chase need not vary', () => {
  const game = repeated(
    'c2a1k1R1/2c1a4/b6P1/8p/9/9/9/9/4K4/9 b',
    'f9f8 h9h8 f8f9 h8h9',
    'tiantian',
    3,
  );
  game.play('f9f8');
  expect(
    game
      .nameMoves(13)
      .map(({ kind }) => kind)
      .join(' '),
  ).toMatch(/^(chase check ){6}chase$/);
  expect(game.whyIllegal('h9h8').code).toBe('too-many-checks');
});

test('a side whose every move is over a cap loses', () => {
  const game = repeated('9/4k4/9/9/9/9/9/9/2p6/3K1RBc1 w', 'f0e0 e8f8 e0f0 f8e8', 'tiantian', 3);
  expect(game.legalMoves()).toEqual([]);
  expect(game.outcome()).toMatchObject({
    winner: 'black',
    reason: 'perpetual-check',
    clause: 'no-permitted-move',
  });
});

test.each([
  ['the fifth occurrence of an idle position', 4, ...IDLE],
  ['six checks each', 3, 'Kd0 Cf1 Rc6 Nd3 kf8 cd6 rd9', 'd3f2 d6f6 f2d3 f6d6'],
  ['six chases each', 3, '3akab2/c2R1R2c/4b4/9/9/9/9/4B4/4K4/2B6 w', 'f8f6 d9e8 f6f8 e8d9'],
])('%s is a draw', (_, times, pieces, cycle) => {
  expect(repeated(pieces, cycle, 'tiantian', times).outcome()).toMatchObject({
    winner: null,
    reason: 'repetition',
  });
});

test('only ten checks a side count towards 120 plies, and no game outlasts 400', () => {
  const checkAndIdle = ['Kf0 Ra5 ke9', 'a5e5 e9d9 e5a5 d9e9'];
  // Of the 36 checks in 144 plies, 26 do not count.
  const game = carryOn(repeated(...checkAndIdle, 'tiantian', 36), 'a5a4 e9e8');
  expect(game.outcome()).toEqual({ winner: null, reason: 'move-limit' });
  const long = repeated(...checkAndIdle, { ...RULE_SETS.tiantian, moveLimit: 1000 }, 100);
  expect(explainOutcome(long.outcome())).toBe('Draw: the game has lasted 400 plies.');
});

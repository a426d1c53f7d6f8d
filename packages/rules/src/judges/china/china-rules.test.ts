import fc from 'fast-check';
import { expect, test } from 'vitest';
import { repeated, repetitiveMove } from '../../../test/loops.ts';
import '../../china.ts';
import { chinesePattern, explainRepetition } from '../../explain.ts';
import { explainOutcome, Game, opposite, RULE_SETS } from '../../index.ts';

const CHASE = ['Kf0 Ra5 kd9 cb7', 'a5b5 b7a7 b5a5 a7b7'];
const IDLE = ['Kf0 Ra0 kd9 ri9 ae8', 'a0a1 i9i8 a1a0 i8i9'];

// Those with a FEN are diagrams of the rule book.
test.each([
  ['idle moves', null, '闲着 闲着', ...IDLE],
  ['checks', 'black', '长将 闲着', 'Kf0 Rd5 ke9', 'd5e5 e9d9 e5d5 d9e9'],
  ['a chase of an unprotected piece', 'black', '长捉无根子 闲着', ...CHASE],
  ['a pawn may chase', null, '闲着 闲着', 'Kf0 Pa6 kd9 cb7', 'a6b6 b7a7 b6a6 a7b7'],
  ['offering an exchange', null, '闲着 闲着', 'Kf0 Ra5 kd9 rb7 ae8', 'a5b5 b7a7 b5a5 a7b7'],
  [
    'a check and a chase in turn',
    'black',
    '一将一捉 闲着',
    '4ka3/9/b4a3/9/6b2/9/6R2/9/3p1KCr1/9 w',
    'g3e3 f9e8 e3g3 e8f9',
  ],
  [
    'a check and a mate threat in turn',
    'black',
    '一将一杀 闲着',
    '3ak4/4a4/4b4/p2N5/6b1p/P4R3/9/cC1AK3B/2r3p2/3A5 w',
    'f4h4 e9f9 h4f4 f9e9',
  ],
  [
    'a mate threat and a chase in turn',
    'black',
    '一杀一捉 闲着',
    'C3kab2/4a4/4b4/RNr3p1p/9/3pp1P2/P7P/4B4/3cA4/3AK1B2 w',
    'b6a8 c6c8 a8b6 c8c6',
  ],
  [
    'a last attacker that holds off mate may attack an elephant',
    null,
    '一将一闲 一杀一闲',
    '3k1a3/4a4/b3b4/9/9/4R4/4n4/3Ar4/3KA4/9 w',
    'e4d4 d9e9 d4e4 e9d9',
  ],
  [
    'a piece that checks protect is not chased',
    null,
    '一将一闲 一捉一闲',
    '3a1k3/n1N1a4/2r6/9/9/2P5p/9/7R1/4A4/3AK4 w',
    'h2f2 e8f7 f2h2 f7e8',
  ],
  [
    'a chase of a chariot yields to a lesser chase',
    'red',
    '联合长捉 长捉车',
    '1R1nka3/4ac3/b3b4/p1P1p3p/5n1rc/3R5/P2CP1P2/2N1BCr2/4A4/4KAB2 w',
    'd4d5 f5g7 d5d4 g7f5',
  ],
  [
    'equal offences draw',
    null,
    '长捉无根子 长杀',
    '3k1ab2/4a4/4b1P2/p7p/1c7/3r5/P3R3P/4C4/4A2n1/2B1K2N1 w',
    'e3b3 b5e5 b3e3 e5b5',
  ],
])('%s', (_, winner, patterns, pieces, cycle) => {
  const game = repeated(pieces, cycle, 'china');
  expect(game.outcome().winner).toBe(winner);
  expect(game.mirror().outcome().winner).toBe(winner);
  expect(game.swapColors().outcome().winner).toBe(winner && opposite(winner));
  expect(Object.values(explainRepetition(game).patterns).map(chinesePattern).join(' ')).toBe(
    patterns,
  );
});

test('a threat names its victim and its line on the real board, however that is turned', () => {
  const game = repeated(...CHASE, 'china')
    .swapColors()
    .mirror();
  expect(game.nameMoves(2)[0]).toEqual({
    ply: 7,
    side: 'black',
    move: 'h4i4',
    kind: 'chase',
    threats: [
      {
        victim: { side: 'red', role: 'cannon', square: 'i2' },
        line: ['i4i2'],
        unprotected: true,
        joint: false,
      },
    ],
  });
  expect(explainOutcome(game.outcome())).toBe(
    'Red wins: Black loses by perpetual chase. Black chased a piece on every move from ply 1 to ply 8.',
  );
});

test('the offender is told after one loop, and may still vary', () => {
  const game = repeated(...CHASE, 'china', 1);
  expect(game.outcome()).toBeUndefined();
  expect(game.warning()).toMatchObject({ winner: 'black', offences: [{ side: 'red' }] });
  for (const move of ['a5b5', 'b7a7']) game.play(move);
  expect(game.legalMoves().filter((move) => game.forfeitAfter(move))).toEqual(['b5a5']);
});

test('nine attacks in a row lose without a third occurrence (reference figure 8)', () => {
  const moves =
    'c9c8 d8d9 c8c9 d9d8 c9i9 i3h3 i9h9 h3i3 h9i9 i3h3 i9h9 h3i3 h9h3 i3i0 h3h0 i0i3 h0h3 i3i0';
  const game = repeated('2R6/3ka4/3a5/9/9/4p4/8c/4B1r2/4A4/3A1KB2 w', moves, 'china', 1);
  expect(game.outcome()).toMatchObject({ winner: 'black', clause: 'nine-attacks' });
  expect(explainRepetition(game).moves).toHaveLength(18);
});

test('the opening clause is off by default, and holds up to move 25', () => {
  const winnerFrom = (move, openingClause) =>
    repeated(`3k4r/4a4/9/9/9/9/9/9/9/R4K3 w - - 0 ${move}`, IDLE[1], {
      ...RULE_SETS.china,
      openingClause,
    }).outcome().winner;
  expect(RULE_SETS.china.openingClause).toBe(false);
  expect([winnerFrom(22, true), winnerFrom(23, true), winnerFrom(1, false)]).toEqual([
    'black',
    null,
    null,
  ]);
});

test('a rule set of version 2 survives JSON, and a bad one is refused', () => {
  const stored = JSON.parse(JSON.stringify(RULE_SETS.china));
  expect(repeated(...CHASE, stored).outcome().offences[0].moves).toHaveLength(4);
  expect(() => new Game(undefined, { rules: { ...stored, ruleBook: 'axf' } })).toThrow('ruleBook');
  expect(() => new Game(undefined, { rules: { ...stored, openingClause: 1 } })).toThrow(
    'openingClause',
  );
});

test('nobody loses untold, and a ruling does not depend on what was asked before or on the view', () => {
  const starts = [
    '4k4/2c6/9/1R7/9/9/9/9/9/5K3 w',
    '3k5/1r7/9/2N6/9/7r1/9/4C4/9/R4K3 w',
    '2bak4/4a4/r1n1b4/p1R2N3/2p6/5r3/P1c3P2/4B3N/R8/2BAKA3 w',
  ];
  let losses = 0;
  const picks = fc.noBias(fc.array(fc.nat(9999), { minLength: 50, maxLength: 50 }));
  const property = fc.property(fc.constantFrom(...starts), picks, (fen, choices) => {
    const game = new Game(fen, { rules: 'china' });
    const told = new Set();
    for (const pick of choices) {
      game.play(repetitiveMove(game, pick));
      const outcome = game.outcome();
      if (!outcome) {
        told.add(game.warning()?.offences[0].side);
        continue;
      }
      expect(game.clone().outcome()).toEqual(outcome);
      expect(game.mirror().swapColors().outcome().winner).toBe(
        outcome.winner && opposite(outcome.winner),
      );
      if (outcome.winner && outcome.offences) {
        expect(told).toContain(opposite(outcome.winner));
        losses++;
      }
      return;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(losses).toBeGreaterThan(10);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { repeated, repetitiveMove } from '../../test/loops.ts';
import { explainOutcome, Game, opposite, patternOf, RULE_SETS } from '../index.ts';

const CHECK = 'perpetual-check';
const CHASE = 'perpetual-chase';
const DRAW = 'repetition';

test.each([
  ['idle moves', DRAW, 'Kf0 Ra0 kd9 ri9', 'a0a1 i9i8 a1a0 i8i9'],
  ['a check on every move', CHECK, 'Kf0 Rd5 ke9', 'd5e5 e9d9 e5d5 d9e9'],
  ['one check, one idle move', DRAW, 'Kf0 Ra5 ke9', 'a5e5 e9d9 e5a5 d9e9'],
  ['chasing an unprotected piece', CHASE, 'Kf0 Ra5 kd9 cb7', 'a5b5 b7a7 b5a5 a7b7'],
  ['chasing a protected piece', DRAW, 'Kf0 Ra5 kd9 cb7 ri7', 'a5b5 b7a7 b5a5 a7b7'],
  ['a pinned protector is a false root', CHASE, 'Kf0 Ra5 Rd1 kd9 cb7 rd7', 'a5b5 b7a7 b5a5 a7b7'],
  ['a victim that is protected at one step', DRAW, 'Kf0 Ra5 kd9 cb7 rb9', 'a5b5 b7a7 b5a5 a7b7'],
  ['a pinned attacker threatens nothing', DRAW, 'Ke0 Re4 kd9 re8 ca5', 'e4e5 a5a4 e5e4 a4a5'],
  [
    'a cannon chasing a protected chariot',
    CHASE,
    'Kf0 Ca1 Na4 Nb4 kd9 rb8 ri8',
    'a1b1 b8a8 b1a1 a8b8',
  ],
  ['a horse chasing a protected chariot', CHASE, 'Kf0 Nc4 kd9 rb7 rb9', 'c4a5 b7b6 a5c4 b6b7'],
  ['offering an exchange', DRAW, 'Kf0 Ra5 kd9 rb7', 'a5b5 b7a7 b5a5 a7b7'],
  ['a pawn may chase', DRAW, 'Kf0 Pa6 kd9 cb7', 'a6b6 b7a7 b6a6 a7b7'],
  ['a king may chase', DRAW, 'Ke0 Ra0 kd9 ad7 cd1', 'e0d0 d1e1 d0e0 e1d1'],
  ['chasing a pawn across the river', CHASE, 'Kf0 Ra1 kd9 pb4', 'a1b1 b4a4 b1a1 a4b4'],
  ['check outranks chase', CHECK, 'Kd1 Cc9 Rf1 ke9 cg5 rc3', 'f1e1 e9f9 e1f1 f9e9'],
  ['mutual checks', DRAW, 'Kd0 Cf1 Rc6 Nd3 kf8 cd6 rd9', 'd3f2 d6f6 f2d3 f6d6'],
  ['chasing two pieces in turn', DRAW, 'Kf0 Ra5 kd9 ca7 cb8', 'a5b5 d9d8 b5a5 d8d9'],
  ['a check and a chase in turn', DRAW, 'Kf0 Ra5 ke9 na7', 'a5e5 e9d9 e5a5 d9e9'],
])('%s: %s', (_, reason, pieces, cycle) => {
  const game = repeated(pieces, cycle);
  const winner = reason === DRAW ? null : 'black';
  expect(game.outcome()).toMatchObject({ winner, reason });
  expect(game.mirror().outcome()).toMatchObject({ winner, reason });
  if (winner) {
    const own = game.nameMoves(4).filter(({ side }) => side === 'red');
    expect(patternOf(own).kinds).toEqual([reason === CHECK ? 'check' : 'chase']);
  }
  expect(game.swapColors().outcome()).toMatchObject({ winner: winner && 'red', reason });
});

test('a screen that comes and goes makes the cannon behind it the chaser', () => {
  const { offences } = repeated('Kf0 Cc0 Ca0 Bc4 kd9 ra8', 'c4a2 a8c8 a2c4 c8a8').outcome();
  expect(offences[0].chases[0].by.map(({ role }) => role)).toEqual(['cannon', 'cannon']);
});

test('when both sides chase, a chased piece that stands still is not the chaser (WXF diagram 40)', () => {
  const game = new Game('2bak4/RC2arN2/4b1n2/2p5p/6p2/2P6/4p1P1c/4B4/4A4/4KAB2 b');
  for (const move of 'e8f9 b8b9 f9e8 b9b8 e8f9 b8b9 f9e8 b9b8'.split(' ')) game.play(move);
  expect(game.outcome()).toMatchObject({ winner: 'black', offences: [{ side: 'red' }] });
  expect(game.swapColors().outcome()).toMatchObject({ winner: 'red', reason: CHASE });
});

test('under the simple rules a pawn is never chased', () => {
  expect(repeated('Kf0 Ra1 kd9 pb4', 'a1b1 b4a4 b1a1 a4b4', 'simple').outcome()?.reason).toBe(DRAW);
});

test('the outcome says who chased what, with what, and when', () => {
  const outcome = repeated('Kf0 Ra5 kd9 cb7', 'a5b5 b7a7 b5a5 a7b7').outcome();
  expect(explainOutcome(outcome)).toBe(
    'Black wins: Red loses by perpetual chase. Red chased the cannon on b7 with the chariot on a5 on every move from ply 1 to ply 8.',
  );
});

test('a caller can ask first, and can play on afterwards', () => {
  const game = repeated('Kf0 Rd5 ke9', 'd5e5 e9d9 e5d5 d9e9');
  expect(game.repetitionAfter('d5e5')).toMatchObject({ winner: 'black', reason: CHECK });
  expect(game.repetitionAfter('d5a5')).toBeUndefined();
  expect(game.ply()).toBe(8);
  game.play('d5a5');
  expect(game.outcome()).toBeUndefined();
});

function played(moves: string) {
  const game = new Game();
  for (const move of moves.split(' ')) game.play(move);
  return game;
}

test('a ruling names only the offence that decided the game', () => {
  const game = played('i0i1 e9e8 i1f1 e6e5 f1f6 a6a5 f6e6 e8d8 e6d6 d8e8 d6e6 e8d8 e6d6 d8e8 d6e6');
  expect(explainOutcome(game.outcome())).toBe(
    'Black wins: Red loses by perpetual check. Red gave check on every move from ply 8 to ply 15.',
  );
});

test('a move forfeits when the reply can complete the repetition', () => {
  const game = played('h0g2 e9e8 i0i1 e6e5 i1d1 h9g7 d1d6 a6a5 d6e6 e8d8 e6d6 d8e8 d6e6 e8d8');
  expect(game.repetitionAfter('e6d6')).toBeUndefined();
  expect(game.forfeitAfter('e6d6')).toMatchObject({
    reply: 'd8e8',
    outcome: { winner: 'black', reason: CHECK },
  });
  expect(game.legalMoves().filter((move) => game.forfeitAfter(move))).toEqual(['e6d6']);
  expect(() => game.forfeitAfter('a0a9')).toThrow('a0a9');
  expect(game.ply()).toBe(14);
});

test('nobody loses by repetition unwarned, and every warning can come true', () => {
  const starts = [
    '4k4/9/9/3R5/9/9/9/9/9/5K3 w',
    '4k4/2c6/9/1R7/9/9/9/9/9/5K3 w',
    '3k5/1r7/9/2N6/9/7r1/9/4C4/9/R4K3 w',
  ];
  const losses = { byOwnMove: 0, byReply: 0 };
  const picks = fc.noBias(fc.array(fc.nat(9999), { minLength: 60, maxLength: 60 }));
  const property = fc.property(fc.constantFrom(...starts), picks, (fen, choices) => {
    const game = new Game(fen);
    const warnings = {};
    for (const pick of choices) {
      const move = repetitiveMove(game, pick);
      const side = game.turn();
      const warning = game.forfeitAfter(move);
      warnings[side] = warning;
      game.play(move);
      if (warning) {
        const claimed = game.clone();
        if (warning.reply) claimed.play(warning.reply);
        expect(claimed.outcome()).toEqual({ ...warning.outcome, winner: opposite(side) });
      }
      const outcome = game.outcome();
      if (!outcome) continue;
      if (!outcome.reason.startsWith('perpetual')) return;
      expect(warnings[opposite(outcome.winner)]).toBeDefined();
      losses[outcome.winner === side ? 'byReply' : 'byOwnMove']++;
      return;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(Math.min(losses.byOwnMove, losses.byReply)).toBeGreaterThan(10);
});

test('an offender is told to vary after one loop, and an idle loop needs no warning', () => {
  const game = repeated('Kf0 Ra5 kd9 cb7', 'a5b5 b7a7 b5a5 a7b7', 'standard', 1);
  expect(game.earlierOccurrences()).toEqual([0]);
  expect(game.warning()).toMatchObject({ winner: 'black', reason: CHASE });
  game.undo();
  expect([game.warning(), game.earlierOccurrences()]).toEqual([undefined, []]);
  expect(
    repeated('Kf0 Ra0 kd9 ri9', 'a0a1 i9i8 a1a0 i8i9', 'standard', 1).warning(),
  ).toBeUndefined();
});

test('escaping from a check is no chase, although it renews an attack', () => {
  const game = repeated('Kf0 Rd5 Na2 ke9 ra8', 'd5e5 e9d9 e5d5 d9e9');
  expect(game.nameMoves(4).map(({ kind }) => kind)).toEqual(['check', 'idle', 'check', 'idle']);
  expect(() => game.nameMoves(-1)).toThrow('expected a whole number');
});

test('china says what to import, and every rule set that is listed works without it', () => {
  expect(() => new Game(undefined, { rules: 'china' })).toThrow("import '@xq/rules/china'");
  for (const rules of Object.values(RULE_SETS))
    expect(new Game(undefined, { rules }).ply()).toBe(0);
});

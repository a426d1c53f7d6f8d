import { Position, parseMove } from '@xq/rules/core';
import { expect, test } from 'vitest';
import { MATE } from '../score.ts';
import { allowanceFor } from '../time.ts';
import { exchangeReaches } from './exchange.ts';
import { EXACT, LOWER_BOUND, Table, tableBytes } from './table.ts';

test.each([
  ['a free pawn', '3k5/9/9/p8/9/9/9/9/9/R3K4 w', 'a0a6', 110],
  [
    'a pawn that a cannon guards over a screen',
    'c2k5/9/n8/p8/9/9/9/9/9/R3K4 w',
    'a0a6',
    110 - 1050,
  ],
  ['the same cannon with no screen', 'c2k5/9/9/p8/9/9/9/9/9/R3K4 w', 'a0a6', 110],
  ['a cannon whose screen is the capturer', '3k5/9/9/p8/9/9/9/R8/c8/4K4 w', 'a2a6', 110],
  ['a pawn that a horse guards', '3k5/9/2n6/p8/9/9/9/9/9/R3K4 w', 'a0a6', 110 - 1050],
  ['the same horse with its leg blocked', '3k5/9/1cn6/p8/9/9/9/9/9/R3K4 w', 'a0a6', 110],
])('an exchange: %s', (_, fen, move, gain) => {
  const reaches = (threshold: number) =>
    exchangeReaches(Position.fromFen(fen), parseMove(move), threshold);
  expect([reaches(gain), reaches(gain + 1)]).toEqual([true, false]);
});

test('the table has 2^20 slots in 16 MB, checks the whole key, and counts mates from the position', () => {
  expect(tableBytes(16) / 16).toBe(2 ** 20);
  const table = new Table(new ArrayBuffer(tableBytes(1)));
  table.store(5, 77, 4, 9, EXACT, MATE - 7, 1234, -50);
  expect([table.probe(5, 78, 0), table.probe(5 + 2 ** 24, 77, 0), table.probe(5, 77, 2)]).toEqual([
    false,
    false,
    true,
  ]);
  expect(table).toMatchObject({
    score: MATE - 5,
    move: 1234,
    evaluation: -50,
    depth: 9,
    bound: EXACT,
  });
});

test('a deep slot outlasts shallow ones, until it has aged', () => {
  const table = new Table(new ArrayBuffer(tableBytes(1)));
  const crowd = (first: number) =>
    [0, 1, 2, 3, 4].map((at) => table.store(5, first + at, 0, 2, LOWER_BOUND, 0, 0, 0));
  table.store(5, 1, 0, 10, LOWER_BOUND, 0, 0, 0);
  crowd(10);
  expect(table.probe(5, 1, 0)).toBe(true);
  table.age += 3;
  crowd(20);
  expect(table.probe(5, 1, 0)).toBe(false);
});

test('spending the most on every move never runs the clock out', () => {
  let remainingMs = 5000;
  for (let move = 0; move < 300; move++) {
    remainingMs -= allowanceFor({ remainingMs, incrementMs: 50 }).mostMs + 20;
    expect(remainingMs).toBeGreaterThan(0);
    remainingMs += 50;
  }
});

import { HANDICAPS, mirrorMove } from '@xq/rules';
import { expect, test } from 'vitest';
import { describe } from './describe.ts';
import { nameOpening } from './index.ts';
import { NAMES } from './names.ts';

test.each([
  ['h2e2', 'B00', '中炮局'],
  ['h2e2 h7e7', 'D00', '顺炮'],
  ['h2e2 b7e7', 'D50', '中炮对列炮'],
  ['h2e2 h9g7 h0g2 b9c7', 'C00', '中炮对屏风马'],
  ['h2e2 b9c7 h0g2 h9g7', 'C00', '中炮对屏风马'],
  ['h2e2 b9c7 h0g2 h7f7 i0h0 h9g7', 'B31', '中炮对反宫马'],
  ['c3c4', 'E00', '仙人指路'],
  ['c3c4 b7c7', 'E10', '仙人指路对卒底炮'],
  ['g0e2', 'A10', '飞相局'],
  ['h0g2', 'A40', '起马局'],
  ['h2d2', 'A60', '过宫炮局'],
  ['e0e1', 'A00', '非常规开局'],
])('%s is %s %s, on either wing', (line, code, chinese) => {
  const moves = line.split(' ');
  expect(nameOpening(moves)).toMatchObject({ code, chinese });
  expect(nameOpening(moves.map(mirrorMove))).toMatchObject({ code, chinese });
});

test('a transposition has the same name', () => {
  const names = ['h2e2 h9g7 c3c4 b9c7 h0g2', 'c3c4 b9c7 h2e2 h9g7 h0g2'].map((line) =>
    nameOpening(line.split(' ')),
  );
  expect(names.map(({ chinese }) => chinese)).toEqual(['中炮对屏风马', '中炮对屏风马']);
});

test('there is no name before a move, or from another start', () => {
  expect([nameOpening([]), nameOpening(['h2e2'], HANDICAPS['left-horse'])]).toEqual([
    undefined,
    undefined,
  ]);
});

test('every code has a name of its own in both languages', () => {
  const openings = Object.keys(NAMES).map(describe);
  expect(new Set(openings.map(({ chinese }) => chinese)).size).toBe(openings.length);
  expect(new Set(openings.map(({ english }) => english)).size).toBe(openings.length);
  expect(describe('C00').english).toBe('Central Cannon vs Screen Horses');
});

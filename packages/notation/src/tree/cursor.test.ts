import { Game } from '@xq/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGames, writeGame } from '../index.ts';
import { Cursor, countMoves, makeRecord, resultOf } from './index.ts';

const textOf = ({ record }) =>
  writeGame(record, 'text', { notation: 'iccs' })
    .data.replace(/\d\.+ |\s*\*\s*/g, '')
    .replaceAll('\n', ' ')
    .replaceAll('-', '')
    .toLowerCase();

test('variations are added, promoted and deleted, and earlier cursors stay as they were', () => {
  const start = new Cursor(makeRecord({ moves: ['h2e2', 'h9g7'] }));
  const grown = start.play('h2e2').play('b9c7').play('h0g2').step(-2).play('h7e7');
  expect(textOf(grown)).toBe('h2e2 h9g7 (b9c7 h0g2) (h7e7)');
  expect(grown.sidestep(1)).toBe(grown);
  const promoted = grown.sidestep(-1).promote();
  expect(textOf(promoted)).toBe('h2e2 b9c7 (h9g7) (h7e7) h0g2');
  expect(promoted.step(Infinity).moves()).toEqual(['h2e2', 'b9c7', 'h0g2']);
  expect(textOf(promoted.deleteMove())).toBe('h2e2 h9g7 (h7e7)');
  expect([textOf(start), countMoves(grown.record.moves)]).toEqual(['h2e2 h9g7', 5]);
  expect(() => start.play('h2h8')).toThrow('h2h8');
  expect(new Cursor(start.record, [0, 3, 0]).path).toEqual([0]);
});

test('a variation of a variation’s first move is one more alternative', () => {
  const inner = { move: 'c3c4', variations: [[{ move: 'g3g4' }]] };
  const cursor = new Cursor({ ...makeRecord(), moves: [{ move: 'h2e2', variations: [[inner]] }] });
  expect(cursor.continuations().map(({ move }) => move)).toEqual(['h2e2', 'c3c4', 'g3g4']);
  expect(textOf(cursor.play('g3g4').promote())).toBe('g3g4 (h2e2) (c3c4)');
});

test('after any steps and edits, the cursor knows its position and the tree reads back', () => {
  const property = fc.property(fc.array(fc.nat(9999), { size: 'max', maxLength: 60 }), (picks) => {
    let cursor = new Cursor(makeRecord());
    const game = new Game();
    for (const pick of picks) {
      const [before, frozen] = [cursor, JSON.stringify(cursor.record)];
      const kind = pick % 11;
      if (kind < 5) cursor = cursor.play(game.play(game.legalMoves().at(pick % 3)).move);
      else if (kind < 8) cursor = cursor.step(-1);
      else if (kind === 8) cursor = cursor.deleteMove();
      else if (kind === 9) cursor = cursor.promote();
      else cursor = cursor.withComment(`note ${pick}`);
      if (kind >= 5 && kind <= 8) game.undo();
      if (kind === 10) expect(cursor.comment()).toBe(`note ${pick}`);
      expect([cursor.fen(), JSON.stringify(before.record)]).toEqual([game.fen(), frozen]);
      expect(Cursor.along(cursor.record, game.history()).path).toEqual(cursor.path);
    }
    expect(readGames(writeGame(cursor.record, 'json').data).games).toEqual([cursor.record]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  [undefined, '*'],
  [{ winner: 'red', reason: 'checkmate' }, '1-0'],
  [{ winner: 'black', reason: 'abandonment' }, '0-1'],
  [{ winner: null, reason: 'repetition' }, '1/2-1/2'],
  [{ winner: null, reason: 'abandonment' }, '*'],
  [{ winner: null, reason: 'aborted' }, '*'],
])('the result of %j is %s', (end, result) => expect(resultOf(end)).toBe(result));

import { Cursor, makeRecord } from '@xq/notation/tree';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeEntries, mergeRecords } from './merge.ts';

const BASE = makeRecord({ moves: ['h2e2', 'h9g7'], tags: { Event: 'club' } });
const at = (...moves) => moves.reduce((cursor, move) => cursor.play(move), new Cursor(BASE));

test('a deletion holds unless the other side has worked there, and rival comments are both kept', () => {
  const deleted = at('h2e2', 'h9g7').deleteMove().record;
  const extended = at('h2e2', 'h9g7', 'h0g2').record;
  const commented = (text) => at('h2e2').withComment(text).record;
  expect(mergeRecords(BASE, deleted, commented('a')).moves).toEqual([
    { move: 'h2e2', comment: 'a' },
  ]);
  expect(mergeRecords(BASE, deleted, extended)).toEqual(extended);
  expect(mergeRecords(BASE, commented('a'), commented('b'))).toEqual(commented('b\na'));
  const promoted = mergeRecords(BASE, at('c3c4').promote().record, extended);
  expect(promoted.moves[0]).toEqual({ move: 'c3c4', variations: [extended.moves] });
});

test('whatever two tabs add is all there after a merge, and merging again changes nothing', () => {
  const additions = fc.array(fc.array(fc.nat(2), { minLength: 1, maxLength: 5 }), { maxLength: 5 });
  const property = fc.property(additions, additions, (...both) => {
    const notes = [];
    const [mine, theirs] = both.map((lines, tab) => {
      let cursor = new Cursor(BASE);
      for (const [index, picks] of lines.entries()) {
        cursor = cursor.step(-Infinity);
        for (const pick of picks) cursor = cursor.play(cursor.game().legalMoves()[pick]);
        const note = `<${tab} ${index}>`;
        cursor = cursor.withComment((cursor.comment() ?? '') + note);
        notes.push([cursor.moves(), note]);
      }
      return cursor.record;
    });
    const merged = mergeRecords(BASE, mine, theirs);
    for (const [moves, note] of notes)
      expect(Cursor.along(merged, moves).comment()).toContain(note);
    expect(mergeRecords(BASE, mine, merged)).toEqual(merged);
    expect(mergeRecords(undefined, mine, merged)).toEqual(merged);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a finished game never changes, and an unfinished one never goes back', () => {
  const game = (revision, reason?) => ({
    id: 'g',
    kind: 'local',
    savedAt: 0,
    record: BASE,
    revision,
    reason,
  });
  expect(mergeEntries(undefined, game(9), game(2, 'timeout'))).toEqual(game(2, 'timeout'));
  expect(mergeEntries(undefined, game(9, 'checkmate'), game(2, 'timeout'))).toEqual(
    game(2, 'timeout'),
  );
  expect(mergeEntries(undefined, game(1), game(2))).toEqual(game(2));
  expect(mergeEntries(undefined, game(3), game(2))).toEqual(game(3));
});

import { seededRandom } from '@xq/engine';
import { LabEngine } from '@xq/engine/internal';
import { moveName, Position } from '@xq/rules/core';
import { Tablebase } from '@xq/tablebase';
import { expect, test } from 'vitest';
import { MASTERS } from '../../test/masters.ts';
import { forEachPly } from './samples.ts';
import { SolvedEndings } from './solved-endings.ts';
import { addGame } from './stages.ts';
import { longestDefence } from './table-moves.ts';

const tablebase = new Tablebase();
const files = [];
const store = { read: () => undefined, write: (_, file) => void files.push(file) };
for (const material of ['KNvKA', 'KRvKN']) await tablebase.build(material, { store });
const valueAt = ({ squares, side }) => tablebase.valueAt(squares, side);

const endings = new SolvedEndings(files);
const engine = new LabEngine({ hashMb: 1 });
const games = Array.from({ length: 200 }, (_, seed) =>
  endings.playShortest(engine, MASTERS, seededRandom(seed)),
);

test('each move of the winner of a shortest win is one of the best', () => {
  const gains = [];
  for (const game of games) {
    const values = [];
    forEachPly(game, (position) => values.push(valueAt(position)));
    for (let ply = 0; ply + 1 < values.length; ply++) {
      if (game.scores[ply] > 0) gains.push(values[ply] - values[ply + 1]);
    }
  }
  expect(gains.length).toBeGreaterThan(100);
  expect(new Set(gains)).toEqual(new Set([1]));
});

test("only the winner's moves are learnt as choices", () => {
  const signs = [];
  const samples = {
    add() {},
    addChoice: (position) => signs.push(Math.sign(endings.scoreAt(position))),
  };
  for (const stage of ['ending', 'bare']) {
    const settings = { stage, choiceWeight: 1, lambda: 0, resultWeight: 0, endingResultWeight: 0 };
    for (const game of games) addGame(samples, game, settings, seededRandom(1));
  }
  expect(new Set(signs)).toEqual(new Set([1]));
});

test('the longest defence is chosen without checks, which may be perpetual', () => {
  // The check c2d4 would last nine plies, c2e3 lasts five, and the other moves three.
  const position = Position.fromFen('9/3k5/9/9/9/9/9/2n1K4/1R7/9 b');
  expect(moveName(longestDefence(tablebase, position, seededRandom(1)))).toBe('c2e3');
});

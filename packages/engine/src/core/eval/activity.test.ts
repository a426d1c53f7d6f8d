import {
  CANNON,
  CHARIOT,
  EMPTY,
  HORSE,
  OFF_BOARD,
  Position,
  roleOf,
  SQUARES,
  sideOf,
  squareName,
} from '@xq/rules/core';
import { expect, test } from 'vitest';
import { randomGames } from '../../../test/games.ts';
import { Activity, KINDS, SIDE_TERMS, SLIDER_TERMS } from './activity.ts';

function activityAt(position) {
  const activity = new Activity();
  activity.occupancy.reset(position);
  return activity;
}

/** The sliders' terms, by walking along each line. */
function walkedTerms({ board, side }) {
  const sliders = SQUARES.filter(
    (at) => board[at] && [CHARIOT, CANNON].includes(roleOf(board[at])),
  );
  return sliders.flatMap((from) => {
    const owner = sideOf(board[from]);
    const kindOf = (cell) =>
      cell === OFF_BOARD ? 15 : roleOf(cell) + (sideOf(cell) === owner ? 0 : 7);
    return [1, -1, 16, -16].map((step) => {
      const met = [];
      for (let at = from + step; met.length < 2; at += step) {
        if (board[at] !== EMPTY) met.push(kindOf(board[at]));
      }
      const line = 2 * (roleOf(board[from]) - CHARIOT) + Number(Math.abs(step) === 16);
      return (owner === side ? 0 : SIDE_TERMS) + (line * KINDS + met[0]) * KINDS + met[1];
    });
  });
}

test("a slider's terms name the first two pieces in each direction", () => {
  for (const game of randomGames(150)) {
    const position = Position.fromFen(game.fen());
    const activity = activityAt(position);
    const terms = [...activity.terms.subarray(0, activity.list(position))];
    const found = terms.filter((term) => term % SIDE_TERMS < SLIDER_TERMS);
    expect(found.sort()).toEqual(walkedTerms(position).sort());
    expect(Math.max(...terms)).toBeLessThan(2 * SIDE_TERMS);
  }
});

test.each([
  ['a loose horse', '3k5/9/9/9/2r3N2/9/9/9/9/4K4 w', ['g5']],
  ['no horse that a chariot protects', '3k5/9/9/9/2r3N2/9/9/9/9/4K1R2 w', []],
  ['a chariot, though it is protected', '3k5/9/9/6p2/6R2/9/9/9/9/4K1R2 w', ['g5']],
  ['a cannon behind a screen, but not the screen', '3k5/9/9/9/c1N3C2/9/9/9/9/4K4 w', ['g5']],
  ['only what a horse reaches past a free leg', '3k5/9/9/9/9/2pn5/1C7/4C4/9/5K3 w', ['e2']],
  ["Black's pieces when Black is to move", '3k5/9/9/9/2R3n2/9/9/9/9/4K4 b', ['g5']],
])('threatened pieces: %s', (_, fen, squares) => {
  const position = Position.fromFen(fen);
  const ids = activityAt(position).threatened(position);
  const { board } = position;
  const found = SQUARES.filter(
    (at) => board[at] && roleOf(board[at]) >= HORSE && (ids >> board[at]) & 1,
  );
  expect(found.map(squareName)).toEqual(squares);
});

import {
  CANNON,
  CHARIOT,
  EMPTY,
  OFF_BOARD,
  Position,
  roleOf,
  SQUARES,
  sideOf,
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

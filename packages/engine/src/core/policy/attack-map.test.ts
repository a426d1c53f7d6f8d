import {
  fileOf,
  halfOf,
  inPalace,
  Position,
  rankOf,
  roleOf,
  SQUARES,
  sideOf,
} from '@xq/rules/core';
import { expect, test } from 'vitest';
import { randomGames } from '../../../test/games.ts';
import { ATTACKER, AttackMap } from './attack-map.ts';
import { dangerOf, safetyOf } from './safety.ts';

function attacksAt(position) {
  const attacks = new AttackMap();
  attacks.update(position);
  return attacks;
}

/** From the pieces' ways of moving, one pair of points at a time. */
function attacks(board, from, to) {
  const side = sideOf(board[from]);
  const [files, ranks] = [fileOf(to) - fileOf(from), rankOf(to) - rankOf(from)];
  const length = files ** 2 + ranks ** 2;
  const isStraight = length > 0 && files * ranks === 0;
  const isFree = !board[from + Math.trunc(files / 2) + 16 * Math.trunc(ranks / 2)];
  const between = SQUARES.filter(
    (at) => board[at] && (at - from) * (at - to) < 0 && (ranks === 0 || fileOf(at) === fileOf(to)),
  ).length;
  return [
    length === 1 && inPalace(to),
    length === 2 && inPalace(to),
    length === 8 && isFree && halfOf(to) === side,
    length === 5 && isFree,
    isStraight && between === 0,
    isStraight && between === 1,
    length === 1 && (ranks === 1 - 2 * side || (ranks === 0 && halfOf(from) !== side)),
  ][roleOf(board[from])];
}

test("every point has the attackers that the pieces' ways of moving give", () => {
  for (const game of randomGames(40)) {
    const position = Position.fromFen(game.fen());
    const { board } = position;
    const map = attacksAt(position);
    for (const side of [0, 1]) {
      const pieces = SQUARES.filter((at) => board[at] && sideOf(board[at]) === side);
      const expected = SQUARES.map((to) =>
        pieces
          .filter((from) => attacks(board, from, to))
          .reduce((sum, from) => sum + ATTACKER[roleOf(board[from])], 0),
      );
      expect(SQUARES.map((at) => map.attackers(at, side))).toEqual(expected);
    }
  }
});

test.each([
  ['a loose horse', '3k5/9/9/9/2r3N2/9/9/9/9/4K4 w', 1],
  ['no horse that a chariot protects', '3k5/9/9/9/2r3N2/9/9/9/9/4K1R2 w', 0],
  ['a protected horse that a pawn attacks', '3k5/9/9/6p2/6N2/9/9/9/9/4K1R2 w', 1],
  ['a protected chariot that a cannon attacks', '3k5/9/9/9/c1p3R2/9/9/9/9/4K1R2 w', 1],
  ['no protected chariot that a chariot attacks', '3k5/9/9/9/2r3R2/9/9/9/9/4K1R2 w', 0],
  ['no piece that is only loose', '3k5/9/9/9/c5N2/9/9/9/9/4K4 w', 0],
])('in danger: %s', (_, fen, danger) => {
  const position = Position.fromFen(fen);
  const map = attacksAt(position);
  const g5 = SQUARES.find((at) => fileOf(at) === 6 && rankOf(at) === 5);
  const safety = safetyOf(roleOf(position.board[g5]), map.attackers(g5, 1), map.attackers(g5, 0));
  expect(dangerOf(safety)).toBe(danger);
});

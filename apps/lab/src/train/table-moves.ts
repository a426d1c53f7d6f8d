// The best moves of a position that a table has decided.
import { generateMoves, MAX_MOVES, type Mailbox } from '@xq/rules/core';
import type { Tablebase } from '@xq/tablebase';
import { type Random, shuffle } from '../random.ts';

const legal = new Uint16Array(MAX_MOVES);

/** The move after which `measure` is greatest; a random one among equals. */
export function bestBy(position: Mailbox, measure: () => number, random: Random): number {
  const moves = shuffle([...legal.subarray(0, generateMoves(position, legal, 0))], random);
  const measures = moves.map((move) => after(position, move, measure));
  return moves[measures.indexOf(Math.max(...measures))];
}

export function after(position: Mailbox, move: number, measure: () => number): number {
  position.makeMove(move);
  const measured = measure();
  position.unmakeMove();
  return measured;
}

/** Where the loser can check for ever, the table calls that its longest defence. It shows nothing. */
function lengthWithoutCheck(tablebase: Tablebase, position: Mailbox): number {
  return position.inCheck() ? 0 : tablebase.valueAt(position.squares, position.side);
}

export function longestDefence(tablebase: Tablebase, position: Mailbox, random: Random): number {
  return bestBy(position, () => lengthWithoutCheck(tablebase, position), random);
}

/** Many wins by repetition have one value, so the longest defence without a check tells them apart. */
export function shortestWin(tablebase: Tablebase, position: Mailbox, random: Random): number {
  const speed = (): number => {
    const value = tablebase.valueAt(position.squares, position.side);
    if (value <= 0 || value % 2 === 0) return -Infinity;
    if (value === 1) return 0;
    const defence = longestDefence(tablebase, position, random);
    const length = after(position, defence, () => lengthWithoutCheck(tablebase, position));
    return -value - length / 2 ** 16;
  };
  return bestBy(position, speed, random);
}

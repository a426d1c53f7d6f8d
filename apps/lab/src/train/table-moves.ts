// The best moves of a position that a table has decided.
import { generateMoves, MAX_MOVES, type Mailbox } from '@xq/rules/core';
import type { Tablebase } from '@xq/tablebase';
import { type Random, shuffle } from '../random.ts';

const legal = new Uint16Array(MAX_MOVES);

/** Of a table's value that is no draw, for the side to move. */
export function isWon(value: number): boolean {
  return value % 2 === 0;
}

function legalMoves(position: Mailbox): number[] {
  return [...legal.subarray(0, generateMoves(position, legal, 0))];
}

/** Those of the moves after which `measure` is greatest. */
function greatest(position: Mailbox, moves: number[], measure: () => number): number[] {
  const measures = moves.map((move) => after(position, move, measure));
  const most = Math.max(...measures);
  return moves.filter((_, at) => measures[at] === most);
}

/** The move after which `measure` is greatest; a random one among equals. */
export function bestBy(position: Mailbox, measure: () => number, random: Random): number {
  return greatest(position, shuffle(legalMoves(position), random), measure)[0];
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
    return value <= 0 || isWon(value) ? -Infinity : -value;
  };
  const length = (): number => lengthWithoutCheck(tablebase, position);
  const shortness = (): number =>
    -Math.max(0, ...legalMoves(position).map((defence) => after(position, defence, length)));
  const quickest = greatest(position, shuffle(legalMoves(position), random), speed);
  return greatest(position, quickest, shortness)[0];
}

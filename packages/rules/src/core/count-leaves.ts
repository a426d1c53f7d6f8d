import { Mailbox } from './mailbox.ts';
import { generateMoves } from './movegen.ts';

/**
 * Perft: the lines of exactly `depth` moves, which is at least 1. From index `start`, `moves`
 * needs room for `MAX_MOVES` at each depth.
 */
export function countLeaves(
  position: Mailbox,
  depth: number,
  moves: Uint16Array,
  start: number,
): number {
  const end = generateMoves(position, moves, start);
  if (depth === 1) return end - start;
  let leaves = 0;
  for (let index = start; index < end; index++) {
    position.makeMove(moves[index]);
    leaves += countLeaves(position, depth - 1, moves, end);
    position.unmakeMove();
  }
  return leaves;
}

/**
 * Perft on the engine's WebAssembly build of the rules.
 * @module
 */
import { perft as plainPerft } from '@xq/rules';
import { generateMoves, MAX_MOVES, Position } from '@xq/rules/core';
import { DEEPEST_COUNT } from './core/searcher.ts';
import { createCore, createMemory, type SearchCore } from './search-memory.ts';
import { setPosition } from './set-up.ts';

const DEEPEST = 32;

let core: SearchCore | undefined;

function countLeaves(position: Position, depth: number): number {
  if (depth <= DEEPEST_COUNT) {
    core ??= createCore(createMemory(1, new Int16Array(0), 1), 0);
    setPosition(core, position);
    return core.countLeaves(depth);
  }
  const moves = new Uint16Array(MAX_MOVES);
  let leaves = 0;
  for (const move of moves.subarray(0, generateMoves(position, moves, 0))) {
    position.makeMove(move);
    leaves += countLeaves(position, depth - 1);
    position.unmakeMove();
  }
  return leaves;
}

/** The same as `perft` of `@xq/rules`, only faster. */
export function perft(fen: string, depth: number): number {
  const isCountable = Number.isInteger(depth) && depth >= 1 && depth <= DEEPEST;
  // The plain one also words the refusal of a bad depth.
  return isCountable ? countLeaves(Position.fromFen(fen), depth) : plainPerft(fen, depth);
}

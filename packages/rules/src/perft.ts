import { countLeaves } from './core/count-leaves.ts';
import { MAX_MOVES } from './core/movegen.ts';
import { Position } from './core/position.ts';
import { RulesError, show } from './errors.ts';

const DEEPEST = 32;

/**
 * Counts the lines of exactly `depth` legal moves from a position, to check a move generator.
 * Repetitions and the move limit don't end a line.
 */
export function perft(fen: string, depth: number): number {
  const position = Position.fromFen(fen);
  if (!Number.isInteger(depth) || depth < 0 || depth > DEEPEST) {
    const reason = `expected a whole number from 0 to ${DEEPEST}`;
    throw new RulesError('bad-depth', show(depth), reason, 'Invalid depth');
  }
  return depth === 0 ? 1 : countLeaves(position, depth, new Uint16Array(depth * MAX_MOVES), 0);
}

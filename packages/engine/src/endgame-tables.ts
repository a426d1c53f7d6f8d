// What the root does with endgame tables. Below the root, the search probes them itself.
import { generateMoves, MAX_MOVES, moveName, type Position, parseMove } from '@xq/rules/core';
import type { SearchLine } from './request.ts';
import type { RootMove } from './root.ts';
import type { SearchCore } from './search-memory.ts';

/** Exact endings, such as a `Tablebase` of `@xq/tablebase`. */
export interface EndgameTables {
  /**
   * From the `squares` and `side` of a position of `@xq/rules/core`: -1 without a table, 0 for a
   * draw, and otherwise one more than the plies to mate, so an even value is a win. Values above
   * 2,000 are wins and losses by repetition, the lower the nearer.
   */
  valueAt(squares: Uint8Array, side: number): number;
}

const ABOVE_ANY_VALUE = 2 ** 16;

/** Higher is better for the mover: quick wins, slow ones, draws, slow losses, quick ones. */
function meritOf(tables: EndgameTables, position: Position, move: number): number {
  position.makeMove(move);
  const value = tables.valueAt(position.squares, position.side);
  position.unmakeMove();
  if (value <= 0) return 0;
  return value % 2 === 1 ? ABOVE_ANY_VALUE - value : value - ABOVE_ANY_VALUE;
}

/**
 * Of moves with equal scores the first is played. This order makes that one bring a win by
 * repetition nearer, and keep the pieces in a draw.
 */
export function orderByTables(
  tables: EndgameTables,
  core: SearchCore,
  position: Position,
  moves: RootMove[],
): RootMove[] {
  if (tables.valueAt(position.squares, position.side) < 0) return moves;
  const merit = ({ move }: RootMove): number => meritOf(tables, position, move);
  return [...moves].sort(
    (a, b) => merit(b) - merit(a) || core.estimate(b.move) - core.estimate(a.move),
  );
}

/** The search stops where a table begins. This follows the table from there to the mate. */
export function completeLine(
  tables: EndgameTables,
  position: Position,
  { pv, score }: SearchLine,
): SearchLine {
  if (score.mate === undefined) return { pv, score };
  const length = score.mate > 0 ? 2 * score.mate - 1 : -2 * score.mate;
  const line = [...pv];
  const moves = new Uint16Array(MAX_MOVES);
  for (const move of pv) position.makeMove(parseMove(move));
  while (line.length < length && tables.valueAt(position.squares, position.side) > 1) {
    const legal = [...moves.subarray(0, generateMoves(position, moves, 0))];
    const merits = legal.map((move) => meritOf(tables, position, move));
    const best = legal[merits.indexOf(Math.max(...merits))];
    line.push(moveName(best));
    position.makeMove(best);
  }
  for (const _ of line) position.unmakeMove();
  return { pv: line, score };
}

// Lines of recorded moves. Nothing here changes its arguments; results share what is unchanged.
import type { RecordedMove } from '../record.ts';

/** The way to a move: at each ply, 0 for the line's own move, or the number of a variation. */
export type Path = readonly number[];

/** How many moves a line has, those of its variations included. */
export function countMoves(line: readonly RecordedMove[]): number {
  return line
    .flatMap(({ variations = [] }) => variations)
    .reduce((sum, variation) => sum + countMoves(variation), line.length);
}

/** A line and the variations of its first move, as equal alternatives. None for an empty line. */
export function splitLines(line: readonly RecordedMove[]): RecordedMove[][] {
  if (line.length === 0) return [];
  const { variations = [], ...first } = line[0];
  return [[first, ...line.slice(1)], ...variations.flatMap(splitLines)];
}

/** The opposite of `splitLines`: the first line, with the others as its variations. */
export function joinLines(lines: readonly RecordedMove[][]): RecordedMove[] {
  const [main = [], ...variations] = lines;
  return variations.length === 0 ? main : [{ ...main[0], variations }, ...main.slice(1)];
}

/** Where a move is written in the tree. */
export interface Place {
  line: readonly RecordedMove[];
  index: number;
}

/** The move at a place and its alternatives, in the order of `splitLines`. */
export function choicesAt({ line, index }: Place): Place[] {
  if (index >= line.length) return [];
  const others = line[index].variations ?? [];
  return [{ line, index }, ...others.flatMap((other) => choicesAt({ line: other, index: 0 }))];
}

/** The line with the alternatives that follow `path` replaced by what `change` makes of them. */
export function editAfter(
  line: readonly RecordedMove[],
  path: Path,
  change: (lines: RecordedMove[][]) => RecordedMove[][],
): RecordedMove[] {
  const fork = path.findIndex((choice) => choice > 0);
  const kept = fork < 0 ? path.length : fork;
  const lines = splitLines(line.slice(kept));
  if (fork >= 0) {
    lines[path[fork]] = editAfter(lines[path[fork]], [0, ...path.slice(fork + 1)], change);
  }
  return line.slice(0, kept).concat(joinLines(fork < 0 ? change(lines) : lines));
}

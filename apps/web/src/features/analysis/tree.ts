// Walking and editing a game's tree. The editors change the record that they are given.
import type { GameRecord, RecordedMove } from '@xq/notation';

/** The way to a move: at each ply, 0 for the line's own move, or the number of a variation. */
export type Path = readonly number[];

/** The moves along a path, and the place of the next one. */
export function follow(
  record: GameRecord,
  path: Path,
): { moves: RecordedMove[]; line: RecordedMove[]; index: number } {
  const moves: RecordedMove[] = [];
  let line = record.moves;
  let index = 0;
  for (const choice of path) {
    const variation = choice > 0 ? line[index]?.variations?.[choice - 1] : undefined;
    if (variation) [line, index] = [variation, 0];
    if (!line[index] || (choice > 0 && !variation)) break;
    moves.push(line[index++]);
  }
  return { moves, line, index };
}

/** The moves that the record has after a path, the line's own first. */
export function continuations(record: GameRecord, path: Path): RecordedMove[] {
  const { line, index } = follow(record, path);
  const next = line[index];
  return next ? [next, ...(next.variations ?? []).map(([first]) => first)] : [];
}

/** The path so many plies on or back, as far as the line goes. */
export function stepped(record: GameRecord, path: Path, plies: number): Path {
  if (plies < 0) return path.slice(0, Math.max(0, path.length + plies));
  const { line, index } = follow(record, path);
  return path.concat(Array(Math.min(plies, line.length - index)).fill(0));
}

/** Adds a move that the record does not have yet, and gives the path to it. */
export function addMove(record: GameRecord, path: Path, move: string): Path {
  const { line, index } = follow(record, path);
  const next = line[index];
  if (next) next.variations = [...(next.variations ?? []), [{ move }]];
  else line.push({ move });
  return [...path, next?.variations?.length ?? 0];
}

/** Takes a line's tail off with its alternatives, lets `arrange` reorder them, and puts them back. */
function rearrange(
  record: GameRecord,
  fork: Path,
  arrange: (lines: RecordedMove[][]) => RecordedMove[][],
): void {
  const { line, index } = follow(record, fork);
  const tail = line.splice(index);
  const variations = tail[0].variations ?? [];
  delete tail[0].variations;
  const [main = [], ...others] = arrange([tail, ...variations]);
  if (others.length > 0) main[0].variations = others;
  for (const move of main) line.push(move);
}

/** Exchanges the path's innermost variation with the line that it leaves. */
export function promote(record: GameRecord, path: Path): Path {
  const fork = path.findLastIndex((choice) => choice > 0);
  if (fork < 0) return path;
  rearrange(record, path.slice(0, fork), (lines) => [
    lines[path[fork]],
    ...lines.toSpliced(path[fork], 1),
  ]);
  return path.with(fork, 0);
}

/** Deletes the path's last move and all that follows it. Its alternatives stay. */
export function deleteFrom(record: GameRecord, path: Path): Path {
  const fork = path.slice(0, -1);
  if (path.length > 0) rearrange(record, fork, (lines) => lines.toSpliced(path[fork.length], 1));
  return fork;
}

export function countMoves(line: readonly RecordedMove[]): number {
  return line.reduce(
    (sum, { variations = [] }) =>
      variations.reduce((more, other) => more + countMoves(other), sum + 1),
    0,
  );
}

// Three-way merges: `mine` and `theirs` were both made from `base`, and the work of both is kept.
import { type GameRecord, joinLines, type RecordedMove, splitLines } from '@xq/notation/tree';
import { isSame } from '../../base/storage/format.ts';
import { isUnfinished, type LibraryEntry } from './entry.ts';

/** The value of the side that changed it. If both did, `resolve` decides. */
function changed<Value>(
  base: Value | undefined,
  mine: Value,
  theirs: Value,
  resolve = () => mine,
): Value {
  if (isSame(mine, base) || isSame(mine, theirs)) return theirs;
  return isSame(theirs, base) ? mine : resolve();
}

/** Two different comments on one move are both kept. */
function mergeComments(base?: string, mine?: string, theirs?: string): string | undefined {
  return changed(base, mine, theirs, () => {
    if (!mine || theirs?.includes(mine)) return theirs;
    return !theirs || mine.includes(theirs) ? mine : `${theirs}\n${mine}`;
  });
}

function withoutGaps<Value extends object>(value: Value): Value {
  return Object.fromEntries(
    Object.entries(value).filter(([, each]) => each !== undefined),
  ) as Value;
}

/** Lines that begin with the same move. Where one is missing, it was deleted or not yet added. */
function mergeLine(
  base?: RecordedMove[],
  mine?: RecordedMove[],
  theirs?: RecordedMove[],
): RecordedMove[] | undefined {
  return changed(base, mine, theirs, () => {
    if (!mine || !theirs) return mine ?? theirs;
    const first = withoutGaps({
      move: mine[0].move,
      comment: mergeComments(base?.[0].comment, mine[0].comment, theirs[0].comment),
      nags: changed(base?.[0].nags, mine[0].nags, theirs[0].nags),
    });
    return [first, ...mergeMoves(base?.slice(1), mine.slice(1), theirs.slice(1))];
  });
}

/** Files may give the same move twice as alternatives; such lines become one. */
function linesByMove(moves: RecordedMove[]): Map<string, RecordedMove[] | undefined> {
  const lines = new Map<string, RecordedMove[] | undefined>();
  for (const line of splitLines(moves)) {
    lines.set(line[0].move, mergeLine(undefined, line, lines.get(line[0].move)));
  }
  return lines;
}

function mergeMoves(
  base: RecordedMove[] = [],
  mine: RecordedMove[],
  theirs: RecordedMove[],
): RecordedMove[] {
  const [inBase, inMine, inTheirs] = [base, mine, theirs].map(linesByMove);
  const hasPromoted = base.length > 0 && mine[0]?.move !== base[0].move;
  const order = hasPromoted
    ? [...inMine.keys(), ...inTheirs.keys()]
    : [...inTheirs.keys(), ...inMine.keys()];
  const lines = [...new Set(order)].map((move) =>
    mergeLine(inBase.get(move), inMine.get(move), inTheirs.get(move)),
  );
  return joinLines(lines.filter((line) => line !== undefined));
}

export function mergeRecords(
  base: GameRecord | undefined,
  mine: GameRecord,
  theirs: GameRecord,
): GameRecord {
  return changed(base, mine, theirs, () => {
    const tags = Object.keys({ ...theirs.tags, ...mine.tags }).map((name) => [
      name,
      changed(base?.tags[name], mine.tags[name], theirs.tags[name], () =>
        base ? mine.tags[name] : theirs.tags[name],
      ),
    ]);
    return withoutGaps({
      fen: theirs.fen,
      tags: withoutGaps(Object.fromEntries(tags)),
      comment: mergeComments(base?.comment, mine.comment, theirs.comment),
      moves: mergeMoves(base?.moves, mine.moves, theirs.moves),
      result: changed(base?.result ?? '*', mine.result, theirs.result),
    });
  });
}

/** A finished game never changes; an unfinished one gives way to its later version. */
function laterGame(mine: LibraryEntry, theirs: LibraryEntry): LibraryEntry {
  if (!isUnfinished(theirs)) return theirs;
  return !isUnfinished(mine) || (mine.revision ?? 0) >= (theirs.revision ?? 0) ? mine : theirs;
}

export function mergeEntries(
  base: LibraryEntry | undefined,
  mine: LibraryEntry,
  theirs: LibraryEntry,
): LibraryEntry {
  const merged =
    mine.kind === 'study'
      ? {
          ...theirs,
          savedAt: Math.max(mine.savedAt, theirs.savedAt),
          revision: Math.max(mine.revision ?? 0, theirs.revision ?? 0),
          record: mergeRecords(base?.record, mine.record, theirs.record),
        }
      : laterGame(mine, theirs);
  const reviewed = (mine.reviewed || theirs.reviewed) && { ...mine.reviewed, ...theirs.reviewed };
  return { ...merged, side: theirs.side ?? mine.side, reviewed };
}

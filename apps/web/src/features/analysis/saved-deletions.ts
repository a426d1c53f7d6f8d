// A study's latest deletions, kept by the tab so that they can be undone after a reload too.
import { Cursor, type GameRecord } from '@xq/notation/tree';
import type { StoredFormat } from '../../base/storage/format.ts';
import { arrayOf, checked, isString, objectOf } from '../../base/storage/guards.ts';
import { tabStorage } from '../../base/storage/safe-storage.ts';
import { isRecord } from '../../game/library/entry.ts';
import type { Edit } from './study.ts';

interface SavedDeletion {
  before: GameRecord;
  /** The moves up to the one that was deleted. */
  moves: string[];
  after: GameRecord;
}

const PREFIX = 'deletions.';
const MOST_SAVED = 5;
const isDeletions = arrayOf(
  objectOf<SavedDeletion>({ before: isRecord, moves: arrayOf(isString), after: isRecord }),
);
const FORMAT: StoredFormat<SavedDeletion[]> = {
  version: 1,
  read: (data) => checked(data, isDeletions),
};

export function loadDeletions(studyId: string): Edit[] {
  return (tabStorage.load(PREFIX + studyId, FORMAT) ?? []).map(({ before, moves, after }) => ({
    before: Cursor.along(before, moves),
    after,
    isDeletion: true,
  }));
}

export function saveDeletions(studyId: string, edits: readonly Edit[]): void {
  const deletions = edits
    .filter(({ isDeletion }) => isDeletion)
    .slice(-MOST_SAVED)
    .map(({ before, after }) => ({ before: before.record, moves: before.moves(), after }));
  if (deletions.length > 0) tabStorage.save(PREFIX + studyId, FORMAT, deletions);
  else tabStorage.remove(PREFIX + studyId);
}

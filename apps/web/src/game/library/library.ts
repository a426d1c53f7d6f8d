// The browser's played games and studies.
import { Collection } from '../../base/storage/collection.ts';
import { askToPersist } from '../../base/storage/database.ts';
import { ENTRY_FORMAT, isUnfinished, type LibraryEntry } from './entry.ts';
import { mergeEntries } from './merge.ts';

const STUDY_PREFIX = 'study-';

export const library = new Collection<LibraryEntry>({
  name: 'games',
  format: ENTRY_FORMAT,
  merge: mergeEntries,
  formerPrefix: 'library.',
});

/**
 * Saves an entry that was made from `base`, or from nothing, and keeps what another tab has added.
 * Resolves to whether it was saved.
 */
export function saveEntry(entry: LibraryEntry, base?: LibraryEntry): Promise<boolean> {
  // Not at the first move, when a question from the browser would interrupt the game.
  if (!isUnfinished(entry)) askToPersist();
  return library.merge(entry.id, entry, base);
}

export function studyIdOf(gameId: string): string {
  return STUDY_PREFIX + gameId;
}

export function isStudyOfGame({ id }: LibraryEntry): boolean {
  return id.startsWith(STUDY_PREFIX);
}

/** The played game that a study was made from, if it is still here. */
export function gameBehind(entry: LibraryEntry): LibraryEntry | undefined {
  return isStudyOfGame(entry) ? library.get(entry.id.slice(STUDY_PREFIX.length)) : undefined;
}

/** A played game with its study, or a study that stands alone. */
export interface LibraryRow {
  entry: LibraryEntry;
  study?: LibraryEntry;
}

/** The latest to have changed comes first. A game that was taken back to its start is left out. */
export function libraryRows(): LibraryRow[] {
  const timeOf = ({ entry, study }: LibraryRow): number =>
    Math.max(entry.savedAt, study?.savedAt ?? 0);
  return library
    .entries()
    .filter(([, entry]) => !gameBehind(entry))
    .map(([id, entry]) => ({ entry, study: library.get(studyIdOf(id)) }))
    .filter(({ entry, study }) => entry.kind === 'study' || study || entry.record.moves.length > 0)
    .sort((a, b) => timeOf(b) - timeOf(a));
}

/** A day in the user's time zone, as PGN writes it. */
export function dateTag(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('.');
}

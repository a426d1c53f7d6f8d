import { batch, signal } from '@preact/signals';
import type { LibraryEntry } from '../../game/library/entry.ts';
import { library, saveEntry } from '../../game/library/library.ts';
import { shownRecord, titleOf } from '../../game/library/titles.ts';

/** What one tap on a bin took away. */
export interface Deletion {
  title: string;
  entries: LibraryEntry[];
}

/** Since the page was loaded, the latest first. */
export const deletions = signal<readonly Deletion[]>([]);

/** Gives `undefined` if they are gone already. */
export function deleteEntries(ids: readonly string[]): Deletion | undefined {
  const entries = ids.flatMap((id) => library.get(id) ?? []);
  if (entries.length === 0) return undefined;
  const deletion = { title: titleOf(shownRecord(entries[0])), entries };
  batch(() => {
    for (const { id } of entries) void library.set(id, null);
    deletions.value = [deletion, ...deletions.peek()];
  });
  return deletion;
}

export function restore(deletion: Deletion): void {
  batch(() => {
    for (const entry of deletion.entries) void saveEntry(entry);
    deletions.value = deletions.peek().filter((other) => other !== deletion);
  });
}

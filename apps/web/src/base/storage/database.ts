// The page's IndexedDB database. One store holds every collection, so a new one needs no upgrade.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

interface Schema extends DBSchema {
  /** By collection and key: the text that `encode` makes. */
  values: { key: [string, string]; value: string };
}

const VERSION = 1;
/** The collection to which unreadable values are moved. */
export const DAMAGED = 'damaged';

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function forget(): void {
  opening = undefined;
}

/** Runs `task` on the open database. After a failure, the next call opens it afresh. */
export async function withDatabase<Result>(
  task: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  opening ??= openDB<Schema>('xq', VERSION, {
    upgrade: (database) => void database.createObjectStore('values'),
    // A later release, or the user, wants to change or delete the database.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
  });
  const opened = opening;
  try {
    return await task(await opened);
  } catch (error) {
    if (opening === opened) forget();
    opened.then((database) => database.close(), forget);
    throw error;
  }
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the site when space runs short. Firefox passes the question on to the user. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  void globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/** The texts of a whole collection, by key. */
export function readAll(collection: string): Promise<Map<string, string>> {
  return withDatabase(async (database) => {
    const range = IDBKeyRange.bound([collection], [collection, []]);
    const { store } = database.transaction('values');
    const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return new Map(keys.map(([, key], index) => [key, texts[index]]));
  });
}

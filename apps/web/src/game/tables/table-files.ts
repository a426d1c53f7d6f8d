// Endgame tables can be made again, so they have a database of their own and stay out of backups.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

interface Schema extends DBSchema {
  /** By material. Each file carries its own version and checksum. */
  files: { key: string; value: Uint8Array };
}

/** Gives `undefined` where storage is full or forbidden: the table then serves from memory. */
async function withFiles<Result>(
  task: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>('xq-tables', 1, {
      upgrade: (created) => void created.createObjectStore('files'),
    });
    return await task(database);
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

export const tableFiles = {
  materials: async (): Promise<string[]> => (await withFiles((db) => db.getAllKeys('files'))) ?? [],
  read: (material: string): Promise<Uint8Array | undefined> =>
    withFiles((db) => db.get('files', material)),
  write: (material: string, file: Uint8Array): Promise<void> =>
    withFiles(async (db) => void (await db.put('files', file, material))),
  clear: (): Promise<void> => withFiles((db) => db.clear('files')),
};

import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { randomId } from '../../tokens.ts';
import { requireSqliteFile } from './files.ts';
import { loadSqlite, requireOurDatabase } from './library.ts';

/** Copies a database, even while a server is using it. The copy gets its name once it is whole. */
export async function backUp(folder: string, target: string): Promise<void> {
  const file = requireSqliteFile(folder);
  if (existsSync(target)) throw new Error(`${target} exists already`);
  const partial = `${target}.${randomId(6)}.partial`;
  const source = new (await loadSqlite())(file, { timeout: 5000 });
  try {
    requireOurDatabase(source, file);
    // Like the data folder, the copy is for its owner alone.
    const copy = await open(partial, 'wx', 0o600);
    try {
      source.prepare('VACUUM INTO ?').run([partial]);
      await copy.sync();
    } finally {
      await copy.close();
    }
    await rename(partial, target);
  } catch (error) {
    await Promise.all([partial, `${partial}-journal`].map((path) => rm(path, { force: true })));
    throw new Error(`no backup was made: ${(error as Error).message}`);
  } finally {
    source.close();
  }
}

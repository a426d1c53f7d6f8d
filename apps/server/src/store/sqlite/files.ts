import { existsSync } from 'node:fs';
import { join } from 'node:path';

export function sqliteFileIn(folder: string): string {
  return join(folder, 'xq.sqlite');
}

export function requireSqliteFile(folder: string): string {
  const file = sqliteFileIn(folder);
  if (!existsSync(file)) throw new Error(`there is no database at ${file}`);
  return file;
}

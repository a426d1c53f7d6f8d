import type Libsql from 'libsql';

export type Sqlite = typeof Libsql;
export type SqliteHandle = Libsql.Database;

/** What to tell someone on whose machine libsql's native part does not load. */
export function explainLoadFailure(error: Error, platform: string, arch: string): string {
  let remedy = 'Install xq again on this machine, with its optional dependencies';
  if (platform === 'win32') {
    remedy =
      arch === 'x64'
        ? 'Install the Microsoft Visual C++ Redistributable (https://aka.ms/vs/17/release/vc_redist.x64.exe)'
        : 'It has no build for this kind of Windows, so install the x64 version of Node.js, and then xq again';
  }
  const [reason] = error.message.split('\n');
  return `the SQLite library (libsql) does not load on ${platform} ${arch}: ${reason}. ${remedy}, or use PostgreSQL with --database-url`;
}

/** Loads libsql, which a server on PostgreSQL never needs. */
export async function loadSqlite(): Promise<Sqlite> {
  try {
    return (await import('libsql')).default;
  } catch (error) {
    throw new Error(explainLoadFailure(error as Error, process.platform, process.arch));
  }
}

/** Throws unless the file is one of ours. SQLite itself takes an empty file for a new database. */
export function requireOurDatabase(handle: SqliteHandle, file: string): void {
  try {
    handle.exec('SELECT 1 FROM schema_versions');
  } catch (error) {
    const { message } = error as Error;
    const problem = /no such table/.test(message)
      ? 'is empty, or is not an xq database'
      : `cannot be read (${message})`;
    throw new Error(`${file} ${problem}; restore a backup, or move it away to start afresh`);
  }
}

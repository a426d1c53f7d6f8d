import type { Database } from './database.ts';
import { migrate } from './migrations.ts';
import { SqliteDatabase } from './sqlite/database.ts';

async function openMigrated(name: string, open: () => Promise<Database>): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await open();
    await migrate(database);
    return database;
  } catch (error) {
    // The first failure is the one to report.
    await database?.close().catch(() => {});
    throw new Error(`cannot use ${name}: ${(error as Error).message}`);
  }
}

export function openSqlite(folder: string): Promise<Database> {
  return openMigrated(`the data folder ${folder}`, () => SqliteDatabase.open(folder));
}

export function openPostgres(url: string): Promise<Database> {
  return openMigrated(
    'the PostgreSQL database',
    async () => new (await import('./postgres.ts')).PostgresDatabase(url),
  );
}

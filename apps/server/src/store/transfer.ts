import { isDeepStrictEqual } from 'node:util';
import type { Database, Value } from './database.ts';
import { PostgresDatabase } from './postgres.ts';
import { TABLES } from './schema.ts';
import { requireSqliteFile, SqliteDatabase } from './sqlite.ts';

const PAGE_ROWS = 500;

type Row = Record<string, Value>;

function placeholders(rows: number, columns: number): string {
  return Array(rows)
    .fill(`(${Array(columns).fill('?').join(', ')})`)
    .join(', ');
}

async function copyTable(source: Database, run: Database['read'], table: string): Promise<number> {
  const key = TABLES[table];
  let copied = 0;
  for (let after = 0; ; ) {
    const sql = `SELECT rowid AS place, * FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ${PAGE_ROWS}`;
    const page = await source.read<Row>(sql, after);
    if (page.length === 0) return copied;
    after = Number(page[page.length - 1].place);
    const rows = page.map(({ place: _, ...row }) => row);
    const columns = Object.keys(rows[0]);
    const values = placeholders(rows.length, columns.length);
    await run(
      `INSERT INTO ${table} (${columns.join(', ')}) VALUES ${values}`,
      ...rows.flatMap(Object.values),
    );

    const keysOf = (row: Row): Value[] => key.map((column) => row[column]);
    const where = `(${key.join(', ')}) IN (${placeholders(rows.length, key.length)})`;
    const stored = await run<Row>(`SELECT * FROM ${table} WHERE ${where}`, ...rows.flatMap(keysOf));
    const copies = new Map(stored.map((row) => [keysOf(row).join(), row]));
    const changed = rows.find((row) => !isDeepStrictEqual(copies.get(keysOf(row).join()), row));
    if (changed)
      throw new Error(`the copy of ${table} ${keysOf(changed).join()} differs from the original`);
    copied += rows.length;
  }
}

/**
 * Copies a stopped server's SQLite database into an empty PostgreSQL one, all or nothing, and reads
 * every row back. Gives the number of rows of each table.
 */
export async function copyToPostgres(folder: string, url: string): Promise<Record<string, number>> {
  requireSqliteFile(folder);
  const source = new SqliteDatabase(folder);
  try {
    const target = await PostgresDatabase.open(url);
    return await target
      .within(async (run) => {
        await run(`LOCK TABLE ${Object.keys(TABLES).join(', ')}`);
        const held = await run('SELECT id FROM rooms UNION ALL SELECT id FROM games LIMIT 1');
        if (held.length > 0) throw new Error('the PostgreSQL database already has rooms or games');
        const counts: Record<string, number> = {};
        for (const table of Object.keys(TABLES)) {
          await run(`DELETE FROM ${table}`);
          counts[table] = await copyTable(source, run, table);
        }
        return counts;
      })
      .finally(() => target.close());
  } finally {
    await source.close();
  }
}

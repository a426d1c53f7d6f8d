import pg from 'pg';
import { type Database, type Statement, StorageError } from './database.ts';
import { CREATE_VERSIONS, migrationsFrom, READ_VERSION } from './schema.ts';

/** Any number will do, as long as all nodes use the same. */
const MIGRATION_LOCK = 0x7871;
const FOREIGN_KEY_VIOLATION = '23503';
const PATIENCE_MS = 5000;

/** A statement with a name is planned once for each connection, not each time it runs. */
const named = new Map<string, { name: string; text: string }>();

function queryOf([sql, ...values]: Statement): pg.QueryConfig {
  let query = named.get(sql);
  if (!query) {
    let count = 0;
    query = { name: `xq${named.size}`, text: sql.replace(/\?/g, () => `$${++count}`) };
    named.set(sql, query);
  }
  return { ...query, values };
}

/** A guard and one update as a single statement, which saves three round trips of four. */
function joined([guard, ...first]: Statement, [update, ...second]: Statement): Statement {
  const sql = `WITH guard AS (${guard} RETURNING 1) ${update} AND EXISTS (SELECT FROM guard)`;
  return [sql, ...first, ...second];
}

export class PostgresDatabase implements Database {
  private constructor(private readonly pool: pg.Pool) {}

  static async open(url: string): Promise<PostgresDatabase> {
    const types = new pg.TypeOverrides();
    // Times and counts are far below 2^53.
    types.setTypeParser(pg.types.builtins.INT8, Number);
    const pool = new pg.Pool({
      connectionString: url,
      connectionTimeoutMillis: PATIENCE_MS,
      query_timeout: PATIENCE_MS,
      idle_in_transaction_session_timeout: PATIENCE_MS,
      types,
    });
    // A broken connection fails its next query; unheard, its error would end the process.
    pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
    const database = new PostgresDatabase(pool);
    try {
      await database.transact(async (client) => {
        await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
        await client.query(CREATE_VERSIONS);
        const { rows } = await client.query(READ_VERSION);
        for (const sql of migrationsFrom(rows[0].version)) await client.query(sql);
      });
    } catch (error) {
      await pool.end();
      throw new StorageError(error);
    }
    return database;
  }

  async read<Row>(...statement: Statement): Promise<Row[]> {
    try {
      return (await this.pool.query(queryOf(statement))).rows;
    } catch (error) {
      throw new StorageError(error);
    }
  }

  async write([first, ...rest]: readonly Statement[]): Promise<boolean> {
    try {
      if (rest.length === 0) return Boolean((await this.pool.query(queryOf(first))).rowCount);
      if (rest.length === 1 && /^UPDATE .* WHERE id = \?$/s.test(rest[0][0])) {
        return Boolean((await this.pool.query(queryOf(joined(first, rest[0])))).rowCount);
      }
      return await this.transact(async (client) => {
        if (!(await client.query(queryOf(first))).rowCount) return false;
        for (const statement of rest) await client.query(queryOf(statement));
        return true;
      });
    } catch (error) {
      // Another node closed the room at the same moment.
      if ((error as pg.DatabaseError).code === FOREIGN_KEY_VIOLATION) return false;
      throw new StorageError(error);
    }
  }

  /** Runs `work` as one transaction, with a way to read and write inside it. */
  within<Result>(work: (run: Database['read']) => Promise<Result>): Promise<Result> {
    return this.transact((client) =>
      work(async (...statement) => (await client.query(queryOf(statement))).rows),
    );
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private async transact<Result>(
    work: (client: pg.PoolClient) => Promise<Result>,
  ): Promise<Result> {
    const client = await this.pool.connect();
    try {
      await client.query('BEGIN');
      const result = await work(client);
      await client.query('COMMIT');
      client.release();
      return result;
    } catch (error) {
      // Ending the connection rolls back, even where it no longer answers.
      client.release(true);
      throw error;
    }
  }
}

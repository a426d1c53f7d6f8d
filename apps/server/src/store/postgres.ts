// Nothing here depends on a session's state (no named statements, start-up parameters or session
// locks), so it works behind a pooler in transaction mode.
import {
  type Compilable,
  type CompiledQuery,
  PostgresIntrospector,
  PostgresQueryCompiler,
} from 'kysely';
import pg from 'pg';
import { createSql, type Database, type Sql, StorageError } from './database.ts';

/** Any number will do, as long as all nodes and releases use the same. */
const EXCLUSIVE_LOCK = 0x7871;
const TIMEOUT_MS = 5000;
/** The timeout frees a room's row if a node freezes in the middle of a transaction. */
const BEGIN = `BEGIN; SET LOCAL idle_in_transaction_session_timeout = ${TIMEOUT_MS}`;
/** SQLSTATE classes: bad data, a constraint, a deadlock, a limit, a trigger, damaged data. */
const QUERY_FAULTS = /^(22|23|40|54|P0|XX)/;

const DIALECT = {
  createQueryCompiler: () => new PostgresQueryCompiler(),
  createIntrospector: (sql: Sql) => new PostgresIntrospector(sql),
};

function storageError(error: unknown, isWrite: boolean): StorageError {
  const { message, code = '' } = error as NodeJS.ErrnoException;
  return new StorageError(message || code, QUERY_FAULTS.test(code) ? 'query' : 'database', isWrite);
}

function run(client: pg.Pool | pg.PoolClient, query: CompiledQuery): Promise<pg.QueryResult> {
  return client.query(query.sql, [...query.parameters]);
}

export class PostgresDatabase implements Database {
  readonly isShared: boolean = true;
  readonly sql: Sql;
  private readonly pool: pg.Pool;

  constructor(url: string) {
    const types = new pg.TypeOverrides();
    // Times and counts are far below 2^53.
    types.setTypeParser(pg.types.builtins.INT8, Number);
    this.pool = new pg.Pool({
      connectionString: url,
      connectionTimeoutMillis: TIMEOUT_MS,
      query_timeout: TIMEOUT_MS,
      types,
    });
    // A broken connection fails its next query. Without a listener, it would also end the process.
    this.pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
    this.sql = createSql(DIALECT, (query) =>
      run(this.pool, query).then(
        ({ rows }) => rows,
        (error: unknown) => Promise.reject(storageError(error, false)),
      ),
    );
  }

  async write(queries: readonly Compilable[]): Promise<boolean> {
    const [first, ...rest] = queries.map((query) => query.compile());
    try {
      if (rest.length === 0) return Boolean((await run(this.pool, first)).rowCount);
      return await this.transact(async (client) => {
        if (!(await run(client, first)).rowCount) return false;
        for (const query of rest) await run(client, query);
        return true;
      });
    } catch (error) {
      throw storageError(error, true);
    }
  }

  async exclusively<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    try {
      return await this.transact(async (client) => {
        await client.query('SELECT pg_advisory_xact_lock($1)', [EXCLUSIVE_LOCK]);
        return work(createSql(DIALECT, async (query) => (await run(client, query)).rows));
      });
    } catch (error) {
      throw storageError(error, true);
    }
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private async transact<Result>(
    work: (client: pg.PoolClient) => Promise<Result>,
  ): Promise<Result> {
    const client = await this.pool.connect();
    try {
      await client.query(BEGIN);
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

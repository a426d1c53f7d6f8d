import {
  type Compilable,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  DummyDriver,
  Kysely,
  type QueryResult,
} from 'kysely';
import type { Tables } from './tables.ts';

export type Sql = Kysely<Tables>;

/** SQLite or PostgreSQL. Every failure is a `StorageError`. */
export interface Database {
  /** Whether other nodes may be using it at the same time. */
  readonly isShared: boolean;
  /** Builds all queries, and runs those that only read. */
  readonly sql: Sql;
  /**
   * Runs queries as one transaction, and resolves once it is on disk. If the first changes no row,
   * the others are not run, and the answer is `false`.
   */
  write(queries: readonly Compilable[]): Promise<boolean>;
  /** A transaction for migrations and copies, which no other such transaction overlaps. */
  exclusively<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** A query failed. */
export class StorageError extends Error {
  constructor(
    message: string,
    /** `query`: a constraint or damaged data failed this one. `database`: all would have failed. */
    readonly scope: 'query' | 'database',
    readonly isWrite: boolean,
  ) {
    super(message);
  }
}

/**
 * Builds a query once, and afterwards only puts in its arguments. Building it for every move took
 * 15% of the time at the peak rate. `build` may only pass its arguments on as values.
 */
export function precompile<Values extends unknown[]>(
  build: (...values: Values) => Compilable,
): (...values: Values) => Compilable {
  const markers = Array.from({ length: build.length }, (_, index) => `argument ${index}`);
  const { sql, parameters, query, queryId } = build(...(markers as Values)).compile();
  const places = parameters.map((parameter) => markers.indexOf(parameter as string));
  if (places.includes(-1)) throw new Error(`Every value must be an argument: ${sql}`);
  return (...values) => ({
    compile: () => ({ sql, parameters: places.map((place) => values[place]), query, queryId }),
  });
}

/** A Kysely that writes a dialect's SQL, and hands each query to `run`. */
export function createSql(
  dialect: Pick<Dialect, 'createQueryCompiler' | 'createIntrospector'>,
  run: (query: CompiledQuery) => Promise<unknown[]>,
): Sql {
  const connection: DatabaseConnection = {
    executeQuery: async <Row>(query: CompiledQuery): Promise<QueryResult<Row>> => ({
      rows: (await run(query)) as Row[],
    }),
    streamQuery: () => {
      throw new Error('Queries cannot be streamed');
    },
  };
  const refuseTransaction = (): Promise<void> =>
    Promise.reject(new Error('Transactions go through Database.write'));
  return new Kysely({
    dialect: {
      createQueryCompiler: dialect.createQueryCompiler,
      createIntrospector: dialect.createIntrospector,
      createDriver: () =>
        Object.assign(new DummyDriver(), {
          acquireConnection: async () => connection,
          beginTransaction: refuseTransaction,
        }),
      // Migrations run inside `exclusively`. Kysely's own lock belongs to a session, which a
      // pooler such as PgBouncer does not keep from one transaction to the next.
      createAdapter: () => ({
        supportsCreateIfNotExists: true,
        supportsTransactionalDdl: false,
        supportsReturning: true,
        acquireMigrationLock: async () => {},
        releaseMigrationLock: async () => {},
      }),
    },
  });
}

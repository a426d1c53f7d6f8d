import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { useScratch } from '../../../test/scratch.ts';
import { start } from './client.ts';
import { useCluster } from './use-cluster.ts';

export const STORES = ['SQLite', 'PostgreSQL and Redis'];

/** Runs SQL beside the servers that were started with these flags. */
export async function query(flags, sql: string) {
  if (flags.data) {
    const database = new Sqlite(join(flags.data, 'xq.sqlite'), { timeout: 5000 });
    return database.prepare(sql).all([]);
  }
  const client = new pg.Client(flags.databaseUrl);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** Gives a test one process on SQLite, as both `a` and `b`, or two nodes on PostgreSQL and Redis. */
export function useStores() {
  const scratch = useScratch();
  const cluster = useCluster();
  return async (store: string, context, more = {}, options = {}) => {
    const isSqlite = store === 'SQLite';
    const flags = { ...(isSqlite ? { data: scratch() } : (await cluster(context)).flags), ...more };
    // Nodes that start together must migrate the schema once.
    const [a, b = a] = await Promise.all(
      (isSqlite ? [0] : [0, 1]).map(() => start(flags, options)),
    );
    return { a, b, flags };
  };
}

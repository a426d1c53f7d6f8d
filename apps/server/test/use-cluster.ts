import { findProgram, type Service, startPostgres, startRedis } from '@xq/launchers/services';
import pg from 'pg';
import { afterAll } from 'vitest';

/** Gives a test an empty database and a Redis, or skips it where their servers are not installed. */
export function useCluster() {
  let postgres: Service;
  let redis: Service;
  let databases = 0;
  afterAll(() => Promise.all([postgres?.remove(), redis?.remove()]));
  return async (context) => {
    if (!findProgram('initdb') || !findProgram('redis-server'))
      context.skip('PostgreSQL or Redis is not installed');
    postgres ??= await startPostgres();
    await redis?.remove();
    redis = await startRedis();
    const name = `test${databases++}`;
    const client = new pg.Client(postgres.url);
    await client.connect();
    await client.query(`CREATE DATABASE ${name}`);
    await client.end();
    return {
      postgres,
      redis,
      flags: { databaseUrl: postgres.url.replace(/postgres$/, name), redisUrl: redis.url },
    };
  };
}

// The nodes' heartbeats, and the periods in which no node could store anything.
import type { Compilable } from 'kysely';
import type { Database } from './database.ts';

export interface NodeRecord {
  id: string;
  seenAt: number;
  /** Whether it shut down in order. */
  isStopped: boolean;
}

export interface Outage {
  began: number;
  ended: number;
}

export class NodeStore {
  constructor(private readonly database: Database) {}

  async nodes(): Promise<NodeRecord[]> {
    const rows = await this.database.sql.selectFrom('nodes').selectAll().execute();
    return rows.map((row) => ({ id: row.id, seenAt: row.seen_at, isStopped: row.stopped !== 0 }));
  }

  /** Oldest first. */
  outages(): Promise<Outage[]> {
    return this.database.sql.selectFrom('outages').selectAll().orderBy('ended').execute();
  }

  /** Stores a heartbeat, and with it the outage that it ends. */
  async record({ id, seenAt, isStopped }: NodeRecord, outage?: Outage): Promise<void> {
    const { sql } = this.database;
    const columns = { seen_at: seenAt, stopped: Number(isStopped) };
    const queries: Compilable[] = [
      sql
        .insertInto('nodes')
        .values({ id, ...columns })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(columns)),
    ];
    if (outage)
      queries.push(
        sql
          .insertInto('outages')
          .values(outage)
          .onConflict((conflict) => conflict.doNothing()),
      );
    await this.database.write(queries);
  }

  /** Deletes old outages, and old nodes that no room names. */
  async deleteBefore(time: number): Promise<void> {
    const { sql } = this.database;
    await this.database.write([sql.deleteFrom('outages').where('ended', '<', time)]);
    await this.database.write([
      sql
        .deleteFrom('nodes')
        .where('seen_at', '<', time)
        .where(({ not, exists, selectFrom, ref }) => {
          const rooms = selectFrom('rooms')
            .select('rooms.id')
            .where((is) => is.or({ host_node: ref('nodes.id'), guest_node: ref('nodes.id') }));
          return not(exists(rooms));
        }),
    ]);
  }
}

// For PostgreSQL: many rooms' changes and snapshots in one statement. Each player who reconnects needs
// such a write, and a transaction for each would set how soon play resumes after a node has died.
import { sql, type Updateable } from 'kysely';
import { type Sql, StorageError } from './database.ts';
import type { Tables } from './tables.ts';

export interface ChangeWithSnapshot {
  id: string;
  version: number;
  data: string;
  /** The same columns for each room. */
  snapshot: Updateable<Tables['rooms']>;
}

/**
 * Gives the rooms that were written: not those that have moved on or are gone. If one write is
 * refused, nothing is written, and the answer is `undefined`.
 */
export async function writeWithSnapshots(
  db: Sql,
  writes: readonly ChangeWithSnapshot[],
): Promise<Set<string> | undefined> {
  const columns = sql.join(Object.keys(writes[0].snapshot).map((name) => sql.id(name)));
  // All nodes lock in the order of the ids, so they cannot deadlock.
  const statement = sql<{ id: string }>`
    with locked as (
      select given.* from rooms
      join json_to_recordset(${JSON.stringify(writes)})
        as given (id text, version integer, data text, snapshot json) on given.id = rooms.id
      where rooms.id = any(${writes.map(({ id }) => id)}) and pruned_version < given.version
      order by rooms.id for no key update of rooms
    ), added as (
      insert into changes (room_id, version, data) select id, version, data from locked
      on conflict do nothing returning room_id
    )
    update rooms
    set (${columns}) = (select ${columns} from json_populate_record(null::rooms, locked.snapshot))
    from locked join added on added.room_id = locked.id
    where rooms.id = locked.id returning rooms.id`;
  try {
    return new Set((await statement.execute(db)).rows.map(({ id }) => id));
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    if (error.scope === 'query') return undefined;
    throw new StorageError(error.message, error.scope, true);
  }
}

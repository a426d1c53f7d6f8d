// Open rooms. A room's state is its row's snapshot, with the later rows of `changes` applied.
import type { Room, TimeControl } from '@xq/protocol';
import type {
  Compilable,
  ExpressionBuilder,
  ExpressionOrFactory,
  SqlBool,
  Updateable,
} from 'kysely';
import { finishedGame, isPlaying } from '../room/games.ts';
import { applyChange, type Change, type Policy, type RoomState } from '../room/state.ts';
import { dueTime } from '../room/upkeep.ts';
import { type Database, precompile } from './database.ts';
import { insertGame } from './games.ts';
import { listingColumns } from './lobby.ts';
import { parseChange, parseRoomState } from './stored.ts';
import type { Tables } from './tables.ts';

/** So often a snapshot is taken, and the changes before the previous such snapshot are deleted. */
const PRUNING_INTERVAL = 256;
const IDS_PER_QUERY = 500;

function quickKeyOf(clock: TimeControl | null): string {
  return [clock?.baseMs, clock?.incrementMs, clock?.moveLimitMs, clock?.countdownMs].join();
}

function latestVersion(row: ExpressionBuilder<Tables, 'rooms'>) {
  return row
    .selectFrom('changes')
    .select(({ fn }) => fn.max<number | null>('version').as('version'))
    .whereRef('room_id', '=', 'rooms.id');
}

/** Inserts nothing if the room is gone, or if the version is taken or was taken and pruned. */
function insertChange(
  { sql, isShared }: Database,
  id: string,
  version: number,
  data: string,
): Compilable {
  const row = sql
    .selectFrom('rooms')
    .select(({ cast, val }) => [
      'id',
      cast(val(version), 'integer').as('version'),
      cast(val(data), 'text').as('data'),
    ])
    .where('id', '=', id)
    .where('pruned_version', '<', version);
  return (
    sql
      .insertInto('changes')
      .columns(['room_id', 'version', 'data'])
      // The lock keeps another node from pruning or closing the room meanwhile.
      .expression(isShared ? row.forNoKeyUpdate() : row)
      .onConflict((conflict) => conflict.doNothing())
  );
}

export class RoomStore {
  /** Open rooms on all nodes: the last `recount`, and those created here since. */
  count: number = 0;
  private readonly insertChange: (id: string, version: number, data: string) => Compilable;

  constructor(
    private readonly database: Database,
    private readonly policy: Policy,
  ) {
    this.insertChange = precompile((id, version, data) =>
      insertChange(database, id, version, data),
    );
  }

  /** `false` if its code, its host's token or its place in the quick match is taken. */
  async create(state: RoomState, openedFrom: string): Promise<boolean> {
    const { id, code } = state.room;
    const row = { id, code, opened_from: openedFrom, ...this.columnsOf(state) };
    const isCreated = await this.database.write([
      this.database.sql
        .insertInto('rooms')
        .values(row)
        .onConflict((conflict) => conflict.doNothing()),
    ]);
    if (isCreated) this.count++;
    return isCreated;
  }

  /** Stores the change that led to a state. `false` if the room has moved on, or is gone. */
  append(change: Change, after: RoomState): Promise<boolean> {
    const { sql } = this.database;
    const { room, version } = after;
    const queries = [this.insertChange(room.id, version, JSON.stringify(change))];
    const game = change.events.some(({ type }) => type === 'ended') && finishedGame(after);
    if (game) queries.push(insertGame(sql, game));
    if (room.closed) queries.push(sql.deleteFrom('rooms').where('id', '=', room.id));
    else if (version % PRUNING_INTERVAL === 0) {
      const pruned = version - PRUNING_INTERVAL;
      queries.push(
        this.snapshot(after, { pruned_version: pruned }),
        sql.deleteFrom('changes').where('room_id', '=', room.id).where('version', '<=', pruned),
      );
    } else if (change.secrets || !isPlaying(room)) queries.push(this.snapshot(after));
    return this.database.write(queries);
  }

  async load(id: string): Promise<RoomState | undefined> {
    const row = await this.database.sql
      .selectFrom('rooms')
      .select((room) => ['state', latestVersion(room).as('latest')])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row) return undefined;
    const snapshot = parseRoomState(row.state);
    if (snapshot.version >= (row.latest ?? 0)) return snapshot;
    const changes = await this.changesAfter(id, snapshot.version);
    if (changes === 'pruned') return this.load(id);
    return changes === 'closed' ? undefined : changes.reduce(applyChange, snapshot);
  }

  /** Its settings and players are current, but it may lack the latest moves. */
  async snapshotByCode(code: string): Promise<Room | undefined> {
    const row = await this.database.sql
      .selectFrom('rooms')
      .select('state')
      .where('code', '=', code)
      .executeTakeFirst();
    return row && parseRoomState(row.state).room;
  }

  async changesAfter(id: string, version: number): Promise<Change[] | 'closed' | 'pruned'> {
    const rows = await this.database.sql
      .selectFrom('rooms')
      .leftJoin('changes', (join) => join.onRef('room_id', '=', 'id').on('version', '>', version))
      .select(['data', 'pruned_version'])
      .where('id', '=', id)
      .orderBy('version')
      .execute();
    if (rows.length === 0) return 'closed';
    if (rows[0].pruned_version > version) return 'pruned';
    return rows.flatMap(({ data }) => (data === null ? [] : parseChange(data)));
  }

  /** The latest version of those of the rooms that still exist. */
  async versionsOf(ids: readonly string[]): Promise<Map<string, number>> {
    const versions = new Map<string, number>();
    for (let start = 0; start < ids.length; start += IDS_PER_QUERY) {
      const rows = await this.database.sql
        .selectFrom('rooms')
        .select((room) => ['id', latestVersion(room).as('version')])
        .where('id', 'in', ids.slice(start, start + IDS_PER_QUERY))
        .execute();
      for (const { id, version } of rows) versions.set(id, version ?? 0);
    }
    return versions;
  }

  async idByCode(code: string): Promise<string | undefined> {
    return (await this.idsWhere((is) => is('code', '=', code)))[0];
  }

  async idByToken(token: string): Promise<string | undefined> {
    return (await this.idsWhere((is) => is.or({ host_token: token, guest_token: token })))[0];
  }

  /** The room whose host waits for a quick match with this clock. */
  async idOfSeeker(clock: TimeControl | null): Promise<string | undefined> {
    return (await this.idsWhere((is) => is('quick_key', '=', quickKeyOf(clock))))[0];
  }

  /** Rooms that no player is connected to, and that need upkeep. */
  idsDue(now: number): Promise<string[]> {
    return this.idsWhere((is) => is('due_at', '<=', now));
  }

  idsHeldFrom(node: string): Promise<string[]> {
    return this.idsWhere((is) => is.or({ host_node: node, guest_node: node }));
  }

  async recount(): Promise<void> {
    const { count } = await this.database.sql
      .selectFrom('rooms')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    this.count = count;
  }

  private async idsWhere(
    condition: ExpressionOrFactory<Tables, 'rooms', SqlBool>,
  ): Promise<string[]> {
    const { sql } = this.database;
    const rows = await sql.selectFrom('rooms').select('id').where(condition).execute();
    return rows.map(({ id }) => id);
  }

  private snapshot(state: RoomState, more?: Updateable<Tables['rooms']>): Compilable {
    return this.database.sql
      .updateTable('rooms')
      .set({ ...this.columnsOf(state), ...more })
      .where('id', '=', state.room.id);
  }

  private columnsOf(state: RoomState) {
    const { room, tokens, holders } = state;
    const isSeeking = state.isQuick && !room.game && !room.players.guest;
    return {
      quick_key: isSeeking ? quickKeyOf(room.settings.clock) : null,
      host_token: tokens.host,
      guest_token: tokens.guest,
      host_node: holders.host?.node ?? null,
      guest_node: holders.guest?.node ?? null,
      // A node with a player's connection has a timer for the room instead.
      due_at: holders.host || holders.guest ? null : Math.ceil(dueTime(state, this.policy)),
      ...listingColumns(state),
      state: JSON.stringify(state),
    };
  }
}

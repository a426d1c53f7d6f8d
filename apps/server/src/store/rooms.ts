// Writes open rooms, and finds them. A change is a row of its own; now and then a snapshot goes with it.
import type { Room, TimeControl } from '@xq/protocol';
import type { Compilable, ExpressionOrFactory, SqlBool, Updateable } from 'kysely';
import { batched } from '../batched.ts';
import { finishedGame, isPlaying } from '../room/games.ts';
import type { Change, Policy, RoomState } from '../room/state.ts';
import { dueTime } from '../room/upkeep.ts';
import { type Database, precompile } from './database.ts';
import { insertGame } from './games.ts';
import { listingColumns } from './lobby.ts';
import { type ChangeWithSnapshot, writeWithSnapshots } from './snapshot-batch.ts';
import { parseRoomState } from './stored.ts';
import type { Tables } from './tables.ts';

/** So often a snapshot is taken, and the changes before the previous such snapshot are deleted. */
const PRUNING_INTERVAL = 256;

function quickKeyOf(clock: TimeControl | null): string {
  return [clock?.baseMs, clock?.incrementMs, clock?.moveLimitMs, clock?.countdownMs].join();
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
  private readonly writeInBatch: (write: ChangeWithSnapshot) => Promise<Set<string> | undefined> =
    batched((writes) => writeWithSnapshots(this.database.sql, writes));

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
  async append(change: Change, after: RoomState): Promise<boolean> {
    const { sql, isShared } = this.database;
    const { room, version } = after;
    const data = JSON.stringify(change);
    const game = change.events.some(({ type }) => type === 'ended') && finishedGame(after);
    const queries = [
      this.insertChange(room.id, version, data),
      ...(game ? [insertGame(sql, game)] : []),
    ];
    if (room.closed) queries.push(sql.deleteFrom('rooms').where('id', '=', room.id));
    else if (version % PRUNING_INTERVAL === 0) {
      const pruned = version - PRUNING_INTERVAL;
      queries.push(
        this.snapshot(after, { pruned_version: pruned }),
        sql.deleteFrom('changes').where('room_id', '=', room.id).where('version', '<=', pruned),
      );
    } else if (change.secrets || !isPlaying(room)) {
      if (isShared && !game) {
        const write = { id: room.id, version, data, snapshot: this.columnsOf(after) };
        const written = await this.writeInBatch(write);
        if (written) return written.has(room.id);
      }
      queries.push(this.snapshot(after));
    }
    return this.database.write(queries);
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

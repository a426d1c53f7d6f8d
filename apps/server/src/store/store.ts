// Rooms and games in SQL. A room's row is a snapshot with what it is looked up by; its later
// changes follow in `changes`, whose key lets only one node add each.
import type { FinishedGame, LobbyRoom, TimeControl } from '@xq/protocol';
import { finishedGame, isPlaying, namesOf } from '../room/games.ts';
import { applyChange, type Change, type Policy, type RoomState } from '../room/state.ts';
import { dueTime } from '../room/upkeep.ts';
import type { Database, Statement, Value } from './database.ts';

const LOBBY_ROOMS = 200;
const CHANGES_PER_SNAPSHOT = 256;
const IDS_PER_QUERY = 500;
/** Puts rooms that wait above those that play, whenever they were opened. */
const WAITING_FIRST = 2 ** 48;

const COLUMNS = [
  ...['quick_key', 'host_token', 'guest_token', 'host_node', 'guest_node'],
  ...['due_at', 'listing', 'listing_order', 'state'],
];
const INSERT_ROOM = `INSERT INTO rooms (${COLUMNS.join(', ')}, id, code)
  VALUES (${'?, '.repeat(COLUMNS.length)}?, ?) ON CONFLICT DO NOTHING`;
const UPDATE_ROOM = `UPDATE rooms SET ${COLUMNS.map((name) => `${name} = ?`).join(', ')} WHERE id = ?`;
const INSERT_CHANGE = `INSERT INTO changes (room_id, version, data)
  SELECT id, CAST(? AS INTEGER), CAST(? AS TEXT) FROM rooms WHERE id = ? ON CONFLICT DO NOTHING`;

export function quickKeyOf(clock: TimeControl | null): string {
  return [clock?.baseMs, clock?.incrementMs, clock?.moveLimitMs, clock?.countdownMs].join();
}

function listingOf({ room, createdAt }: RoomState): LobbyRoom | undefined {
  const { code, settings, players } = room;
  const isWaiting = !players.guest && players.host.status === 'online';
  if (!settings.listed || !(isWaiting || isPlaying(room))) return undefined;
  return { code, status: isWaiting ? 'waiting' : 'playing', ...namesOf(room), settings, createdAt };
}

/** Pads a list to one of a few lengths, so that there are few different statements to prepare. */
function inList(values: readonly string[]): [sql: string, values: string[]] {
  const length = 2 ** Math.ceil(Math.log2(values.length));
  const padded = Array.from({ length }, (_, index) => values[index] ?? values[0]);
  return [`(${padded.map(() => '?').join(', ')})`, padded];
}

export class Store {
  constructor(
    private readonly database: Database,
    private readonly policy: Policy,
  ) {}

  /** `false` if its code, its host's token or its place in the quick match is taken. */
  create(state: RoomState): Promise<boolean> {
    return this.database.write([
      [INSERT_ROOM, ...this.rowOf(state), state.room.id, state.room.code],
    ]);
  }

  /** Stores the change that led to a state. `false` if the room has moved on, or is gone. */
  append(change: Change, after: RoomState): Promise<boolean> {
    const { room, version } = after;
    const statements: Statement[] = [[INSERT_CHANGE, version, JSON.stringify(change), room.id]];
    const game =
      change.events.some(({ type }) => type === 'ended') && finishedGame(room, change.at);
    if (game)
      statements.push([
        'INSERT INTO games VALUES (?, ?, ?)',
        game.id,
        game.endedAt,
        JSON.stringify(game),
      ]);
    if (room.closed) statements.push(['DELETE FROM rooms WHERE id = ?', room.id]);
    else if (change.secrets || !isPlaying(room) || version % CHANGES_PER_SNAPSHOT === 0) {
      statements.push([UPDATE_ROOM, ...this.rowOf(after), room.id]);
    }
    return this.database.write(statements);
  }

  async load(id: string): Promise<RoomState | undefined> {
    const [row] = await this.database.read<{ state: string }>(
      'SELECT state FROM rooms WHERE id = ?',
      id,
    );
    const snapshot = row && (JSON.parse(row.state) as RoomState);
    return (
      snapshot && (await this.changesAfter(id, snapshot.version))?.reduce(applyChange, snapshot)
    );
  }

  /** `undefined` if the room is gone. */
  async changesAfter(id: string, version: number): Promise<Change[] | undefined> {
    const rows = await this.database.read<{ data: string | null }>(
      `SELECT data FROM rooms LEFT JOIN changes ON room_id = id AND version > ? WHERE id = ? ORDER BY version`,
      version,
      id,
    );
    return rows.length === 0
      ? undefined
      : rows.flatMap(({ data }) => (data ? JSON.parse(data) : []));
  }

  /** The latest version of those of the rooms that still exist. */
  async versionsOf(ids: readonly string[]): Promise<Map<string, number>> {
    const versions = new Map<string, number>();
    for (let start = 0; start < ids.length; start += IDS_PER_QUERY) {
      const [list, values] = inList(ids.slice(start, start + IDS_PER_QUERY));
      const rows = await this.database.read<{ id: string; version: number | null }>(
        `SELECT id, (SELECT MAX(version) FROM changes WHERE room_id = id) AS version FROM rooms WHERE id IN ${list}`,
        ...values,
      );
      for (const { id, version } of rows) versions.set(id, version ?? 0);
    }
    return versions;
  }

  async idByCode(code: string): Promise<string | undefined> {
    return (await this.idsWhere('code = ?', code))[0];
  }

  async idByToken(token: string): Promise<string | undefined> {
    return (await this.idsWhere('host_token = ? OR guest_token = ?', token, token))[0];
  }

  async idByQuickKey(key: string): Promise<string | undefined> {
    return (await this.idsWhere('quick_key = ?', key))[0];
  }

  /** Rooms that nobody is connected to, and that have something due. */
  idsDue(now: number): Promise<string[]> {
    return this.idsWhere('due_at <= ?', now);
  }

  idsHeldFrom(node: string): Promise<string[]> {
    return this.idsWhere('host_node = ? OR guest_node = ?', node, node);
  }

  async countRooms(): Promise<number> {
    return (await this.database.read<{ count: number }>('SELECT COUNT(*) AS count FROM rooms'))[0]
      .count;
  }

  async lobby(): Promise<LobbyRoom[]> {
    const rows = await this.database.read<{ listing: string }>(
      `SELECT listing FROM rooms WHERE listing_order > 0 ORDER BY listing_order DESC LIMIT ${LOBBY_ROOMS}`,
    );
    return rows.map(({ listing }) => JSON.parse(listing));
  }

  /** Newest first. */
  async games(ids: readonly string[]): Promise<FinishedGame[]> {
    if (ids.length === 0) return [];
    const [list, values] = inList(ids);
    const sql = `SELECT data FROM games WHERE id IN ${list} ORDER BY ended_at DESC`;
    return (await this.database.read<{ data: string }>(sql, ...values)).map(({ data }) =>
      JSON.parse(data),
    );
  }

  private async idsWhere(condition: string, ...values: Value[]): Promise<string[]> {
    const rows = await this.database.read<{ id: string }>(
      `SELECT id FROM rooms WHERE ${condition}`,
      ...values,
    );
    return rows.map(({ id }) => id);
  }

  private rowOf(state: RoomState): Value[] {
    const { room, tokens, holders } = state;
    const listing = listingOf(state);
    const isSeeking = state.isQuick && !room.game && !room.players.guest;
    return [
      isSeeking ? quickKeyOf(room.settings.clock) : null,
      tokens.host,
      tokens.guest,
      holders.host?.node ?? null,
      holders.guest?.node ?? null,
      // A node with a player's connection keeps the room's time itself.
      holders.host || holders.guest ? null : Math.ceil(dueTime(state, this.policy)),
      listing ? JSON.stringify(listing) : null,
      listing ? state.createdAt + (listing.status === 'waiting' ? WAITING_FIRST : 0) : null,
      JSON.stringify(state),
    ];
  }
}

// The list of public rooms, shared fairly between the addresses that opened them.
import type { LobbyRoom } from '@xq/protocol';
import { isPlaying, namesOf } from '../room/games.ts';
import type { RoomState } from '../room/state.ts';
import type { Sql } from './database.ts';
import { parseListing } from './stored.ts';
import type { Tables } from './tables.ts';

const MAX_ROWS = 200;
/** Only so many rooms are ranked, which bounds the query. One address cannot hold them all open. */
const MAX_CANDIDATES = 2000;
/** Added to a waiting room's `listing_order`, which puts it above all that are playing. */
const WAITING_FIRST = 2 ** 48;
/** A list this long is costly to make and has many readers, so it is reused for a moment. */
const REUSED_FROM_ROWS = 100;
const REUSE_MS = 1000;

export function listingColumns({
  room,
  createdAt,
}: RoomState): Pick<Tables['rooms'], 'listing' | 'listing_order'> {
  const { code, settings, players } = room;
  const isWaiting = !players.guest && players.host.status === 'online';
  if (!settings.listed || !(isWaiting || isPlaying(room)))
    return { listing: null, listing_order: null };
  const status = isWaiting ? 'waiting' : 'playing';
  const listing: LobbyRoom = { code, status, ...namesOf(room), settings, createdAt };
  return {
    listing: JSON.stringify(listing),
    listing_order: createdAt + (isWaiting ? WAITING_FIRST : 0),
  };
}

export class Lobby {
  private recent: { rooms: LobbyRoom[]; at: number } | undefined;

  constructor(
    private readonly sql: Sql,
    private readonly rowsPerAddress: number,
    private readonly now: () => number,
  ) {}

  /** Waiting rooms first. Within each kind, every address's newest comes before anyone's second. */
  async list(): Promise<LobbyRoom[]> {
    const { recent } = this;
    const at = this.now();
    if (recent && recent.rooms.length >= REUSED_FROM_ROWS && at - recent.at < REUSE_MS)
      return recent.rooms;
    // Others reuse the old list while the new one is being read.
    if (recent) recent.at = at;
    const rooms = (await this.read()).map(({ listing }) => parseListing(listing));
    this.recent = { rooms, at };
    return rooms;
  }

  private read(): Promise<{ listing: string }[]> {
    return this.sql
      .with('newest', (sql) =>
        sql
          .selectFrom('rooms')
          .select(({ fn }) => [
            'id',
            'listing_order',
            fn.coalesce('opened_from', 'id').as('opener'),
          ])
          .where('listing_order', '>', 0)
          .orderBy('listing_order', 'desc')
          .limit(MAX_CANDIDATES),
      )
      .with('ranked', (sql) =>
        sql.selectFrom('newest').select(({ fn }) => [
          'id',
          fn
            .agg<number>('row_number')
            .over((window) => window.partitionBy('opener').orderBy('listing_order', 'desc'))
            .as('place'),
        ]),
      )
      .selectFrom('ranked')
      .innerJoin('rooms', 'rooms.id', 'ranked.id')
      .select('listing')
      .where('place', '<=', this.rowsPerAddress)
      .orderBy((row) => row('listing_order', '>=', WAITING_FIRST), 'desc')
      .orderBy('place')
      .orderBy('listing_order', 'desc')
      .limit(MAX_ROWS)
      .$narrowType<{ listing: string }>()
      .execute();
  }
}

// Finished games.
import type { FinishedGame } from '@xq/protocol';
import type { Compilable } from 'kysely';
import type { Sql } from './database.ts';
import { parseGame } from './stored.ts';

/** For the transaction that stores the game's end. */
export function insertGame(sql: Sql, game: FinishedGame): Compilable {
  const row = { id: game.id, ended_at: game.endedAt, data: JSON.stringify(game) };
  return sql.insertInto('games').values(row);
}

export class GameStore {
  constructor(private readonly sql: Sql) {}

  /** Newest first. */
  async byIds(ids: readonly string[]): Promise<FinishedGame[]> {
    if (ids.length === 0) return [];
    const rows = await this.sql
      .selectFrom('games')
      .select('data')
      .where('id', 'in', ids)
      .orderBy('ended_at', 'desc')
      .execute();
    return rows.map(({ data }) => parseGame(data));
  }
}

import { makeRecord, resultOf } from '@xq/notation/tree';
import type { FinishedGame } from '@xq/protocol';
import type { Side } from '@xq/rules';
import type { LibraryEntry } from './entry.ts';
import { dateTag, library, saveEntry } from './library.ts';

type OnlineGame = Omit<FinishedGame, 'clock' | 'handicap'>;

export function libraryIdOf(gameId: string): string {
  return `online-${gameId}`;
}

export function gameIdOf(libraryId: string): string {
  return libraryId.slice(libraryIdOf('').length);
}

export function entryOfOnlineGame(game: OnlineGame): LibraryEntry {
  const { id, red, black, fen, moves, result, rules, startedAt, endedAt } = game;
  const tags = { Date: dateTag(startedAt), Red: red, Black: black };
  const record = makeRecord({ fen, tags, moves, result: resultOf(result) });
  return {
    id: libraryIdOf(id),
    kind: 'online',
    savedAt: endedAt,
    record,
    rules,
    reason: result.reason,
    limit: result.limit,
  };
}

/** Saves a game that the user played, unless it is there already or they have deleted it. */
export async function saveOnlineGame(game: OnlineGame, side: Side): Promise<void> {
  await library.ready;
  const id = libraryIdOf(game.id);
  if (library.get(id)?.side || library.wasDeleted(id)) return;
  await saveEntry({ ...entryOfOnlineGame(game), side });
}

import { resultOf } from '@xq/notation/tree';
import type { FinishedGame } from '@xq/protocol';
import type { Side } from '@xq/rules';
import { dateTag, library } from './library.ts';

export function libraryIdOf(gameId: string): string {
  return `online-${gameId}`;
}

export function shelveOnlineGame(
  game: Omit<FinishedGame, 'clock' | 'handicap'>,
  side?: Side,
): void {
  const { id, red, black, fen, moves, result, rules, startedAt, endedAt } = game;
  const known = library.get(libraryIdOf(id));
  if (known && (known.side || !side)) return;
  const tags = { Date: dateTag(startedAt), Red: red, Black: black };
  const record = { fen, tags, moves: moves.map((move) => ({ move })), result: resultOf(result) };
  library.put({
    id: libraryIdOf(id),
    kind: 'online',
    savedAt: endedAt,
    record,
    rules,
    reason: result.reason,
    side,
  });
}

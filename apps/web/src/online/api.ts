import type { FinishedGame } from '@xq/protocol';
import type { Side } from '@xq/rules';
import { resultOf } from '../game/game-end.ts';
import { dateTag, library } from '../library/library.ts';

/** `undefined` where there is no such thing, or no xq server behind the page. Throws if it is down. */
export async function fetchJson<Body>(path: string): Promise<Body | undefined> {
  if (location.protocol === 'file:') return undefined;
  const response = await fetch(`api/${path}`);
  if (response.status >= 500 || response.status === 429)
    throw new Error(`The server answered ${response.status}`);
  return response.ok && response.headers.get('content-type')?.includes('json')
    ? response.json()
    : undefined;
}

export function openSocket(): WebSocket {
  return new WebSocket(new URL('ws', location.href.split('#')[0]).href.replace(/^http/, 'ws'));
}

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

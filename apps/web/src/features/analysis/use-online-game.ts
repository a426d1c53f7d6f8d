import type { FinishedGame } from '@xq/protocol';
import { useEffect, useState } from 'preact/hooks';
import { fetchJson } from '../../base/server.ts';
import type { LibraryEntry } from '../../game/library/entry.ts';
import { library } from '../../game/library/library.ts';
import { entryOfOnlineGame, libraryIdOf } from '../../game/library/online-games.ts';

type Answer = LibraryEntry | 'noGame' | 'unreachable';

/** A finished online game as it was played. Looking at it does not add it to the library. */
export function useOnlineGame(id: string): Answer | 'loading' {
  const [fetched, setFetched] = useState<{ id: string; answer: Answer }>();
  const kept = library.get(libraryIdOf(id));
  useEffect(() => {
    if (kept) return;
    void fetchJson<FinishedGame>(`games/${encodeURIComponent(id)}`)
      .then((game): Answer => (game?.id === id ? entryOfOnlineGame(game) : 'noGame'))
      .catch((): Answer => 'unreachable')
      .then((answer) => setFetched({ id, answer }));
  }, [id, kept === undefined]);
  return kept ?? (fetched?.id === id ? fetched.answer : 'loading');
}

import type { SearchResult } from '@xq/engine/client';
import type { Game } from '@xq/rules';
import { useEffect, useState } from 'preact/hooks';
import { pageVisible } from '../../base/activity.ts';
import { toast } from '../../base/ui/toast.tsx';
import { engine } from '../../game/engine/engine.ts';

/** The search of one position stops after this long, to spare the battery. */
const LONGEST_MS = 120_000;

/** The engine's latest lines for a game's position. With no lines wanted, it does not search. */
export function useLines(game: Game, lines: number): SearchResult | undefined {
  const [found, setFound] = useState<{ game: Game; result: SearchResult }>();
  const multiPv = pageVisible.value ? lines : 0;
  useEffect(() => {
    if (multiPv === 0) return undefined;
    const stop = new AbortController();
    const show = (result: SearchResult): void =>
      void (stop.signal.aborted || setFound({ game, result }));
    const request = {
      fen: game.startFen,
      moves: game.history(),
      rules: game.rules,
      multiPv,
      timeMs: LONGEST_MS,
    };
    engine
      .think(request, { signal: stop.signal, onProgress: show, background: true })
      .then(show, (error) => stop.signal.aborted || toast(String(error)));
    return () => stop.abort();
  }, [game, multiPv]);
  return lines > 0 && found?.game === game ? found.result : undefined;
}

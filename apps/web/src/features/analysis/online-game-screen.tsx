import type { FinishedGame } from '@xq/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { common } from '../../base/i18n/common.ts';
import { route } from '../../base/router.ts';
import { fetchJson } from '../../base/server.ts';
import { Notice } from '../../base/ui/page.tsx';
import { library } from '../../game/library/library.ts';
import { libraryIdOf, shelveOnlineGame } from '../../game/library/online-games.ts';
import { StudyOf } from './analysis-screen.tsx';
import { t } from './messages.ts';

/** The permanent address of a finished online game: it opens in the analysis room. */
export function OnlineGameScreen(): VNode {
  const id = route.value.path[1] ?? '';
  const [problem, setProblem] = useState<'noGame' | 'unreachable'>();
  const isKept = library.get(libraryIdOf(id)) !== undefined;
  useEffect(() => {
    setProblem(undefined);
    if (isKept) return;
    fetchJson<FinishedGame>(`games/${encodeURIComponent(id)}`).then(
      (game) => (game?.id === id ? shelveOnlineGame(game) : setProblem('noGame')),
      () => setProblem('unreachable'),
    );
  }, [id]);
  if (isKept) return <StudyOf query={new URLSearchParams({ game: libraryIdOf(id) })} />;
  return <Notice title={problem === 'noGame' ? t(problem) : common(problem ?? 'loading')} />;
}

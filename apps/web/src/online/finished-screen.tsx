import type { FinishedGame } from '@xq/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { StudyOf } from '../analysis/analysis-screen.tsx';
import { common } from '../i18n/common.ts';
import { library } from '../library/library.ts';
import { route } from '../shell/router.ts';
import { Notice } from '../ui/page.tsx';
import { fetchJson, libraryIdOf, shelveOnlineGame } from './api.ts';
import { t } from './messages.ts';

/** The permanent address of a finished online game: it opens in the analysis room. */
export function FinishedScreen(): VNode {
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
  return <Notice title={problem ? t(problem) : common('loading')} />;
}

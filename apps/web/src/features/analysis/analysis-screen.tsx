import type { GameRecord } from '@xq/notation';
import type { Side } from '@xq/rules';
import type { VNode } from 'preact';
import { common } from '../../base/i18n/common.ts';
import { link, navigate, route } from '../../base/router.ts';
import { Button } from '../../base/ui/button.tsx';
import { Notice } from '../../base/ui/page.tsx';
import { liveGameCode } from '../../game/live-games.ts';
import { ImportDialog, isImporting, reportProblems, useDropAndPaste } from './import-dialog.tsx';
import { t } from './messages.ts';
import { keep, sourceOf } from './sources.ts';
import { Study } from './study.ts';
import { StudyView } from './study-view.tsx';

interface Opened {
  /** The addresses that lead to it: the one that it came from, and its own once it is saved. */
  queries: string[];
  id: string;
  study: Study;
  side?: Side;
}

/** Kept, so that its cursor and its undo outlast a look at another screen. */
let opened: Opened | undefined;

function open(query: URLSearchParams): Opened {
  if (opened?.queries.includes(String(query))) return opened;
  const source = sourceOf(query);
  const own = new URLSearchParams({ game: source.id });
  const queries = [String(query), String(own)];
  const save = (record: GameRecord): void => {
    keep(source, record);
    // From the first change on, a reload must bring back the work, not what it started from.
    if (route.peek().path[0] === 'analysis' && !route.peek().query.has('game')) {
      navigate(link('analysis', { game: source.id }), { replace: true });
      addEventListener('hashchange', () => queries.fill(String(own)), { once: true });
    }
  };
  const study = new Study(source.record, source.rules, save);
  opened = { queries, id: source.id, study, side: source.side };
  queueMicrotask(() => source.problems.length > 0 && reportProblems(source.problems));
  return opened;
}

function viewOf(query: URLSearchParams): VNode {
  try {
    const { id, study, side } = open(query);
    return <StudyView key={id} study={study} side={side} />;
  } catch (error) {
    return (
      <Notice title={t('unreadable')}>
        <p class="problem">{(error as Error).message}</p>
        <Button href={link('analysis')}>{t('blank')}</Button>
      </Notice>
    );
  }
}

export function StudyOf({ query }: { query: URLSearchParams }): VNode {
  const code = liveGameCode();
  useDropAndPaste();
  if (code) {
    return (
      <Notice title={common('notWhilePlaying')}>
        <Button variant="primary" href={link(`room/${code}`)}>
          {common('backToGame')}
        </Button>
      </Notice>
    );
  }
  return (
    <>
      {viewOf(query)}
      {isImporting.value && <ImportDialog />}
    </>
  );
}

export function AnalysisScreen(): VNode {
  return <StudyOf query={route.value.query} />;
}

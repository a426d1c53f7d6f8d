import { signal } from '@preact/signals';
import type { Problem } from '@xq/notation';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { navigate } from '../../base/router.ts';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { FileButton } from '../../base/ui/file-button.tsx';
import { toast } from '../../base/ui/toast.tsx';
import { GameList } from '../../game/library/game-list.tsx';
import { Importer, type ReadableGame } from './importer.ts';
import { t } from './messages.ts';
import { EMPTY_BOARD, importGame } from './sources.ts';

const SHOWN_PROBLEMS = 3;

const importer = new Importer();
export const isImporting = signal(false);

function close(): void {
  isImporting.value = false;
}

function summaryOf(problems: readonly Problem[]): string {
  const worstFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const more = problems.length > SHOWN_PROBLEMS ? ` (+${problems.length - SHOWN_PROBLEMS})` : '';
  return (
    worstFirst
      .slice(0, SHOWN_PROBLEMS)
      .map(({ message }) => message)
      .join('; ') + more
  );
}

let dismissProblems: (() => void) | undefined;

export function reportProblems(problems: readonly Problem[]): void {
  dismissProblems?.();
  if (problems.length > 0)
    dismissProblems = toast(`${t('partlyRead')} ${summaryOf(problems)}`, { sticky: true });
}

function open({ record, problems }: ReadableGame): void {
  close();
  navigate(importGame(record));
  reportProblems(problems);
}

async function take(source: string | Blob): Promise<void> {
  isImporting.value = true;
  const read = await importer.read(source);
  if (read?.games.length === 1 && !read.failure)
    open({ ...read.games[0], problems: [...read.problems] });
}

/** Takes a file that is dropped anywhere, and text that is pasted outside a field. */
export function useDropAndPaste(): void {
  useEffect(() => {
    const listening = new AbortController();
    const receive = (event: Event, data: DataTransfer | null): void => {
      const isInField = event.target instanceof Element && event.target.closest('input, textarea');
      const source = data?.files[0] ?? (isInField ? '' : data?.getData('text/plain'));
      if (!source) return;
      event.preventDefault();
      void take(source);
    };
    addEventListener('dragover', (event) => event.preventDefault(), listening);
    addEventListener('drop', (event) => receive(event, event.dataTransfer), listening);
    addEventListener('paste', (event) => receive(event, event.clipboardData), listening);
    return () => listening.abort();
  }, []);
}

export function ImportDialog(): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const { games = [], problems = [], failure, isDone = true } = importer.latest.value ?? {};
  const trouble = [failure, summaryOf(problems)].filter(Boolean).join('; ');
  return (
    <Dialog title={t('open')} onClose={close}>
      <textarea ref={field} rows={3} aria-label={t('paste')} placeholder={t('paste')} />
      <div class="row">
        <Button variant="primary" onClick={() => take(field.current?.value ?? '')}>
          {t('open')}
        </Button>
        <FileButton label={t('pickFile')} onPick={take} />
        <Button href={EMPTY_BOARD} onClick={close}>
          {t('blank')}
        </Button>
      </div>
      <p class="soft" role="status">
        {isDone
          ? games.length > 1
            ? t('games', { count: games.length })
            : t('formats')
          : t('reading', { count: games.length })}
      </p>
      {trouble && (
        <p class="problem" role="alert">
          {t(games.length > 0 ? 'partlyRead' : 'unreadable')} {trouble}
        </p>
      )}
      {(games.length > 1 || (games.length > 0 && failure)) && (
        <GameList items={games} onOpen={open} />
      )}
    </Dialog>
  );
}

import type { VNode } from 'preact';
import { common } from '../../base/i18n/common.ts';
import { link, navigate } from '../../base/router.ts';
import { IconButton } from '../../base/ui/button.tsx';
import { Card, Page } from '../../base/ui/page.tsx';
import { toast } from '../../base/ui/toast.tsx';
import { reasonText } from '../../game/end-wording.ts';
import { GameList } from '../../game/library/game-list.tsx';
import { type LibraryEntry, library } from '../../game/library/library.ts';
import { t } from './messages.ts';

function remove(entry: LibraryEntry): void {
  library.remove(entry.id);
  toast(t('deleted'), { action: { label: t('restore'), run: () => library.put(entry) } });
}

function noteOf({ kind, reason }: LibraryEntry): string {
  const origin = kind === 'study' ? t('study') : kind === 'online' && common('online');
  return [origin, reason && reasonText(reason)].filter(Boolean).join(' · ');
}

export function GamesScreen(): VNode {
  const entries = library.list();
  return (
    <Page title={common('library')}>
      <Card>
        {entries.length === 0 ? (
          <p class="soft">{t('empty')}</p>
        ) : (
          <GameList
            items={entries}
            noteOf={noteOf}
            onOpen={({ id }) => navigate(link('analysis', { game: id }))}
            actionsOf={(entry) => (
              <IconButton icon="trash" label={common('delete')} onClick={() => remove(entry)} />
            )}
          />
        )}
      </Card>
    </Page>
  );
}

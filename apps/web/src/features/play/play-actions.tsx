import type { VNode } from 'preact';
import { common } from '../../base/i18n/common.ts';
import { ActionButton } from '../../base/ui/button.tsx';
import { ask } from '../../base/ui/dialog.tsx';
import { toast } from '../../base/ui/toast.tsx';
import { useKeys } from '../../base/ui/use-keys.ts';
import { liveGameCode } from '../../game/live-games.ts';
import { t as words } from '../../game/messages.ts';
import { flip, session } from './current-game.ts';
import { t } from './messages.ts';

async function resign(): Promise<void> {
  const { match } = session.snapshot.peek();
  const side = match.resigner();
  const text = match.setup.mode === 'local' ? common(side) : undefined;
  const applies = (): boolean => {
    const now = session.snapshot.value;
    return now.match.id === match.id && !now.end && now.match.resigner() === side;
  };
  if (await ask({ title: words('resignTitle'), text, confirm: common('resign'), applies }))
    session.resign(side);
}

function hint(): void {
  if (liveGameCode()) toast(common('notWhilePlaying'));
  else void session.askForHint();
}

export function PlayActions({
  onNewGame,
  onResult,
}: Record<'onNewGame' | 'onResult', () => void>): VNode {
  const { match, end } = session.snapshot.value;
  const isWatching = match.setup.mode === 'watch';
  const paused = session.paused.value;
  const undo = (): void => session.undo();
  const redo = (): void => session.redo();
  useKeys({ n: onNewGame, u: undo, r: redo, h: hint, f: flip });
  return (
    <>
      <ActionButton icon="plus" label={t('newGame')} onClick={onNewGame} />
      <ActionButton icon="undo" label={t('undo')} disabled={!match.canUndo()} onClick={undo} />
      <ActionButton icon="redo" label={t('redo')} disabled={!match.canRedo()} onClick={redo} />
      {isWatching ? (
        <ActionButton
          icon={paused ? 'start' : 'pause'}
          label={t(paused ? 'resume' : 'pause')}
          disabled={end !== undefined}
          onClick={() => session.setPaused(!paused)}
        />
      ) : (
        <ActionButton icon="hint" label={t('hint')} disabled={!session.canMove()} onClick={hint} />
      )}
      <ActionButton icon="flip" label={common('flip')} onClick={flip} />
      {end ? (
        <ActionButton icon="flag" label={t('result')} onClick={onResult} />
      ) : (
        <ActionButton icon="flag" label={common('resign')} disabled={isWatching} onClick={resign} />
      )}
    </>
  );
}

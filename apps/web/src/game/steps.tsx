import type { VNode } from 'preact';
import { IconButton } from '../base/ui/button.tsx';
import { useKeys } from '../base/ui/use-keys.ts';
import { t } from './messages.ts';

interface StepsProps {
  canGoBack: boolean;
  canGoOn: boolean;
  /** By one ply either way, or by an infinite number. */
  onStep(plies: number): void;
}

/** Four buttons, and their keys (Home, ←, →, End), to step through a line of moves. */
export function Steps({ canGoBack, canGoOn, onStep }: StepsProps): VNode {
  const [first, previous, next, last] = [-Infinity, -1, 1, Infinity].map(
    (plies) => () => onStep(plies),
  );
  useKeys({ Home: first, ArrowLeft: previous, ArrowRight: next, End: last });
  return (
    <>
      <IconButton icon="first" label={t('firstMove')} disabled={!canGoBack} onClick={first} />
      <IconButton
        icon="previous"
        label={t('previousMove')}
        disabled={!canGoBack}
        onClick={previous}
      />
      <IconButton icon="next" label={t('nextMove')} disabled={!canGoOn} onClick={next} />
      <IconButton icon="last" label={t('lastMove')} disabled={!canGoOn} onClick={last} />
    </>
  );
}

import { useEffect } from 'preact/hooks';
import { route } from '../base/router.ts';
import { toast } from '../base/ui/toast.tsx';
import { t } from './messages.ts';
import { playableFen } from './position.ts';

/** The position that the address proposes for a new game. If it cannot be played, the user is told. */
export function useProposedFen(): string | undefined {
  const text = route.value.query.get('fen');
  const fen = text === null ? undefined : playableFen(text);
  useEffect(
    () => (text === null || fen ? undefined : toast(t('unplayable'), { sticky: true })),
    [text],
  );
  return fen;
}

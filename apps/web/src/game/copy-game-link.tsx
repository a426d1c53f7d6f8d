import type { VNode } from 'preact';
import { link } from '../base/router.ts';
import { useSharedAddress } from '../base/server.ts';
import { IconButton } from '../base/ui/button.tsx';
import { copyText } from '../base/ui/clipboard.ts';
import { t } from './messages.ts';

/** Copies the permanent address of a finished online game. */
export function CopyGameLink({ id }: { id: string }): VNode {
  const url = useSharedAddress(link(`game/${id}`));
  return <IconButton icon="copy" label={t('copyGameLink')} onClick={() => copyText(url)} />;
}

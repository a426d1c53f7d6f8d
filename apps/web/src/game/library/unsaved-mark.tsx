import type { VNode } from 'preact';
import { Status } from '../player-bar.tsx';
import { library } from './library.ts';
import { t } from './messages.ts';

/** Shows while an entry could not be saved. */
export function UnsavedMark({ id }: { id: string }): VNode | null {
  return library.isUnsaved(id) ? <Status tone="alarm">{t('unsaved')}</Status> : null;
}

import type { VNode } from 'preact';
import { Notice } from '../../base/ui/page.tsx';
import { t } from './messages.ts';

export function NoServer(): VNode {
  return (
    <Notice title={t('noServerTitle')}>
      <p class="soft">{t('noServer')}</p>
      <code>npm start</code>
    </Notice>
  );
}

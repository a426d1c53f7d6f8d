import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent, VNode } from 'preact';
import { common } from '../base/i18n/common.ts';
import { Button } from '../base/ui/button.tsx';
import { Notice } from '../base/ui/page.tsx';
import { t } from './messages.ts';

const STALLED_AFTER_MS = 10_000;

export function Failure(): VNode {
  return (
    <Notice title={t('failed')}>
      <Button onClick={() => location.reload()}>{common('retry')}</Button>
    </Notice>
  );
}

/** A screen whose code is fetched when it is first shown. A stalled download is reported, and goes on. */
export function lazy(load: () => Promise<ComponentType>): FunctionComponent {
  const screen = signal<ComponentType>();
  let isAsked = false;
  return () => {
    if (!isAsked) {
      isAsked = true;
      setTimeout(() => {
        screen.value ??= Failure;
      }, STALLED_AFTER_MS);
      void load()
        .catch(() => Failure)
        .then((loaded) => {
          screen.value = loaded;
        });
    }
    const Screen = screen.value;
    return Screen ? <Screen /> : <Notice title={common('loading')} />;
  };
}

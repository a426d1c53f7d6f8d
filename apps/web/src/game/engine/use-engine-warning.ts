import { useEffect } from 'preact/hooks';
import { common } from '../../base/i18n/common.ts';
import { route } from '../../base/router.ts';
import { toast } from '../../base/ui/toast.tsx';
import { t } from '../messages.ts';
import { engine } from './engine.ts';

/** Says so, and offers another try, while a screen is waiting for an engine that has not loaded. */
export function useEngineWarning(isNeeded: boolean): void {
  const isStalled = isNeeded && engine.state.value === 'stalled';
  useEffect(() => {
    if (!isStalled) return undefined;
    const action = { label: common('retry'), run: () => engine.restart() };
    return toast(t('engineStalled'), { sticky: true, action });
  }, [isStalled, route.value]);
}

import { effect, signal } from '@preact/signals';
import { gameInProgress } from '../base/activity.ts';
import { toast } from '../base/ui/toast.tsx';
import { t } from './messages.ts';

function apply(worker: ServiceWorker): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  worker.postMessage({ type: 'SKIP_WAITING' });
}

/** Makes the page work offline. A new version is only ever offered, and not during a game. */
export async function workOffline(): Promise<void> {
  if (ONE_FILE || import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  // A browser may refuse, as in a private window; the page then simply needs its network.
  const registration = await navigator.serviceWorker.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  const waiting = signal<ServiceWorker | null>(null);
  const look = (): void => {
    waiting.value = navigator.serviceWorker.controller && registration.waiting;
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();
  effect(() => {
    const worker = waiting.value;
    if (!worker || gameInProgress.value) return undefined;
    return toast(t('updateReady'), {
      sticky: true,
      everywhere: true,
      action: { label: t('update'), run: () => apply(worker) },
    });
  });
}

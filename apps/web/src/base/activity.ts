import { computed, type ReadonlySignal, signal } from '@preact/signals';

/** `online` means that this tab's user holds a seat in a live game. */
export type Activity = 'local' | 'online';

const flags = { local: signal(false), online: signal(false) };

/** Says whether a game is going on. No update is offered or applied while one is. */
export function setGameInProgress(activity: Activity, inProgress: boolean): void {
  flags[activity].value = inProgress;
}

export const gameInProgress = computed(() => flags.local.value || flags.online.value);

const visible = signal(!globalThis.document?.hidden);
globalThis.document?.addEventListener('visibilitychange', () => {
  visible.value = !document.hidden;
});

export const pageVisible: ReadonlySignal<boolean> = visible;

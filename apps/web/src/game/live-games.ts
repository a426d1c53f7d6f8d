// Which online games this browser is playing, known to all its tabs: they withhold the engine meanwhile.
import { signal } from '@preact/signals';
import type { StoredFormat } from '../base/storage/format.ts';
import { checked, isNumber } from '../base/storage/guards.ts';
import { storage } from '../base/storage/safe-storage.ts';

const PREFIX = 'live.';
/** When the note lapses, if its tab has stopped renewing it. */
const FORMAT: StoredFormat<number> = { version: 1, read: (data) => checked(data, isNumber) };

const revision = signal(0);
let lapse: ReturnType<typeof setTimeout> | undefined;

function changed(): void {
  revision.value = revision.peek() + 1;
}
storage.watch(PREFIX, changed);

/** Without a time, the game is over. */
export function noteLiveGame(code: string, until?: number): void {
  if (until === undefined) storage.remove(PREFIX + code);
  else storage.save(PREFIX + code, FORMAT, until);
  changed();
}

export function liveGameCode(): string | undefined {
  void revision.value;
  for (const key of storage.keys(PREFIX)) {
    const leftMs = (storage.load(key, FORMAT) ?? 0) - Date.now();
    if (leftMs <= 0) {
      storage.remove(key);
      continue;
    }
    clearTimeout(lapse);
    lapse = setTimeout(changed, leftMs);
    return key.slice(PREFIX.length);
  }
  return undefined;
}

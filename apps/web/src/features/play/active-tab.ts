// Of the tabs that show one game, only the active one runs its clocks and its computer. Web Locks
// would do this, but they are missing on plain http.
import { signal } from '@preact/signals';

interface Claim {
  matchId: string;
  /** The later claim wins. */
  time: number;
}

const REPEAT_MS = 500;
/** A tab that has not repeated its claim for this long is gone. */
const SILENCE_MS = 2000;

export const isActiveTab = signal(false);

/** Makes this tab the active one now, at each touch, and when the active one goes. Returns what ends that. */
export function competeForMatch(matchId: string): () => void {
  const channel = new BroadcastChannel('xq.play');
  const listening = new AbortController();
  let time = 0;
  let heardAt = 0;

  const announce = (): void => channel.postMessage({ matchId, time } satisfies Claim);
  const claim = (): void => {
    // The fraction settles a tie.
    time = Date.now() + Math.random();
    isActiveTab.value = true;
    announce();
  };
  channel.onmessage = ({ data }: MessageEvent<Claim>) => {
    if (data.matchId !== matchId || data.time < time) return;
    heardAt = performance.now();
    isActiveTab.value = false;
  };
  const timer = setInterval(() => {
    if (isActiveTab.peek()) announce();
    else if (performance.now() - heardAt > SILENCE_MS) claim();
  }, REPEAT_MS);
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, claim, { capture: true, signal: listening.signal });
  }
  claim();

  return () => {
    clearInterval(timer);
    listening.abort();
    channel.close();
    isActiveTab.value = false;
  };
}

// Addresses live in the hash, so the page works from any folder of any host, and from disk.
import { type ReadonlySignal, signal } from '@preact/signals';

export interface Route {
  /** `#/room/AB12?x=1` has the path `['room', 'AB12']`. */
  path: readonly string[];
  query: URLSearchParams;
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function parseRoute(hash: string): Route {
  const [, path = '', query = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { path: path.split('/').filter(Boolean).map(decode), query: new URLSearchParams(query) };
}

/** `link('analysis', { fen })` gives `#/analysis?fen=…`. Empty values are left out. */
export function link(path: string, query: Record<string, string | undefined> = {}): string {
  const pairs = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return `#/${path}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ''}`;
}

const current = signal(parseRoute(globalThis.location?.hash ?? ''));
globalThis.addEventListener?.('hashchange', () => {
  current.value = parseRoute(location.hash);
});

export const route: ReadonlySignal<Route> = current;

/** Goes to a `link`. With `replace`, the Back button skips the address that is left. */
export function navigate(hash: string, { replace = false } = {}): void {
  if (replace) location.replace(hash);
  else location.hash = hash;
}

// Addresses live in the hash, so the page works from any folder of any host, and from disk.
import { type ReadonlySignal, signal } from '@preact/signals';

export interface Route {
  /** The whole hash. */
  address: string;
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
  return {
    address: hash,
    path: path.split('/').filter(Boolean).map(decode),
    query: new URLSearchParams(query),
  };
}

/** `link('analysis', { fen })` gives `#/analysis?fen=…`. Empty values are left out. */
export function link(path: string, query: Record<string, string | undefined> = {}): string {
  const pairs = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return `#/${path}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ''}`;
}

let stay = new AbortController();
const current = signal(parseRoute(globalThis.location?.hash ?? ''));

function followAddress(isNewPlace: boolean): void {
  if (location.hash === current.peek().address) return;
  current.value = parseRoute(location.hash);
  if (!isNewPlace) return;
  const left = stay;
  stay = new AbortController();
  left.abort();
}
globalThis.addEventListener?.('hashchange', () => followAddress(true));

export const route: ReadonlySignal<Route> = current;

/** Goes to a `link`. With `replace`, the same place gets a new address, and Back skips the old. */
export function navigate(target: string, { replace = false } = {}): void {
  if (replace) location.replace(target);
  else location.hash = target;
  followAddress(!replace);
}

/** Calls back once, when the user leaves this place by a link or by Back. Returns what cancels it. */
export function onLeaving(callback: () => void): () => void {
  const { signal: leaving } = stay;
  leaving.addEventListener('abort', callback);
  return () => leaving.removeEventListener('abort', callback);
}

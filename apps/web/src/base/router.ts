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

/** History entries are numbered, so that a step back can be told from a link, and be reversed. */
let entryNumber: number = globalThis.history?.state?.entryNumber ?? 0;
globalThis.history?.replaceState({ entryNumber }, '');
const backHandlers: (() => void)[] = [];

function followAddress(): void {
  if (location.hash === current.peek().address) return;
  const visited: number | undefined = history.state?.entryNumber;
  const handleBack = backHandlers.at(-1);
  if (handleBack && visited !== undefined && visited < entryNumber) {
    handleBack();
    history.go(entryNumber - visited);
    return;
  }
  entryNumber = visited ?? entryNumber + 1;
  history.replaceState({ entryNumber }, '');
  current.value = parseRoute(location.hash);
  const left = stay;
  stay = new AbortController();
  left.abort();
}
globalThis.addEventListener?.('hashchange', followAddress);

export const route: ReadonlySignal<Route> = current;

/** Goes to a `link`. With `replace`, the same place gets a new address, and Back skips the old. */
export function navigate(target: string, { replace = false } = {}): void {
  if (replace) {
    history.replaceState({ entryNumber }, '', target);
    if (location.hash !== current.peek().address) current.value = parseRoute(location.hash);
  } else {
    location.hash = target;
    followAddress();
  }
}

/** Back calls `handler` instead of leaving this place. Returns what ends that. */
export function interceptBack(handler: () => void): () => void {
  backHandlers.push(handler);
  return () => void backHandlers.splice(backHandlers.indexOf(handler), 1);
}

/** Calls back once, when the user leaves this place by a link or by Back. Returns what cancels it. */
export function onLeaving(callback: () => void): () => void {
  const { signal: leaving } = stay;
  leaving.addEventListener('abort', callback);
  return () => leaving.removeEventListener('abort', callback);
}

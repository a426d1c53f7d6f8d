// The xq server behind the page, if there is one.
import { useEffect, useState } from 'preact/hooks';

const TIMEOUT_MS = 10_000;

/** `undefined` where there is no such thing, or no xq server behind the page. Throws if it is down. */
export async function fetchJson<Body>(path: string): Promise<Body | undefined> {
  if (location.protocol === 'file:') return undefined;
  const response = await fetch(`api/${path}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status >= 500 || response.status === 429)
    throw new Error(`The server answered ${response.status}`);
  return response.ok && response.headers.get('content-type')?.includes('json')
    ? response.json()
    : undefined;
}

export function openSocket(): WebSocket {
  return new WebSocket(new URL('ws', location.href.split('#')[0]).href.replace(/^http/, 'ws'));
}

/** The full address of a `link`, to give to others. `localhost` is of no use to them, so the server is asked. */
export function useSharedAddress(hash: string): string {
  const [page, setPage] = useState(location.origin + location.pathname);
  useEffect(() => {
    fetchJson<{ addresses: string[] }>('server').then(
      (body) => body?.addresses[0] && setPage(`${body.addresses[0]}/`),
      () => {},
    );
  }, []);
  return page + hash;
}

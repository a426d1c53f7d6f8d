import { useEffect, useState } from 'preact/hooks';
import { pageVisible } from '../../base/activity.ts';
import { fetchJson } from '../../base/server.ts';

export const POLL_MS = 3000;

export type Polled<Body> = Body | 'loading' | 'missing' | 'unreachable';

/** A route of the server's API, read again every few seconds until it turns out to be missing. */
export function usePolling<Body extends object>(path: string): Polled<Body> {
  const [answer, setAnswer] = useState<Polled<Body>>('loading');
  const isPolling = (pageVisible.value || answer === 'loading') && answer !== 'missing';
  useEffect(() => {
    if (!isPolling) return undefined;
    const poll = (): Promise<void> =>
      fetchJson<Body>(path).then(
        (body) => setAnswer(body ?? 'missing'),
        () => setAnswer('unreachable'),
      );
    void poll();
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [path, isPolling]);
  return answer;
}

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SharedEngine } from './shared-engine.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function open() {
  const searches = [];
  const engine = new SharedEngine(() => ({
    think: ({ fen }, { signal }) =>
      new Promise((resolve, reject) => searches.push({ fen, signal, resolve, reject })),
    dispose() {},
  }));
  const running = () => searches.filter(({ signal }) => !signal.aborted).map(({ fen }) => fen);
  const answer = (result) => {
    searches.at(-1).resolve(result);
    return vi.advanceTimersByTimeAsync(0);
  };
  return { engine, searches, running, answer };
}

test('requests take turns, and one in the background gives way and then goes on', async () => {
  const { engine, running, answer } = open();
  const withdrawal = new AbortController();
  const asked = Promise.allSettled([
    engine.think({ fen: 'lines' }, { background: true }),
    engine.think({ fen: 'move' }),
    engine.think({ fen: 'hint' }, { signal: withdrawal.signal }),
    engine.think({ fen: 'review' }),
  ]);
  withdrawal.abort('withdrawn');
  for (const fen of ['move', 'review', 'lines']) {
    expect(running()).toEqual([fen]);
    await answer(`${fen} found`);
  }
  expect((await asked).map(({ value, reason }) => value ?? reason)).toEqual([
    'lines found',
    'move found',
    'withdrawn',
    'review found',
  ]);
});

test.each(['is slow', 'fails'])(
  'when loading %s, the request waits for another try',
  async (trouble) => {
    const { engine, searches, answer } = open();
    const asked = engine.think({ fen: 'move' });
    expect(engine.state.value).toBe('loading');
    if (trouble === 'fails') searches[0].reject(new Error('no network'));
    await vi.advanceTimersByTimeAsync(trouble === 'fails' ? 0 : 10_000);
    expect(engine.state.value).toBe('stalled');
    engine.restart();
    await answer('found');
    expect([await asked, engine.state.value]).toEqual(['found', 'ready']);
  },
);

import { expect, onTestFinished, test, vi } from 'vitest';
import { batched } from './batched.ts';

test('a lone call runs at once, and those that follow closely share a run', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const call = batched(async (items) => items.join(''));
  expect(await call('a')).toBe('a');
  const second = call('b');
  await vi.advanceTimersByTimeAsync(5);
  const third = call('c');
  await vi.advanceTimersByTimeAsync(100);
  expect([await second, await third, await call('d')]).toEqual(['bc', 'bc', 'd']);
});

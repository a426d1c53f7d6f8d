import { expect, test } from 'vitest';
import { synthesise } from './synth.ts';

test('the sounds differ, can be heard, do not clip, and end without a click', () => {
  const sounds = ['move', 'capture', 'check', 'end', 'lowTime', 'notify'].map((name) =>
    synthesise(name, 48_000),
  );
  expect(new Set(sounds.map((samples) => samples.join())).size).toBe(6);
  for (const samples of sounds) {
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak).toBeGreaterThan(0.1);
    expect(peak).toBeLessThanOrEqual(1);
    expect(Math.abs(samples.at(-1))).toBeLessThan(0.01);
  }
});

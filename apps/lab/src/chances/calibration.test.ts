import { seededRandom } from '@xq/engine';
import { expect, test } from 'vitest';
import { bandsOf, fitScale } from './calibration.ts';

function forecastsAt(scale) {
  const random = seededRandom(1);
  return Array.from({ length: 20_000 }, () => {
    const score = 1600 * (random() - 0.5);
    return { score, result: Number(random() < 1 / (1 + Math.exp(-score / scale))) };
  });
}

test.each([150, 250, 400])('results that follow the scale %i give it back', (scale) => {
  expect(Math.abs(fitScale(forecastsAt(scale)) / scale - 1)).toBeLessThan(0.05);
});

test('a true scale keeps its promise in every band, and one that is too large promises too little', () => {
  const gaps = (scale) =>
    bandsOf(forecastsAt(250), scale).map(({ won, promised }) => won - promised);
  expect(Math.max(...gaps(250).map(Math.abs))).toBeLessThan(0.025);
  expect(Math.min(...gaps(350).slice(1))).toBeGreaterThan(0.03);
});

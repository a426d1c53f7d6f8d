import { expect, test } from 'vitest';
import { bundledKilobytes } from './bundle.ts';

test.each([
  ['@xq/rules', 12],
  ['@xq/engine', 600],
])('the main entry of %s is at most %i KB, minified and gzipped', async (name, kilobytes) => {
  expect(await bundledKilobytes(name)).toBeLessThanOrEqual(kilobytes);
});

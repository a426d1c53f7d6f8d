import { expect, test } from 'vitest';
import { bundledKilobytes } from './bundle.ts';

test('the main entry of @xq/rules is at most 12 KB, minified and gzipped', async () => {
  expect(await bundledKilobytes('@xq/rules')).toBeLessThanOrEqual(12);
});

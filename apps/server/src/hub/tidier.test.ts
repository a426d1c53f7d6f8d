import { expect, test } from 'vitest';
import { Tidier } from './tidier.ts';

test('collects each time a crowd has shrunk to a quarter, and never for a club', () => {
  let collected = false;
  const tidier = new Tidier(() => {
    collected = true;
  });
  const collectingLoads = [50, 0, 8000, 2001, 2000, 1900, 400, 0, 0, 150, 0].filter((load) => {
    collected = false;
    tidier.note(load);
    return collected;
  });
  expect(collectingLoads).toEqual([2000, 400, 0]);
});

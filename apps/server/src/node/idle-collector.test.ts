import { expect, test } from 'vitest';
import { IdleCollector } from './idle-collector.ts';

test('collects once after a crowd has gone, never while anyone is connected, and never for a club', () => {
  let collected = false;
  const collector = new IdleCollector(() => {
    collected = true;
  });
  const collectingLoads = [50, 0, 8000, 2000, 400, 190, 0, 0, 300, 0].filter((load) => {
    collected = false;
    collector.note(load);
    return collected;
  });
  expect(collectingLoads).toEqual([0]);
});

import { expect, test } from 'vitest';
import { useScratch } from '../../../../test/scratch.ts';
import { playThroughCrashes } from './crash.ts';

const scratch = useScratch();

test('no acknowledged move is lost or doubled when the server is killed', async () => {
  const { acknowledged, lost, doubled } = await playThroughCrashes(scratch(), 3, 8);
  expect(acknowledged).toBeGreaterThan(12);
  expect({ lost, doubled }).toEqual({ lost: 0, doubled: 0 });
});

import { readFileSync } from 'node:fs';
import { START_FEN } from '@xq/rules';
import { expect, test } from 'vitest';
import { checkSize, materialOf, Tablebase, tablesNeeded } from '../dist/index.js';
import { positionsOf } from '../test/positions.ts';

const fixture = readFileSync(new URL('../test/fixtures/KNvKA-1.xqtb', import.meta.url));

function mapStore() {
  const files = new Map();
  const written = [];
  const write = (material, file) => {
    files.set(material, file);
    written.push(material);
  };
  return { files, written, write, read: (material) => files.get(material) };
}

test('a material is written with the stronger side first, and needs what captures lead to', () => {
  expect(materialOf('3k5/9/9/r8/9/9/9/4B4/4A4/4K4 w')).toBe('KRvKAB');
  expect(tablesNeeded(' kavkpn ').map(({ material }) => material)).toEqual([
    ...['KPvK', 'KPvKA', 'KNvK', 'KNvKA', 'KNPvK', 'KNPvKA'],
  ]);
  expect(tablesNeeded('KAvKB')).toEqual([]);
  for (const text of ['', 'RvA', 'KR', 'KRRRvK', 'KKvK', 'KQvK', '../KvK', undefined]) {
    expect(() => tablesNeeded(text)).toThrow(expect.objectContaining({ code: 'bad-material' }));
  }
});

test('a material that is too large is refused with its size', async () => {
  await expect(new Tablebase().build('KRvKAABB', { maxPositions: 1e6 })).rejects.toThrow(
    'KRvKAABB has 1,156,680 positions, and the limit is 1,000,000',
  );
  expect(() => checkSize(materialOf(START_FEN), Infinity)).toThrow(
    expect.objectContaining({ code: 'too-large' }),
  );
});

test('a file of version 1 gives the same answers as a fresh table', async () => {
  const [stored, fresh] = [new Tablebase(), new Tablebase()];
  expect(stored.add(fixture)).toBe('KNvKA');
  await fresh.build('KNvKA');
  for (const fen of positionsOf('KNvKA', 11)) expect(stored.probe(fen)).toEqual(fresh.probe(fen));
});

test('a file that is cut or changed anywhere is refused', () => {
  const refusal = expect.objectContaining({ code: 'bad-file' });
  for (let at = 0; at < fixture.length; at += at < 40 ? 1 : 397) {
    const changed = Uint8Array.from(fixture);
    changed[at] ^= 4;
    expect(() => new Tablebase().add(changed)).toThrow(refusal);
    expect(() => new Tablebase().add(fixture.subarray(0, at))).toThrow(refusal);
  }
});

test('a build takes whole tables from its store, and makes the missing and damaged ones', async () => {
  const store = mapStore();
  const shares = [];
  await new Tablebase().build('KRvKAB', { store, onProgress: ({ share }) => shares.push(share) });
  expect(store.written.splice(0)).toEqual(['KRvK', 'KRvKB', 'KRvKA', 'KRvKAB']);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.7);
  store.files.delete('KRvK');
  store.files.get('KRvKA')[100] ^= 1;
  await new Tablebase().build('KABvKR', { store });
  expect(store.written).toEqual(['KRvK', 'KRvKA']);
});

test('a cancelled build keeps the finished tables, and can be taken up again', async () => {
  const tablebase = new Tablebase();
  const stop = new AbortController();
  const onProgress = ({ material }) => material === 'KRvKAB' && stop.abort();
  await expect(tablebase.build('KRvKAB', { signal: stop.signal, onProgress })).rejects.toThrow(
    'aborted',
  );
  expect(tablebase.materials).toEqual(['KRvK', 'KRvKB', 'KRvKA']);
  await tablebase.build('KRvKAB');
  expect(tablebase.materials).toContain('KRvKAB');
});

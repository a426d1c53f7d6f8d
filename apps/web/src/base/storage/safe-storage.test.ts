import { expect, test } from 'vitest';
import { checked, isString } from './guards.ts';
import { SafeStorage } from './safe-storage.ts';
import { StorageStatus } from './status.ts';

const FORMAT = { version: 1, read: (data) => checked(data, isString) };

function open(text: string, isFull = false) {
  const items = new Map([['xq.k', text]]);
  const disk = { isFull };
  const status = new StorageStatus();
  const setItem = (key, value) => {
    if (disk.isFull) throw new Error('full');
    items.set(key, value);
  };
  return {
    items,
    disk,
    status,
    storage: new SafeStorage(
      () => ({
        getItem: (key) => items.get(key) ?? null,
        setItem,
        removeItem: (key) => items.delete(key),
      }),
      status,
    ),
  };
}

test.each(['{', '7', '{"version":1,"data":7}'])(
  'damaged %s is set aside before it is replaced',
  (text) => {
    const { items, storage, status } = open(text);
    expect(storage.save('k', FORMAT, 'new')).toBe(true);
    expect([items.get('xq.damaged.k.1'), storage.load('k', FORMAT), status.problems.value]).toEqual(
      [text, 'new', ['damaged']],
    );
  },
);

test("a later release's value is left as it is, and the page goes on", () => {
  const text = '{"version":2,"data":7}';
  const { items, storage, status } = open(text);
  expect(storage.save('k', FORMAT, 'new')).toBe(false);
  expect([items.get('xq.k'), storage.load('k', FORMAT), status.problems.value]).toEqual([
    text,
    'new',
    ['newer'],
  ]);
});

test('with storage full, damaged text is not written over, and saving is tried again', () => {
  const { items, disk, storage, status } = open('{', true);
  expect(storage.save('k', FORMAT, 'new')).toBe(false);
  expect([items.get('xq.k'), storage.load('k', FORMAT), status.isFailing.value]).toEqual([
    '{',
    'new',
    true,
  ]);
  disk.isFull = false;
  status.retry();
  expect([items.get('xq.k'), status.isFailing.value]).toEqual([
    '{"version":1,"data":"new"}',
    false,
  ]);
});

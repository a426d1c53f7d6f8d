import { expect, test } from 'vitest';
import { checked, isString } from './guards.ts';
import { SafeStorage } from './safe-storage.ts';

const FORMAT = { version: 1, read: (data) => checked(data, isString) };

function open(text: string, isFull = false) {
  const items = new Map([['xq.k', text]]);
  const setItem = (key, value) => {
    if (isFull) throw new Error('full');
    items.set(key, value);
  };
  return {
    items,
    storage: new SafeStorage(() => ({
      getItem: (key) => items.get(key) ?? null,
      setItem,
      removeItem: (key) => items.delete(key),
    })),
  };
}

test.each(['{', '7', '{"version":1,"data":7}'])(
  'damaged %s is set aside before it is replaced',
  (text) => {
    const { items, storage } = open(text);
    expect(storage.save('k', FORMAT, 'new')).toBe(true);
    expect([
      items.get('xq.damaged.k.1'),
      storage.load('k', FORMAT),
      storage.problems.value,
    ]).toEqual([text, 'new', ['damaged']]);
  },
);

test.each([
  ['{"version":2,"data":7}', false, 'newer'],
  ['{', true, 'unsaved'],
])(
  '%s is left as it is when it cannot be moved, and the visit goes on',
  (text, isFull, problem) => {
    const { items, storage } = open(text, isFull);
    expect(storage.save('k', FORMAT, 'new')).toBe(false);
    expect([items.get('xq.k'), storage.load('k', FORMAT), storage.problems.value]).toEqual([
      text,
      'new',
      [problem],
    ]);
  },
);

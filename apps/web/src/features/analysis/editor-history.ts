// Every position that the editor has shown, the latest last, for Undo.
// They outlast a reload and a look at another screen.
import { computed, signal } from '@preact/signals';
import type { StoredFormat } from '../../base/storage/format.ts';
import { arrayOf, checked, isString } from '../../base/storage/guards.ts';
import { tabStorage } from '../../base/storage/safe-storage.ts';

const KEY = 'editor';
const FORMAT: StoredFormat<string[]> = {
  version: 1,
  read: (data) => checked(data, arrayOf(isString)),
};
const UNDO_STEPS = 200;

const fens = signal(tabStorage.load(KEY, FORMAT) ?? []);

function save(latest: string[]): void {
  fens.value = latest;
  tabStorage.save(KEY, FORMAT, latest);
}

export const canUndo = computed(() => fens.value.length > 1);

export function pushPosition(fen: string): void {
  if (fens.peek().at(-1) !== fen) save([...fens.peek(), fen].slice(-UNDO_STEPS));
}

/** Drops the latest position, and gives the one before it. */
export function popPosition(): string | undefined {
  if (canUndo.peek()) save(fens.peek().slice(0, -1));
  return fens.peek().at(-1);
}

// How far the chat of each recent room has been read, in any tab.
import { signal } from '@preact/signals';
import type { Room } from '@xq/protocol';
import type { StoredFormat } from '../../base/storage/format.ts';
import { arrayOf, checked, isNumber, isString, objectOf } from '../../base/storage/guards.ts';
import { storage } from '../../base/storage/safe-storage.ts';

interface Mark {
  roomId: string;
  /** Of the last line that was read. */
  seq: number;
}

const KEY = 'chatRead';
const ROOMS_KEPT = 20;
const isMarks = arrayOf(objectOf<Mark>({ roomId: isString, seq: isNumber }));
const FORMAT: StoredFormat<Mark[]> = { version: 1, read: (data) => checked(data, isMarks) };

const marks = signal(storage.load(KEY, FORMAT) ?? []);
storage.watch(KEY, () => {
  marks.value = storage.load(KEY, FORMAT) ?? [];
});

export function unreadCount({ id, chat }: Room): number {
  const read = marks.value.find(({ roomId }) => roomId === id)?.seq ?? 0;
  return chat.filter(({ seq }) => seq > read).length;
}

export function markRead(room: Room): void {
  if (unreadCount(room) === 0) return;
  const others = marks.peek().filter(({ roomId }) => roomId !== room.id);
  marks.value = [{ roomId: room.id, seq: room.seq }, ...others].slice(0, ROOMS_KEPT);
  storage.save(KEY, FORMAT, marks.peek());
}

import { signal } from '@preact/signals';
import { TEXT } from '../storage/format.ts';
import { storage } from '../storage/safe-storage.ts';

/** The user's name in online games. */
export const nickname = signal(storage.load('nickname', TEXT) ?? '');

export function setNickname(name: string): void {
  nickname.value = name;
  storage.save('nickname', TEXT, name);
}

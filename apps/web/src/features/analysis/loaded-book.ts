// The book that the Book tab shows: the user's own, which is saved, or else the masters'.
import { effect, signal } from '@preact/signals';
import { common } from '../../base/i18n/common.ts';
import { toast } from '../../base/ui/toast.tsx';
import { askBook } from '../../game/engine/book.ts';
import { books, OWN_BOOK, type OwnBook } from '../../game/engine/own-book.ts';
import { t } from './messages.ts';

const LARGEST_SAVED_MB = 32;

/** With no name, it is the masters' book. `undefined` until the saved book has been looked for. */
export const loadedBook = signal<{ name?: string }>();

/** The saved book that was last handed to the book service, which need not open it twice. */
let handed: OwnBook | undefined | null = null;

async function open(name?: string, bytes?: Uint8Array): Promise<boolean> {
  try {
    await askBook('open', bytes);
    loadedBook.value = { name };
    return true;
  } catch (error) {
    loadedBook.value = loadedBook.peek() ?? {};
    toast(`${t('unreadable')} ${(error as Error).message}`, { sticky: true });
    return false;
  }
}

function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1]);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

export async function loadBookFile(file: File): Promise<void> {
  if (!(await open(file.name, new Uint8Array(await file.arrayBuffer())))) return;
  const isTooLarge = file.size > LARGEST_SAVED_MB * 2 ** 20;
  if (isTooLarge) toast(t('bookTooLarge', { megabytes: LARGEST_SAVED_MB }), { sticky: true });
  handed = isTooLarge ? undefined : { name: file.name, base64: await base64Of(file) };
  await books.set(OWN_BOOK, handed ?? null);
}

export async function returnToMastersBook(): Promise<void> {
  const own = books.get(OWN_BOOK);
  handed = undefined;
  void books.set(OWN_BOOK, null);
  await open();
  const action = own && { label: common('undo'), run: () => void books.set(OWN_BOOK, own) };
  if (action) toast(t('bookRemoved'), { action });
}

effect(() => {
  const own = books.get(OWN_BOOK);
  if (!books.isReady.value || own === handed) return;
  handed = own;
  void open(own?.name, own && Uint8Array.from(atob(own.base64), (byte) => byte.charCodeAt(0)));
});

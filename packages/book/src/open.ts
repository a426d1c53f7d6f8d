import type { Book } from './book.ts';
import { EleeyeBook, isEleeye } from './eleeye.ts';
import { BookError } from './errors.ts';
import { isNative, NativeBook } from './native.ts';
import { readTextBook } from './text-books.ts';

const LARGEST_FILE = 268_435_456;

function decode(bytes: Uint8Array): string {
  const wide = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : undefined;
  return new TextDecoder(wide).decode(bytes);
}

/** Opens a book in any of the formats. Throws a `BookError` on a damaged or foreign file. */
export function openBook(input: Uint8Array | ArrayBuffer | string): Book {
  const data = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  if (data.length > LARGEST_FILE) {
    throw new BookError(
      'not-a-book',
      `the file is larger than a book can be (${LARGEST_FILE} bytes)`,
    );
  }
  if (typeof data !== 'string' && isNative(data)) return new NativeBook(data);
  if (typeof data !== 'string' && isEleeye(data)) return new EleeyeBook(data);
  const book = readTextBook(typeof data === 'string' ? data : decode(data));
  if (book) return book;
  const known = "xq's own format, ElephantEye's two, or lines of four-digit moves";
  throw new BookError('not-a-book', `this is not an opening book: expected ${known}`);
}

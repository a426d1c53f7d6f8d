/**
 * The book of master games. It is computed from, and so changes, the Chinese Chess Practical Dataset
 * (CCPD), Yu-Han Tseng and Bo-Nian Chen (2026),
 * https://github.com/Yvonne761/Chinese-Chess-Practical-Dataset, CC BY 4.0.
 * @module
 */
import type { Book } from './book.ts';
import { fromBase64 } from './bytes.ts';
import { MASTERS_BASE64 } from './masters.generated.ts';
import { NativeBook } from './native.ts';

let book: Book | undefined;

/** The book of master games. The first call unpacks it. */
export function mastersBook(): Book {
  book ??= new NativeBook(fromBase64(MASTERS_BASE64));
  return book;
}

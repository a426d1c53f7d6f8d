import { readFileSync } from 'node:fs';
import { type Book, BookError, openBook } from '@xq/book';

/** Opens a book file, or without one, the book of master games. */
export async function loadBook(path: string | undefined): Promise<Book> {
  if (!path) return (await import('@xq/book/masters')).mastersBook();
  try {
    return openBook(readFileSync(path));
  } catch (error) {
    throw error instanceof BookError ? new Error(`${path}: ${error.message}`) : error;
  }
}

/**
 * Opening books: build, open, look up and convert. `@xq/book/masters` is a book of master games,
 * and `@xq/book/openings` names openings.
 * @module
 */
export type { Book, BookEntry, BookFormat, BookMove, Results } from './book.ts';
export { BookBuilder, type BuildOptions, type BuildSummary } from './builder.ts';
export { writeEleeye } from './eleeye.ts';
export { BookError, type BookErrorCode } from './errors.ts';
export { openBook } from './open.ts';
export { writeEleeyeText } from './text-books.ts';

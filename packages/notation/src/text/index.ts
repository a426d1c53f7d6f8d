/**
 * Reads games from text, without the binary formats, zips and the writers.
 * @module
 */
export { NotationError } from '../errors.ts';
export type { Problem } from '../read/draft.ts';
export type { ReadResult } from '../read/entries.ts';
export { readText } from '../read/read-text.ts';

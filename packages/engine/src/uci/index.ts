/**
 * The UCI and UCCI protocols, with ranks 0-9, over lines of text.
 * @module
 */
export { type BookSource, type UciHost, UciSession } from './session.ts';

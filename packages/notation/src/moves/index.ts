/**
 * Single moves to and from text, without the readers and writers of files.
 * @module
 */
export { NotationError, type NotationErrorCode, type ProblemReason } from '../errors.ts';
export { formatMove, formatMoves, NOTATIONS, type Notation } from './format.ts';
export { type ParseOptions, parseMove } from './parse.ts';

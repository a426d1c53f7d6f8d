// The opening table is made with parts that the book does not export, bundled from its source.
export * from '../../../packages/book/src/openings/classify.ts';
export { requiredMoves } from '../../../packages/book/src/openings/describe.ts';
export { NAMES } from '../../../packages/book/src/openings/names.ts';

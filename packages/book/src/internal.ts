// What the lab needs to make the table of openings. It is not published, and may change at any time.
export { classify, type OpeningTable, positionsOf, writeTable } from './openings/classify.ts';
export { requiredMoves } from './openings/describe.ts';
export { NAMES } from './openings/names.ts';

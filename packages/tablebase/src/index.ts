/**
 * Exact xiangqi endings, generated on the spot.
 * @module
 */
export type { Answer } from './answers.ts';
export { TablebaseError, type TablebaseErrorCode } from './errors.ts';
export { checkSize, materialOf, type TableInfo, tablesNeeded } from './plan.ts';
export {
  type BuildOptions,
  type BuildProgress,
  type MoveAnswer,
  type ProbeOptions,
  Tablebase,
  type TableStore,
} from './tablebase.ts';

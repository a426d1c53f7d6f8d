/**
 * Xiangqi moves and games, to and from text and files.
 * @module
 */
export { makeFen, parseFen, START_FEN } from '@xq/rules';
export * from './moves/index.ts';
export {
  type GameRecord,
  type GameResult,
  mainLine,
  makeRecord,
  type RecordedMove,
  type RecordParts,
} from './record.ts';

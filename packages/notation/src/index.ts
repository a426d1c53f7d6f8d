export { START_FEN } from '@xq/rules';
export type { GameRecord, GameResult, RecordedMove } from './record.ts';

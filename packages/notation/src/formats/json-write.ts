import { type GameRecord, mainLine } from '../record.ts';

export const JSON_VERSION = 1;

/** One line. `moves` is the main line; `tree` is there when it would lose something. */
export function writeJson(record: GameRecord, file: string | undefined): string {
  const { fen, result, tags, comment } = record;
  const isAnnotated = record.moves.some((move) => move.comment || move.nags || move.variations);
  const tree = isAnnotated ? record.moves : undefined;
  const moves = mainLine(record);
  return `${JSON.stringify({ file, fen, moves, result, tags, comment, tree, version: JSON_VERSION })}\n`;
}

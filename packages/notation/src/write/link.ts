import { START_FEN } from '@xq/rules';
import { compressPgn } from '../formats/link.ts';
import { type GameRecord, mainLine } from '../record.ts';
import { writeGame } from './write.ts';

/**
 * The query of a link that holds a whole game: `fen` and `moves` for bare moves, or else `z`, the
 * compressed PGN. `readGames` reads an address that has them after `#/…?`.
 */
export function linkQuery(record: GameRecord): Record<string, string> {
  const { fen, tags, comment, moves, result } = record;
  const isAnnotated = moves.some((move) => move.comment || move.nags || move.variations);
  if (isAnnotated || comment || result !== '*' || Object.keys(tags).length > 0) {
    return { z: compressPgn(writeGame(record, 'pgn', { notation: 'iccs' }).data) };
  }
  const line = mainLine(record).join('');
  return { ...((fen !== START_FEN || !line) && { fen }), ...(line && { moves: line }) };
}

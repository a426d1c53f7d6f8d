import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import {
  countMoves,
  type GameRecord,
  mainLine,
  OUTPUT_FORMATS,
  readGames,
  writeGame,
} from '@xq/notation';
import { dataPath, readJsonLines } from '../data.ts';
import type { Suite } from './suite.ts';

interface Expected {
  fen: string;
  mainline: string[];
  result?: string;
}

interface Row extends Expected {
  file: string;
  otherGames?: Expected[];
  treeMoves?: number;
  ambiguousAtPly?: number;
}

/** The board and the side to move. */
export function positionPart(fen: string): string {
  return fen.split(' ').slice(0, 2).join(' ');
}

function expectedGames(row: Row): Expected[] {
  const all = [row, ...(row.otherGames ?? [])];
  // The library's list also has records with an empty board, and ends with a deleted copy.
  return row.file.endsWith('.cbl')
    ? all.filter((game) => game.mainline.length > 0).slice(0, -1)
    : all;
}

function roundTripFault(game: GameRecord): string | undefined {
  const failed = OUTPUT_FORMATS.filter((format) => {
    const { data, losses } = writeGame(game, format);
    const [again] = readGames(data).games;
    if (losses.length === 0) return !isDeepStrictEqual(again, game);
    return countMoves(again.moves) !== countMoves(game.moves) || again.comment !== game.comment;
  });
  return failed.length > 0 ? `does not read back from ${failed.join(', ')}` : undefined;
}

function faultIn(row: Row): string | undefined {
  const { games, problems } = readGames(readFileSync(dataPath(`records/${row.file}`)));
  const expected = expectedGames(row);
  const error = problems.find(({ severity }) => severity === 'error');
  if (error?.ply !== row.ambiguousAtPly || (error && !error.ply))
    return error?.message ?? 'no error';
  if (games.length !== expected.length) return `${games.length} games, expected ${expected.length}`;
  for (const [index, { fen, mainline, result }] of expected.entries()) {
    const game = games[index];
    if (positionPart(game.fen) !== positionPart(fen))
      return `game ${index + 1} starts at ${game.fen}`;
    if (mainLine(game).join() !== mainline.join()) return `game ${index + 1} has other moves`;
    if (result && game.result !== result) return `game ${index + 1} has the result ${game.result}`;
  }
  const size = countMoves(games[0].moves);
  if (row.treeMoves && size !== row.treeMoves) return `${size} moves, expected ${row.treeMoves}`;
  return games.map(roundTripFault).find(Boolean);
}

export const recordsSuite: Suite = {
  name: 'records',
  run() {
    const rows = readJsonLines<Row>('records/expected.jsonl').filter(
      ({ file }) => !file.endsWith('.DAT'),
    );
    const failures = rows.flatMap((row) => {
      try {
        const fault = faultIn(row);
        return fault ? [`${row.file}: ${fault}`] : [];
      } catch (error) {
        return [`${row.file}: ${error}`];
      }
    });
    return { passed: rows.length - failures.length, failures };
  },
};

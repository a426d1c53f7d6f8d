import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { dataPath } from './data.ts';

export const MASTERS_FOLDER = '大師對局';

export interface ExpectedGame {
  path: string;
  result: string;
  /** A FEN, or `startpos`. */
  start: string;
  /** ICCS moves with spaces between them. */
  moves: string;
}

/** Every game of the data set that replays. */
export function readExpectedGames(): ExpectedGame[] {
  return gunzipSync(readFileSync(dataPath('games/expected.tsv.gz')))
    .toString()
    .split('\n')
    .filter((line) => line.includes('.pgn'))
    .map((line) => {
      const [path, result, start, moves] = line.split('\t');
      return { path, result, start, moves };
    });
}

/** The distinct master games from the usual start. */
export function readMasterGames(): ExpectedGame[] {
  const games = readExpectedGames().filter(
    ({ path, start }) => path.includes(MASTERS_FOLDER) && start === 'startpos',
  );
  return [...new Map(games.map((game) => [game.moves, game])).values()];
}

/** Their moves alone, for the starts of self-play and of matches. */
export function readMasterMoves(): string[] {
  return readMasterGames().map(({ moves }) => moves);
}

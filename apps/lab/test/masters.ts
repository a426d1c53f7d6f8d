import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { MASTERS_FOLDER } from '../src/master-games.ts';

/** A few games of level 2, in place of the masters'. They are stored, so they outlast a change of the search. */
export const MASTERS: string[] = readFileSync(new URL('games.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/);

/** Writes those games as a data set, and gives the environment in which the lab finds it. */
export function dataEnvironment(folder: string) {
  const rows = MASTERS.map((moves, at) => `${MASTERS_FOLDER}/${at}.pgn\t*\tstartpos\t${moves}`);
  mkdirSync(join(folder, 'games'));
  writeFileSync(join(folder, 'games/expected.tsv.gz'), gzipSync(rows.join('\n')));
  return { ...process.env, XQ_DATA: folder };
}

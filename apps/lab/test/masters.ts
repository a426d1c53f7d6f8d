import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Engine, seededRandom } from '@xq/engine';
import { Game } from '@xq/rules';
import { MASTERS_FOLDER } from '../src/master-games.ts';

/** A few quick games of our own, in place of the masters'. */
export const MASTERS: string[] = Array.from({ length: 6 }, (_, seed) => {
  const engine = new Engine({ hashMb: 1, random: seededRandom(seed), now: () => 0 });
  const game = new Game();
  while (game.ply() < 70 && !game.isGameOver()) {
    game.play(engine.search({ moves: game.history(), level: 2 }).move);
  }
  return game.history().join(' ');
});

/** Writes those games as a data set, and gives the environment in which the lab finds it. */
export function dataEnvironment(folder: string) {
  const rows = MASTERS.map((moves, at) => `${MASTERS_FOLDER}/${at}.pgn\t*\tstartpos\t${moves}`);
  mkdirSync(join(folder, 'games'));
  writeFileSync(join(folder, 'games/expected.tsv.gz'), gzipSync(rows.join('\n')));
  return { ...process.env, XQ_DATA: folder };
}

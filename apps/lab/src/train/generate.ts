import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { basename } from 'node:path';
import { crc32 } from 'node:zlib';
import { replaceFile } from '../files.ts';
import { onEachThread } from '../threads/pool.ts';
import { encodeGame, FILE_HEADER, listGames } from './game-file.ts';
import type { SelfPlaySettings } from './self-play.ts';

/**
 * Adds games to a file until it holds so many positions. A game's seed comes from the file's name
 * and the game's number, so files with different names hold different games.
 */
export async function generate(
  file: string,
  positions: number,
  settings: SelfPlaySettings,
  threads: number,
): Promise<void> {
  if (!existsSync(file)) replaceFile(file, FILE_HEADER);
  const bytes = readFileSync(file);
  const { spans, unread } = listGames(bytes, file);
  if (unread > 0) {
    console.error(`${file}: dropping its last ${unread} bytes, which are cut short or damaged`);
    truncateSync(file, bytes.length - unread);
  }
  let count = spans.reduce((sum, { plies }) => sum + plies, 0);
  // Threads finish out of order, so each run numbers its games afresh, from where it found the file.
  const run = `${basename(file)} ${spans.length}`;
  let games = 0;
  await onEachThread('selfPlay', settings, threads, async (play) => {
    while (count < positions) {
      const game = await play(crc32(`${run} ${games++}`));
      appendFileSync(file, encodeGame(game));
      count += game.moves.length;
      if (process.stderr.isTTY) process.stderr.write(`\r${count} of ${positions} positions`);
    }
  });
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

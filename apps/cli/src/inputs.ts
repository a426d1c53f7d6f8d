import { createReadStream, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { eachGame, type GameEntry, streamGames } from '@xq/notation';
import { messageOf, showProgress } from './report.ts';

/** Inside a folder, only files named like these are read. */
const GAME_FILE = /\.(pgns?|txt|wxf|xqf|cb[rlf]|ubb|html?|jsonl?|fen|dhtmlxq|xml)$/i;
/** Smaller files are read whole, which is faster. */
const STREAMED_BYTES = 1 << 20;

export interface Input {
  /** As it was given or found; `-` for standard input. */
  path: string;
  /** Its path inside the folder that was given, or else its name. */
  name: string;
  stats?: Stats;
}

function* filesIn(folder: string): Generator<string> {
  const entries = readdirSync(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory()) yield* filesIn(join(folder, entry.name));
    else if (GAME_FILE.test(entry.name)) yield join(folder, entry.name);
  }
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Reading it fails too, and that is where it is reported.
    return undefined;
  }
}

export function listInputs(paths: readonly string[]): Input[] {
  return paths.flatMap((path): Input[] => {
    if (path === '-') return [{ path, name: 'stdin' }];
    const stats = statsOf(path);
    if (!stats?.isDirectory()) return [{ path, name: basename(path), stats }];
    const files = [...filesIn(path)];
    if (files.length === 0) throw new Error(`${path}: the folder has no game files`);
    return files.map((file) => ({ path: file, name: relative(path, file), stats: statsOf(file) }));
  });
}

function entriesOf({ path, stats }: Input): Iterable<GameEntry> | AsyncIterable<GameEntry> {
  if (path === '-') return streamGames(process.stdin);
  const isSmall = !stats || (stats.isFile() && stats.size < STREAMED_BYTES);
  return isSmall ? eachGame(readFileSync(path)) : streamGames(createReadStream(path));
}

/** Every game of the inputs, with progress. A file that cannot be read goes to `onBadFile`. */
export async function* gamesIn(
  inputs: readonly Input[],
  onBadFile: (message: string) => void,
): AsyncGenerator<{ input: Input; entry: GameEntry }> {
  let games = 0;
  for (const [index, input] of inputs.entries()) {
    try {
      for await (const entry of entriesOf(input)) {
        games++;
        showProgress(() => `${games} games, file ${index + 1} of ${inputs.length}`);
        yield { input, entry };
      }
    } catch (error) {
      const message = messageOf(error);
      onBadFile(message.startsWith(input.path) ? message : `${input.path}: ${message}`);
    }
  }
}

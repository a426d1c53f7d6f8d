// Turns the paths on a command line into the list of files to read.
import { readdirSync, type Stats, statSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';

/** In a folder, a file with any other name is read too, but need not hold a game. */
const GAME_FILE = /\.(pgns?|txt|wxf|xqf|cb[rlf]|ubb|html?|jsonl?|fen|dhtmlxq|xml)$/i;

export interface Input {
  /** As it was given or found; `-` for standard input. */
  path: string;
  /** Its path inside the folder that was given, or else its name. */
  name: string;
  /** Absent for standard input, and for a file that is missing. */
  stats?: Stats;
  /** Whether it was only found in a folder, and its name does not promise a game. */
  isIncidental?: boolean;
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Reading it fails too, and that is where it is reported.
    return undefined;
  }
}

function* filesIn(folder: string): Generator<string> {
  const entries = readdirSync(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory()) yield* filesIn(join(folder, entry.name));
    else yield join(folder, entry.name);
  }
}

/** Windows shells pass `*` and `?` on as they are. A pattern that matches nothing stays as it is. */
function expandWildcards(path: string): string[] {
  if (!/[*?]/.test(path) || statsOf(path)) return [path];
  // Brackets are common in the names of game files, so they stand for themselves.
  const pattern = path.replaceAll(sep, '/').replace(/[^*?/]+/g, (literal) => escapePath(literal));
  const found = globSync(pattern, {
    onlyFiles: pattern.includes('**'),
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
    absolute: resolve(path) === join(path),
  });
  return found.length > 0 ? found.sort() : [path];
}

function inputsInFolder(folder: string, output: string | undefined): Input[] {
  const inputs = [...filesIn(folder)]
    .map((path) => ({
      path,
      name: relative(folder, path),
      stats: statsOf(path),
      isIncidental: !GAME_FILE.test(path),
    }))
    .filter(({ path, isIncidental }) => !(isIncidental && output && !relative(path, output)));
  if (inputs.length === 0) throw new Error(`${folder}: the folder has no game files`);
  return inputs;
}

/** An earlier `output` that lies in one of the folders is left out, unless it is named like a game file. */
export function listInputs(paths: readonly string[], output?: string): Input[] {
  return paths.flatMap(expandWildcards).flatMap((path): Input[] => {
    if (path === '-') return [{ path, name: 'stdin' }];
    const stats = statsOf(path);
    return stats?.isDirectory()
      ? inputsInFolder(path, output)
      : [{ path, name: basename(path), stats }];
  });
}

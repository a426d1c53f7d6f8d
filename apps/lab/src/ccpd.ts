import { eachGame, type GameRecord, mainLine } from '@xq/notation';
import { mirrorMove } from '@xq/rules';
import { extract, list } from 'tar';
import { dataPath } from './data.ts';
import { MASTERS_FOLDER } from './master-games.ts';

/** The data set's game files as they were published, by path. */
export async function readGameFiles(): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  await list({
    file: dataPath('games/ccpd.tar.gz'),
    onReadEntry(entry) {
      const parts: Buffer[] = [];
      if (!entry.path.endsWith('.pgn')) return;
      entry.on('data', (part) => parts.push(part));
      entry.on('end', () => files.set(entry.path, Buffer.concat(parts)));
    },
  });
  return files;
}

/** The master games that read without an error, copies and all, in the order of their paths. */
export async function readMasterRecords(): Promise<GameRecord[]> {
  return [...(await readGameFiles())]
    .filter(([path]) => path.includes(MASTERS_FOLDER))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, bytes]) => [...eachGame(bytes)])
    .flatMap(({ record, problems }) =>
      record && problems.every(({ severity }) => severity !== 'error') ? [record] : [],
    );
}

/** Sets every tenth distinct game aside, with all its copies. */
export function holdOutTenth(games: readonly GameRecord[]): {
  known: GameRecord[];
  unseen: GameRecord[];
} {
  const copies = new Map<string, GameRecord[]>();
  for (const game of games) {
    const moves = mainLine(game);
    const key = [moves.join(), moves.map(mirrorMove).join()].sort()[0];
    copies.set(key, [...(copies.get(key) ?? []), game]);
  }
  const groups = [...copies.values()];
  return {
    known: groups.filter((_, index) => index % 10 !== 0).flat(),
    unseen: groups.filter((_, index) => index % 10 === 0).map(([first]) => first),
  };
}

export function unpackGameFiles(folder: string): Promise<void> {
  return extract({ file: dataPath('games/ccpd.tar.gz'), cwd: folder });
}

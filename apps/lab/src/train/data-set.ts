import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { decodeGame, type GameSpan, listGames, type SelfPlayGame } from './game-file.ts';

/** One game in so many is kept from training. Its checksum decides, so it stays so as data grows. */
const HELD_OUT_EVERY = 50;

export interface GameEntry extends GameSpan {
  file: string;
}

/** An index of the games in some files. The games themselves stay on disk. */
export interface DataSet {
  training: GameEntry[];
  heldOut: GameEntry[];
}

export function indexGames(files: readonly string[]): DataSet {
  const entries = files.flatMap((file) => {
    const { spans, unread } = listGames(readFileSync(file), file);
    if (unread > 0) console.error(`${file}: its last ${unread} bytes are cut short or damaged`);
    return spans.map((span) => ({ ...span, file }));
  });
  return {
    training: entries.filter(({ checksum }) => checksum % HELD_OUT_EVERY !== 0),
    heldOut: entries.filter(({ checksum }) => checksum % HELD_OUT_EVERY === 0),
  };
}

export function* readGames(entries: readonly GameEntry[]): Generator<SelfPlayGame> {
  const descriptors = new Map<string, number>();
  try {
    for (const { file, offset, length } of entries) {
      const descriptor = descriptors.get(file) ?? openSync(file, 'r');
      descriptors.set(file, descriptor);
      const bytes = Buffer.allocUnsafe(length);
      readSync(descriptor, bytes, 0, length, offset);
      yield decodeGame(bytes);
    }
  } finally {
    for (const descriptor of descriptors.values()) closeSync(descriptor);
  }
}

/** Cuts a list of games into runs of at most so many plies. */
export function splitByPlies(entries: readonly GameEntry[], mostPlies: number): GameEntry[][] {
  const runs: GameEntry[][] = [];
  let plies = Infinity;
  for (const entry of entries) {
    if (plies + entry.plies > mostPlies) {
      runs.push([]);
      plies = 0;
    }
    runs[runs.length - 1].push(entry);
    plies += entry.plies;
  }
  return runs;
}

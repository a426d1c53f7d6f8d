import { list } from 'tar';
import { dataPath } from './data.ts';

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

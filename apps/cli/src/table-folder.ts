// Endgame tables in a folder, each in a file such as KRvKAABB.xqtb.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tablebase, TablebaseError, type TableStore } from '@xq/tablebase';
import { writeWhole } from './output.ts';

const EXTENSION = '.xqtb';

export function tablePath(folder: string, material: string): string {
  return join(folder, material + EXTENSION);
}

export function folderStore(folder: string): TableStore {
  return {
    read(material) {
      const path = tablePath(folder, material);
      return existsSync(path) ? readFileSync(path) : undefined;
    },
    write: (material, file) => writeWhole(tablePath(folder, material), file),
  };
}

export function addTableFile(tablebase: Tablebase, path: string): void {
  try {
    tablebase.add(readFileSync(path));
  } catch (error) {
    throw error instanceof TablebaseError ? new Error(`${path}: ${error.message}`) : error;
  }
}

/** Every table in a folder. */
export function loadTables(folder: string): Tablebase {
  const names = readdirSync(folder).filter((name) => name.toLowerCase().endsWith(EXTENSION));
  const own = names.filter((name) => !name.startsWith('.'));
  if (own.length === 0) throw new Error(`${folder} holds no ${EXTENSION} file`);
  const tablebase = new Tablebase();
  for (const name of own) addTableFile(tablebase, join(folder, name));
  return tablebase;
}

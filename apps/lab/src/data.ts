import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout's root, seen from the built `apps/lab/dist`. */
export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** The built `xq` command. */
export const XQ = resolve(ROOT, 'apps/cli/dist/xq.js');

/** The path of a file in the data sets, which are not part of the repository. */
export function dataPath(name: string): string {
  const path = resolve(process.env.XQ_DATA ?? resolve(ROOT, '../shared/data'), name);
  if (!existsSync(path)) throw new Error(`${path} is missing; set XQ_DATA to the data folder`);
  return path;
}

export function readLines(name: string): string[] {
  return readFileSync(dataPath(name), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '');
}

export function readJsonLines<Row>(name: string): Row[] {
  return readLines(name).map((line) => JSON.parse(line) as Row);
}

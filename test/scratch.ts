import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const XQ = join(ROOT, 'apps/cli/dist/xq.js');

/** Gives a test file a way to make empty folders, and removes them after it. */
export function useScratch(): () => string {
  const folders: string[] = [];
  afterAll(() => {
    for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });
  return () => {
    folders.push(mkdtempSync(join(tmpdir(), 'xq-')));
    return folders[folders.length - 1];
  };
}

import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from './scratch.ts';
import { foldersIn, LIBRARIES, MANUAL, manifestOf, read } from './workspace.ts';

const ALL = LIBRARIES.map((folder) => folder.split('/')[1]);
const MAY_IMPORT = {
  'packages/rules': [],
  'packages/board': [],
  'packages/protocol': [],
  'packages/notation': ['rules'],
  'packages/engine': ['rules'],
  'packages/book': ['rules', 'notation'],
  'apps/web': ALL,
  'apps/server': ALL,
  'apps/cli': [...ALL, 'server'],
  'apps/lab': [...ALL, 'launchers'],
};

function importsOf(folder: string) {
  const files = readdirSync(join(ROOT, folder, 'src'), { recursive: true }).filter((name) =>
    /(?<!\.test)\.tsx?$/.test(name),
  );
  return files.flatMap((name) => {
    const file = join(folder, 'src', name);
    return ts
      .preProcessFile(read(file))
      .importedFiles.map(({ fileName: target }) => ({ file, target }));
  });
}

test.each([...LIBRARIES, ...foldersIn('apps')])('%s imports only what it may', (folder) => {
  const imports = importsOf(folder);
  const strays = imports.filter(({ file, target }) => {
    if (target.startsWith('@xq/')) return !MAY_IMPORT[folder].includes(target.split('/')[1]);
    // The lab is private, and reaches into sources for training.
    if (target.startsWith('.'))
      return folder !== 'apps/lab' && !join(dirname(file), target).startsWith(join(folder, '/'));
    return target.startsWith('node:') && (LIBRARIES.includes(folder) || folder === 'apps/web');
  });
  expect(imports.length).toBeGreaterThan(0);
  expect(strays).toEqual([]);
});

test('the command declares what its bundled packages need, and so does the repository', () => {
  const needed = ['apps/server', ...LIBRARIES].flatMap((folder) =>
    Object.entries(manifestOf(folder).dependencies ?? {}),
  );
  const { dependencies } = manifestOf('apps/cli');
  expect(dependencies).toMatchObject(
    Object.fromEntries(needed.filter(([name]) => !name.startsWith('@xq/'))),
  );
  expect(manifestOf('.').dependencies).toEqual(dependencies);
  expect(manifestOf('packages/rules').dependencies).toBeUndefined();
});

test.each(MANUAL)('the links of %s lead somewhere', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)|src="([^"]+)"/g)].map(
    (match) => match[1] ?? match[2],
  );
  expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
});

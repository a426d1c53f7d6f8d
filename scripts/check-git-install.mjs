// Installs the last commit with npm in an empty folder, as a user would, and runs the command.
import { match } from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = new URL('..', import.meta.url);
if (existsSync(new URL('.git', root))) {
  const cwd = mkdtempSync(join(tmpdir(), 'xq-git-'));
  const run = (command) => execSync(command, { cwd, encoding: 'utf8' });
  try {
    writeFileSync(join(cwd, 'package.json'), '{}');
    run(`npm install --no-audit --no-fund "git+${root.href.replace(/\/$/, '')}"`);
    match(run('npx --no xq perft 4'), /3,290,240/);
    match(
      readFileSync(join(cwd, 'node_modules/xq/apps/cli/dist/client/index.html'), 'utf8'),
      /Xiangqi/,
    );
    console.log('The repository installs from git.');
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
} else console.log('This is no git checkout, so installing from git was not tried.');

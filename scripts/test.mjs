import { install, pnpm } from './workspace.mjs';

install();
pnpm('run', 'build');
pnpm('run', 'lint');
pnpm('run', 'typecheck');
pnpm('exec', 'vitest', 'run', ...process.argv.slice(2));

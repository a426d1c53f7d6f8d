import { install, launch, pnpm } from './workspace.mjs';

install();
pnpm('run', 'build', '--filter=!@xq/lab');
await launch('cli', ['serve', ...process.argv.slice(2)]);

import { launch, setUp } from './workspace.mjs';

setUp('cli');
await launch('cli', ['serve', ...process.argv.slice(2)]);

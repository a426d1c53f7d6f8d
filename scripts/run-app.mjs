import { buildQuietly, launch } from './workspace.mjs';

const [app, ...args] = process.argv.slice(2);
buildQuietly(app);
await launch(app, args);

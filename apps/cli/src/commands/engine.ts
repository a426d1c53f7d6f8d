import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { loadBook } from '../books.ts';
import { examples } from '../options.ts';

async function runEngine(): Promise<void> {
  const { UciSession } = await import('@xq/engine/uci');
  let helpers: Worker[] = [];
  const startHelpers = (count: number): Worker[] => {
    for (const helper of helpers) void helper.terminate();
    helpers = Array.from(
      { length: count },
      () => new Worker(new URL('./helper.js', import.meta.url)),
    );
    return helpers;
  };
  const session = new UciSession({
    name: `xq ${manifest.version}`,
    send: (line) => process.stdout.write(`${line}\n`),
    readFile: (path) => readFileSync(path),
    async openBook(path) {
      const book = await loadBook(path);
      return (game, random) => book.choose(game, random);
    },
    openTables: async (path) => (await import('../table-folder.ts')).loadTables(path),
    startHelpers,
  });
  for await (const line of createInterface(process.stdin)) if (!session.receive(line)) break;
  await session.finish();
  startHelpers(0);
  process.stdin.destroy();
}

export const engineCommand = new Command('engine')
  .description('run the engine for a GUI: UCI or UCCI, with ranks 0-9')
  .addHelpText('after', examples('echo go depth 12 | xq engine'))
  .action(runEngine);

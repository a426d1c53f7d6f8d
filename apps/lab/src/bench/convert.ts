import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { unpackGameFiles } from '../ccpd.ts';
import { bundledKilobytes } from './bundle.ts';
import { inScratchFolder, report } from './report.ts';
import { runXq } from './run-xq.ts';

export const convertBench = new Command('convert')
  .description('Convert all the games, then stream them as one PGN, once and ten times over')
  .action(() =>
    inScratchFolder(async (folder) => {
      const [once, tenfold, output] = ['once.pgn', 'tenfold.pgn', 'output'].map((name) =>
        join(folder, name),
      );
      report(
        '@xq/notation/text with the rules, minified and gzipped',
        await bundledKilobytes('@xq/notation/text'),
        'KB',
      );
      await unpackGameFiles(folder);
      const files = await runXq('convert', join(folder, 'Dataset'), '-o', once);
      report('all the Big5 files to one PGN', files.seconds, 's', '30');
      for (let copy = 0; copy < 10; copy++) appendFileSync(tenfold, readFileSync(once));
      for (const file of [once, tenfold]) {
        const { seconds, megabytes } = await runXq('convert', file, '--to', 'json', '-o', output);
        const label = `a PGN of ${Math.round(statSync(file).size / 1e6)} MB to JSON`;
        report(label, seconds, 's');
        report(`${label}: peak memory`, megabytes, 'MB', '300');
      }
    }),
  );

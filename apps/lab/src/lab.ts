import { Command } from 'commander';
import { benchmarks } from './bench/index.ts';
import { conformanceCommand } from './conformance/index.ts';
import { trainCommand } from './train/index.ts';

const bench = new Command('bench').description('Run a benchmark beside its peer or baseline');
for (const benchmark of benchmarks) bench.addCommand(benchmark);

try {
  await new Command('lab')
    .addCommand(bench)
    .addCommand(conformanceCommand)
    .addCommand(trainCommand)
    .parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

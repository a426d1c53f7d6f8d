// The loop's steps, one at a time.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { readNetwork } from '@xq/engine/internal';
import { Command } from 'commander';
import { ROOT } from '../data.ts';
import { readMasterGames, readMasterMoves } from '../master-games.ts';
import { countOption, numberOption } from '../options.ts';
import { threadsOption } from '../threads/pool.ts';
import { generate } from './generate.ts';
import { encodeMasterGames } from './master-file.ts';
import { type PolicySettings, trainPolicy } from './policy-trainer.ts';
import type { PlaySettings } from './self-play.ts';
import { shrinkNetwork } from './shrink.ts';
import { type TrainingSettings, trainNetwork } from './trainer.ts';
import { builtInNetwork, folderOption, TrainingFolder } from './training-folder.ts';
import {
  addPlayOptions,
  addTrainingOptions,
  playSettings,
  trainingSettings,
} from './training-options.ts';

const BUILT_IN = 'packages/engine/src/network-weights.generated.ts';
const BUILT_IN_POLICY = 'packages/engine/src/policy-weights.generated.ts';
// What the engine's 600 KB leave for the weights.
const BUILT_IN_KILOBYTES = 470;
const POLICY_KILOBYTES = 44;

function buildIn(path: string, name: string, command: string, bytes: Uint8Array): void {
  const declaration = `export const ${name}: string =\n  '${Buffer.from(bytes).toString('base64')}';`;
  writeFileSync(resolve(ROOT, path), `// Made by \`pnpm train ${command}\`.\n${declaration}\n`);
}

interface GenerateOptions extends PlaySettings {
  positions: number;
  threads: number;
  network?: string;
  dir: string;
  tablePositions: number;
}

export const generateCommand = addPlayOptions(new Command('generate'))
  .description('Add self-play games to a file; run it again to resume')
  .argument('<file>')
  .addOption(countOption('--positions <count>', 'stop when the file holds so many', 1_000_000))
  .option('--network <file>', 'play with these weights')
  .addOption(threadsOption())
  .addOption(folderOption())
  .action(async (file: string, options: GenerateOptions) => {
    const { positions, threads, network } = options;
    const settings = playSettings(options);
    const tables = await new TrainingFolder(options.dir).tables(options.tablePositions);
    const weights = network === undefined ? builtInNetwork() : readFileSync(network);
    return generate(
      file,
      positions,
      { masters: readMasterMoves(), network: weights, tables, ...settings },
      threads,
    );
  });

export const mastersCommand = new Command('masters')
  .description('Write the master games as a file to train on')
  .argument('<file>')
  .action((file: string) => writeFileSync(file, encodeMasterGames(readMasterGames())));

export const networkCommand = addTrainingOptions(
  new Command('network')
    .description('Train a network on files of games; run it again to resume')
    .argument('<games...>')
    .requiredOption('-o, --output <file>')
    .option('--from <file>', 'start from these weights, or from the `built-in` ones')
    .addOption(threadsOption()),
).action(
  (
    files: string[],
    options: TrainingSettings & { output: string; from?: string; threads: number },
  ) => {
    const { from, output, threads } = options;
    const weights = from === 'built-in' ? builtInNetwork() : from ? readFileSync(from) : undefined;
    return trainNetwork(files, weights, output, trainingSettings(options), threads);
  },
);

export const shrinkCommand = new Command('shrink')
  .description("Round a network's weights until its file is small enough")
  .argument('<network>')
  .argument('<games...>', 'they show which weights matter most')
  .requiredOption('-o, --output <file>')
  .addOption(countOption('--kilobytes <count>', 'the largest size', BUILT_IN_KILOBYTES))
  .action(
    async (network: string, files: string[], options: { output: string; kilobytes: number }) => {
      const stages = readNetwork(readFileSync(network));
      writeFileSync(options.output, await shrinkNetwork(stages, files, 1000 * options.kilobytes));
    },
  );

export const adoptCommand = new Command('adopt')
  .description(`Make a network the built-in one, by writing ${BUILT_IN}`)
  .argument('[file]', "the loop's best network, if none is named")
  .addOption(folderOption())
  .action((file: string | undefined, { dir }: { dir: string }) => {
    const bytes = file === undefined ? new TrainingFolder(dir).bestNetwork() : readFileSync(file);
    readNetwork(bytes);
    buildIn(BUILT_IN, 'NETWORK_BASE64', 'adopt', bytes);
  });

export const policyCommand = new Command('policy')
  .description(`Train the policy that orders quiet moves, and write ${BUILT_IN_POLICY}`)
  .argument('<games...>')
  .addOption(numberOption('--rate <number>', 'of learning', 0.1))
  .addOption(countOption('--kilobytes <count>', 'the largest size', POLICY_KILOBYTES))
  .action(async (files: string[], settings: PolicySettings) =>
    buildIn(
      BUILT_IN_POLICY,
      'POLICY_BASE64',
      'policy',
      await trainPolicy(files, settings, console.log),
    ),
  );

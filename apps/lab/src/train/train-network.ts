import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { seededRandom } from '@xq/engine';
import { readNetwork, writeNetwork } from '@xq/engine/internal';
import { Command } from 'commander';
import { ROOT } from '../data.ts';
import { numberOption } from '../options.ts';
import { shuffle } from '../random.ts';
import { Model } from './model.ts';
import { countSamples, readSamples, targetOf } from './samples.ts';

const BUILT_IN = 'packages/engine/src/eval/network-weights.generated.ts';
const BATCH = 2048;
/** The last samples are whole games that training never sees. */
const HELD_OUT = 40_000;
const WARM_UP_STEPS = 300;

interface Options {
  output: string;
  width: number;
  epochs: number;
  rate: number;
  decay: number;
  resultWeight: number;
}

async function train(files: string[], options: Options): Promise<void> {
  const samples = readSamples(files);
  const count = countSamples(samples) - HELD_OUT;
  if (count < BATCH) throw new Error(`Training needs at least ${HELD_OUT + BATCH} samples`);
  const random = seededRandom(1);
  const model = await Model.create(options.width, random);
  const study = (index: number, learns: boolean): number =>
    model.study(samples, index, targetOf(samples, index, options.resultWeight), learns);
  const order = Uint32Array.from({ length: count }, (_, index) => index);
  const allSteps = Math.floor(count / BATCH) * options.epochs;
  let steps = 0;
  for (let epoch = 1; epoch <= options.epochs; epoch++) {
    shuffle(order, random);
    let loss = 0;
    for (let at = 0; at < count; at++) {
      loss += study(order[at], true);
      if (at % BATCH !== BATCH - 1) continue;
      const share = Math.min(++steps / WARM_UP_STEPS, 1.01 - steps / allSteps);
      model.step(options.rate * share, options.decay);
    }
    let heldOut = 0;
    for (let index = count; index < count + HELD_OUT; index++) heldOut += study(index, false);
    const losses = [loss / count, heldOut / HELD_OUT].map((value) => value.toFixed(6));
    console.log(`epoch ${epoch}: loss ${losses[0]}, held out ${losses[1]}`);
    writeFileSync(options.output, writeNetwork(model.quantise()));
  }
}

export const networkCommand = new Command('network')
  .description('Train a network; the file is rewritten after each epoch')
  .argument('<samples...>')
  .requiredOption('-o, --output <file>')
  .addOption(numberOption('--width <units>', 'in each of the four views; a multiple of 8', 64))
  .addOption(numberOption('--epochs <count>', 'passes over the samples', 12))
  .addOption(numberOption('--rate <number>', 'the highest learning rate', 0.004))
  .addOption(numberOption('--decay <number>', 'weight decay', 0.05))
  .addOption(numberOption('--result-weight <share>', 'of the result against the score', 0.25))
  .action(train);

export const adoptCommand = new Command('adopt')
  .description(`Make a network the built-in one, by writing ${BUILT_IN}`)
  .argument('<file>')
  .action((file: string) => {
    const bytes = readFileSync(file);
    readNetwork(bytes);
    const declaration = `export const NETWORK_BASE64: string =\n  '${bytes.toString('base64')}';`;
    writeFileSync(resolve(ROOT, BUILT_IN), `// Made by \`pnpm train adopt\`.\n${declaration}\n`);
  });

// Fits the classical evaluation's weights by logistic regression.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { seededRandom } from '@xq/engine';
import {
  Classical,
  FULL_CHANCES,
  FULL_PHASE,
  materialOf,
  phaseOf,
  terms,
  winningChances,
} from '@xq/engine/internal';
import { Command } from 'commander';
import { ROOT } from '../data.ts';
import { numberOption } from '../options.ts';
import { shuffle } from '../random.ts';
import { indexGames, readGames, splitByPlies } from './data-set.ts';
import { forEachSample, logistic, type TargetSettings } from './samples.ts';
import { addTargetOptions, targetSettings } from './training-options.ts';

const OUTPUT = 'packages/engine/src/core/eval/classical-weights.generated.ts';
/** By role, in the opening and in the ending. Weights are drawn towards these; the rest, to 0. */
const TEXTBOOK = [0, 0, 200, 200, 200, 200, 450, 500, 1050, 1050, 500, 450, 100, 170];
const PULL = 4e-7;
const BATCH = 4096;
const MOST_PLIES = 2_000_000;

class TermCounter extends Classical {
  readonly counts: Int8Array = new Int8Array(terms.TERM_COUNT);

  protected override add(term: number, count: number): void {
    this.counts[term] += this.sign * count;
  }
}

interface Example {
  /** Each is a term's index times 256, plus its count plus 128. */
  features: Int32Array;
  opening: number;
  target: number;
}

function readExamples(files: string[], targets: TargetSettings): Example[] {
  const counter = new TermCounter();
  const examples: Example[] = [];
  const games = shuffle(indexGames(files).training, seededRandom(1));
  for (const game of readGames(splitByPlies(games, MOST_PLIES)[0] ?? [])) {
    forEachSample(game, targets, (position, target) => {
      const material = materialOf(position.squares);
      const chances = [0, 1].map((side) => winningChances(position.squares, material, side));
      if (Math.max(...chances) < FULL_CHANCES) return;
      counter.counts.fill(0);
      counter.evaluate(position, material);
      const features: number[] = [];
      for (let term = 0; term < terms.TERM_COUNT; term++) {
        if (counter.counts[term] !== 0) features.push(term * 256 + counter.counts[term] + 128);
      }
      const opening = phaseOf(material) / FULL_PHASE;
      examples.push({ features: Int32Array.from(features), opening, target });
    });
  }
  return examples;
}

/** Adds an example's part to the gradient, and returns its squared error. */
function learn(example: Example, weights: Float64Array, gradient: Float64Array): number {
  const { features, opening, target } = example;
  let score = 0;
  for (const feature of features) {
    const at = 2 * (feature >> 8);
    score += ((feature & 255) - 128) * (opening * weights[at] + (1 - opening) * weights[at + 1]);
  }
  const error = logistic(score) - target;
  for (const feature of features) {
    const slope = (error * ((feature & 255) - 128)) / BATCH;
    gradient[2 * (feature >> 8)] += slope * opening;
    gradient[2 * (feature >> 8) + 1] += slope * (1 - opening);
  }
  return error * error;
}

function fit(examples: Example[], epochs: number): Float64Array {
  const prior = new Float64Array(2 * terms.TERM_COUNT);
  prior.set(TEXTBOOK, 2 * terms.MATERIAL);
  const weights = prior.slice();
  const [gradient, mean, variance] = [0, 1, 2].map(() => new Float64Array(prior.length));
  const random = seededRandom(1);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const rate = 1 - epoch / epochs;
    let loss = 0;
    shuffle(examples, random).forEach((example, index) => {
      loss += learn(example, weights, gradient);
      if (index % BATCH !== BATCH - 1) return;
      for (let at = 0; at < weights.length; at++) {
        const slope = gradient[at] + PULL * (weights[at] - prior[at]);
        mean[at] += 0.1 * (slope - mean[at]);
        variance[at] += 0.01 * (slope * slope - variance[at]);
        weights[at] -= (rate * mean[at]) / (Math.sqrt(variance[at]) + 1e-9);
      }
      gradient.fill(0);
    });
    console.log(`epoch ${epoch + 1}: loss ${(loss / examples.length).toFixed(6)}`);
  }
  return weights;
}

export const classicalCommand = addTargetOptions(new Command('classical'))
  .description(`Tune the classical evaluation, and write ${OUTPUT}`)
  .argument('<games...>')
  .addOption(numberOption('--epochs <count>', 'passes over the samples', 8))
  .action((files: string[], options: TargetSettings & { epochs: number }) => {
    const weights = fit(readExamples(files, targetSettings(options)), options.epochs);
    const rows = Array.from(weights, Math.round)
      .join(', ')
      .replace(/(?:-?\d+, ){20}/g, (row) => `${row.trimEnd()}\n  `);
    const header =
      '// Made by `pnpm train classical`: for each term, its opening and ending weight.';
    const declaration = `export const CLASSICAL_WEIGHTS: number[] = [\n  ${rows},\n];`;
    writeFileSync(resolve(ROOT, OUTPUT), `${header}\n${declaration}\n`);
  });

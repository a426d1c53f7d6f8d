// Rounds a network's rows to coarser steps, which its file stores in fewer bits. For a given size the
// error is least if every weight adds the same error, so rows that are seldom read get the widest steps.
import { seededRandom } from '@xq/engine';
import {
  BIAS_ROW,
  BUCKETS,
  INPUTS,
  inputInView,
  type NetworkStages,
  type NetworkWeights,
  OUTPUT_ROWS,
  rowsOf,
  TERM_WIDTH,
  TERMS,
  VIEWS,
  writeNetwork,
} from '@xq/engine/internal';
import { shuffle } from '../random.ts';
import { type GameEntry, indexGames, readGames } from './data-set.ts';
import { Model } from './model.ts';
import { createModelMemory } from './model-memory.ts';
import { SampleBuffer } from './sample-buffer.ts';
import { forEachSample } from './samples.ts';
import { isInStage, STAGES, type Stage } from './stages.ts';

const TABLES = ['features', 'outputs', 'terms'] as const;
type Table = (typeof TABLES)[number];
/** By table and row. */
type ByRow = Record<Table, Float64Array>;

const SAMPLES = 40_000;
/** A search also meets what games hardly have, so every row counts as read this often. */
const LEAST_SHARES: Record<Table, number> = { features: 0.002, outputs: 0.01, terms: 0.0001 };
/** The step of a row that is always read, when a table's error is measured. */
const TRIAL_STEP = 2;
/** How much an error counts in each stage. */
const IMPORTANCE: Record<Stage, number> = { main: 1, ending: 0.5, bare: 0.25 };
const SCORES_ALONE = { lambda: 0, resultWeight: 0, endingResultWeight: 0 };

function roundRows(
  weights: NetworkWeights,
  table: Table,
  steps: Float64Array,
  factor: number,
): Int16Array {
  const rounded = weights[table].slice();
  for (const [index, row] of rowsOf(rounded, rounded.length / steps.length).entries()) {
    const step = Math.max(1, Math.round(factor * steps[index]));
    row.set(row.map((weight) => step * Math.round(weight / step)));
  }
  return rounded;
}

/** How often a position reads each row. */
function sharesOf(samples: SampleBuffer): ByRow {
  const [features, terms, buckets] = [INPUTS + 1, TERMS, BUCKETS].map(
    (rows) => new Float64Array(rows),
  );
  const share = 1 / samples.count;
  for (let index = 0; index < samples.count; index++) {
    const read = samples.featuresOf(index);
    for (const input of read.inputs) {
      for (let view = 0; view < VIEWS; view++) features[inputInView(input, view)] += share / VIEWS;
    }
    for (const term of read.terms) terms[term] += share;
    buckets[read.bucket] += share;
  }
  features[BIAS_ROW] = 1;
  const rows = 2 * OUTPUT_ROWS;
  const outputs = Float64Array.from(
    { length: BUCKETS * rows },
    (_, row) => buckets[Math.floor(row / rows)],
  );
  return { features, outputs, terms };
}

/** The steps at which each weight adds an error of 1. */
async function unitSteps(
  weights: NetworkWeights,
  stage: Stage,
  games: readonly GameEntry[],
): Promise<ByRow> {
  const memory = await createModelMemory(weights.width, SAMPLES, 1);
  const [model, samples, random] = [new Model(memory), new SampleBuffer(memory), seededRandom(1)];
  for (const game of readGames(games)) {
    forEachSample(game, SCORES_ALONE, (position, target) => {
      if (samples.count < SAMPLES && isInStage(position, stage) && random() < 0.25)
        samples.add(position, target);
    });
  }
  if (samples.count === 0) throw new Error(`The games have no positions for the ${stage} network`);
  const answersOf = (tried: NetworkWeights): number[] => {
    model.initialise(random, tried);
    // Large scores count for less, but still show the way to a win.
    return Array.from({ length: samples.count }, (_, index) => Math.asinh(samples.output(index)));
  };
  const [exact, shares] = [answersOf(weights), sharesOf(samples)];
  const stepsOf = (table: Table): Float64Array => {
    const steps = shares[table].map((share) => TRIAL_STEP / Math.sqrt(share + LEAST_SHARES[table]));
    const answers = answersOf({ ...weights, [table]: roundRows(weights, table, steps, 1) });
    const error = answers.reduce((sum, one, at) => sum + (one - exact[at]) ** 2, 0) / samples.count;
    const read = shares[table].reduce(
      (sum, share) => sum + share / (share + LEAST_SHARES[table]),
      0,
    );
    const perWeight =
      (IMPORTANCE[stage] * error) / (read * (table === 'terms' ? TERM_WIDTH : weights.width));
    return steps.map((step) => (perWeight > 0 ? step / Math.sqrt(perWeight) : 0));
  };
  return { features: stepsOf('features'), outputs: stepsOf('outputs'), terms: stepsOf('terms') };
}

/** The file of the least factor that fits. The factor's logarithm is sought from `fine` to `coarse`. */
export function largestFile(
  mostBytes: number,
  [fine, coarse]: [number, number],
  fileAt: (factor: number) => Uint8Array,
): Uint8Array {
  let file = fileAt(2 ** coarse);
  if (file.length > mostBytes) throw new Error(`These weights need at least ${file.length} bytes`);
  while (coarse - fine > 0.025) {
    const middle = (fine + coarse) / 2;
    const tried = fileAt(2 ** middle);
    if (tried.length > mostBytes) fine = middle;
    else [coarse, file] = [middle, tried];
  }
  return file;
}

/** A file of at most `mostBytes`, and of little less. */
export async function shrinkNetwork(
  stages: NetworkStages,
  files: readonly string[],
  mostBytes: number,
): Promise<Uint8Array> {
  const games = shuffle(indexGames(files).training, seededRandom(1)).slice(0, SAMPLES);
  const steps: ByRow[] = [];
  for (const [index, stage] of STAGES.entries())
    steps.push(await unitSteps(stages[index], stage, games));
  const fileAt = (factor: number): Uint8Array =>
    writeNetwork(
      stages.map((weights, stage) => {
        const tables = TABLES.map((table) => [
          table,
          roundRows(weights, table, steps[stage][table], factor),
        ]);
        return { ...weights, ...Object.fromEntries(tables) };
      }),
    );
  return largestFile(mostBytes, [-18, -8], fileAt);
}

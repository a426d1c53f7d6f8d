import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { seededRandom } from '@xq/engine';
import { type NetworkWeights, readNetwork, writeNetwork } from '@xq/engine/internal';
import { replaceFile } from '../files.ts';
import { type Random, shuffle } from '../random.ts';
import { type Run, withThreads } from '../threads/pool.ts';
import { MOST_RIVALS } from './choices.ts';
import { type GameEntry, indexGames, readGames, splitByPlies } from './data-set.ts';
import { Model } from './model.ts';
import { createModelMemory } from './model-memory.ts';
import { SampleBuffer } from './sample-buffer.ts';
import type { TargetSettings } from './samples.ts';
import { addGame, STAGES, type Stage } from './stages.ts';

export interface TrainingSettings extends TargetSettings {
  /** Units in each of the four views. Without it, a network keeps the width that it has. */
  width?: number;
  /** The other stages' networks are kept as they are. */
  only?: Stage;
  /** Of a master's or a table's choice of move, beside a position's target. */
  choiceWeight: number;
  epochs: number;
  /** The highest learning rate. It falls evenly to nothing. */
  rate: number;
  /** At the highest rate, an input's own weights shrink by a factor of e so many times an epoch. */
  decay: number;
  /** So many plies are in memory at a time, and a checkpoint is written after each such window. */
  window: number;
}

interface Checkpoint {
  version: 1;
  /** The data and the settings. A checkpoint of another run is not used. */
  run: string;
  windows: number;
  steps: number;
  state: Float32Array;
}

const NEW_WIDTH = 128;
const BATCH = 4096;
const WARM_UP_STEPS = 100;
/** With fewer games than this many batches, the decay would leave nothing of the weights. */
const LEAST_STEPS_PER_EPOCH = 200;

function pliesIn(entries: readonly GameEntry[]): number {
  return entries.reduce((sum, { plies }) => sum + plies, 0);
}

function readCheckpoint(path: string, run: string): Checkpoint | undefined {
  const checkpoint: Checkpoint | undefined = existsSync(path)
    ? deserialize(readFileSync(path))
    : undefined;
  return checkpoint?.version === 1 && checkpoint.run === run ? checkpoint : undefined;
}

/** Each thread takes an equal part of the samples from `first` up to `end`. */
function accumulate(threads: Run<'gradient'>[], first: number, end: number): Promise<unknown> {
  const boundary = (thread: number): number =>
    first + Math.floor(((end - first) * thread) / threads.length);
  return Promise.all(
    threads.map((run, thread) =>
      run({ thread, first: boundary(thread), end: boundary(thread + 1) }),
    ),
  );
}

async function trainStage(
  files: readonly string[],
  stage: Stage,
  from: NetworkWeights | undefined,
  checkpointFile: string,
  settings: TrainingSettings,
  threadCount: number,
): Promise<NetworkWeights> {
  const { training, heldOut } = indexGames(files);
  if (training.length === 0) throw new Error('There are no games to train on');
  const longest = [...training, ...heldOut].reduce((most, { plies }) => Math.max(most, plies), 0);
  const memory = await createModelMemory(
    settings.width ?? from?.width ?? NEW_WIDTH,
    (2 + MOST_RIVALS) * Math.max(settings.window, longest),
    threadCount,
  );
  const model = new Model(memory);
  const samples = new SampleBuffer(memory);
  const load = (entries: readonly GameEntry[], choiceWeight: number, random: Random): void => {
    samples.clear();
    for (const game of readGames(entries)) {
      addGame(samples, game, { ...settings, stage, choiceWeight }, random);
    }
  };
  const heldOutLoss = (): number => {
    load(splitByPlies(heldOut, settings.window)[0] ?? [], 0, seededRandom(0));
    return samples.loss();
  };

  const windows = Array.from({ length: settings.epochs }, (_, epoch) =>
    splitByPlies(shuffle([...training], seededRandom(epoch)), settings.window).map(
      (entries, at, all) => ({
        entries,
        endedEpoch: at === all.length - 1 ? epoch + 1 : undefined,
      }),
    ),
  ).flat();
  load(windows[0].entries, settings.choiceWeight, seededRandom(0));
  const stepsPerEpoch = ((samples.count / BATCH) * pliesIn(training)) / pliesIn(windows[0].entries);
  const decay = settings.decay / (settings.rate * Math.max(LEAST_STEPS_PER_EPOCH, stepsPerEpoch));
  const run = JSON.stringify([
    files.map((file) => statSync(file).size),
    from && crc32(from.features),
    settings,
  ]);
  const checkpoint = readCheckpoint(checkpointFile, run);
  model.initialise(seededRandom(1), from);
  if (checkpoint) model.state.set(checkpoint.state);
  model.combineRows();
  let steps = checkpoint?.steps ?? 0;
  if (checkpoint)
    console.log(`${stage}: resuming after window ${checkpoint.windows} of ${windows.length}`);

  await withThreads('gradient', memory, threadCount, async (threads) => {
    for (let index = checkpoint?.windows ?? 0; index < windows.length; index++) {
      const { entries, endedEpoch } = windows[index];
      load(entries, settings.choiceWeight, seededRandom(index));
      samples.shuffle(seededRandom(index));
      const batches = Math.ceil(samples.count / BATCH);
      for (let batch = 0; batch < batches; batch++) {
        const boundary = (of: number): number => Math.floor((samples.count * of) / batches);
        await accumulate(threads, boundary(batch), boundary(batch + 1));
        const left = 1 - (index + batch / batches) / windows.length;
        model.step(settings.rate * Math.min(++steps / WARM_UP_STEPS, left), decay);
      }
      const saved: Checkpoint = {
        version: 1,
        run,
        windows: index + 1,
        steps,
        state: model.state.slice(),
      };
      replaceFile(checkpointFile, serialize(saved));
      if (endedEpoch)
        console.log(`${stage}, epoch ${endedEpoch}: held-out loss ${heldOutLoss().toFixed(6)}`);
    }
  });
  return model.quantise();
}

/**
 * Trains a network on files of games, and writes it to `output`. Until then it keeps a checkpoint
 * for each stage beside that file, and the same call goes on from there.
 */
export async function trainNetwork(
  files: readonly string[],
  from: Uint8Array | undefined,
  output: string,
  settings: TrainingSettings,
  threads: number,
): Promise<void> {
  const before = from && readNetwork(from);
  if (settings.only && !before) throw new Error('To train only one stage, start from a network');
  const checkpointOf = (stage: Stage): string => `${output}.${stage}.checkpoint`;
  const train = async (stage: Stage): Promise<NetworkWeights> => {
    const start = before?.[STAGES.indexOf(stage)];
    if (start && settings.only && settings.only !== stage) return start;
    return trainStage(files, stage, start, checkpointOf(stage), settings, threads);
  };
  const stages: NetworkWeights[] = [];
  for (const stage of STAGES) stages.push(await train(stage));
  replaceFile(output, writeNetwork(stages));
  for (const stage of STAGES) rmSync(checkpointOf(stage), { force: true });
}

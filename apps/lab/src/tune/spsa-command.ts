import { crc32 } from 'node:zlib';
import { seededRandom } from '@xq/engine';
import { readJson, writeJson } from '../files.ts';
import { numberOption } from '../options.ts';
import { onEachThread } from '../threads/pool.ts';
import { type GameOptions, gameCommand, pairSettings } from './game-options.ts';
import { DEFAULTS, formatParameters, type Parameters, parseParameters } from './parameters.ts';
import { applyTrial, planTrial, type Values } from './spsa.ts';

interface Options extends GameOptions {
  spans?: Parameters;
  rate: number;
}

interface Progress {
  version: 1;
  run: string;
  trials: number;
  values: Values;
}

/** Smaller values are depths and counts, for which a share makes no sense. */
const LEAST_TUNED = 15;
const SPAN_SHARE = 0.2;

function defaultSpans(): Values {
  const tuned = Object.entries(DEFAULTS).filter(([, value]) => Math.abs(value) >= LEAST_TUNED);
  return Object.fromEntries(tuned.map(([name, value]) => [name, SPAN_SHARE * Math.abs(value)]));
}

async function tune(file: string, options: Options): Promise<void> {
  const { pairs, rate, seed, threads } = options;
  const plan = { trials: pairs, spans: options.spans ?? defaultSpans(), rate };
  const settings = pairSettings(options, options.network);
  const values = { ...DEFAULTS, ...options.set };
  const [network] = settings.networks;
  const run = JSON.stringify([plan, network && crc32(network), settings.limits, values, seed]);
  const progress: Progress = readJson(file) ?? { version: 1, run, trials: 0, values };
  if (progress.run !== run) throw new Error(`${file} holds another run`);

  let next = progress.trials;
  await onEachThread('pair', settings, threads, async (play) => {
    while (next < pairs) {
      const pairSeed = crc32(`spsa ${seed} ${next}`);
      const trial = planTrial(plan, progress.values, next++, seededRandom(pairSeed + 1));
      const parameters = trial.players.map((player) => ({ ...options.set, ...player }));
      const [first, second] = await play({ seed: pairSeed, parameters });
      applyTrial(progress.values, trial, 2 * (first + second - 1));
      progress.trials++;
      writeJson(file, progress);
    }
  });
  const tuned = Object.keys(plan.spans).map((name) => [name, Math.round(progress.values[name])]);
  console.log(formatParameters(Object.fromEntries(tuned)));
}

export const spsaCommand = gameCommand('spsa', 5000)
  .description("Tune the search's parameters by SPSA; run it again to resume")
  .argument('<file>', 'where the values are kept as they change')
  .option(
    '--spans <name=span,…>',
    'what to tune, and by how much to vary it (default: all but the depths, by a fifth)',
    parseParameters,
  )
  .addOption(numberOption('--rate <share>', 'of its span that a value steps for each win', 0.01))
  .action(tune);

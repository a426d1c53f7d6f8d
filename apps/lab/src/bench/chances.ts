import { readFileSync } from 'node:fs';
import { CHANCES_SCALE } from '@xq/engine/internal';
import { Command } from 'commander';
import { bandsOf, fitScale } from '../chances/calibration.ts';
import type { StagedForecast } from '../chances/forecasts.ts';
import { readMasterMoves } from '../master-games.ts';
import { countOption } from '../options.ts';
import { onEachThread, threadsOption } from '../threads/pool.ts';
import { report } from './report.ts';

interface Options {
  games: number;
  nodes: number;
  threads: number;
  network?: string;
}

function reportFit(label: string, forecasts: readonly StagedForecast[]): void {
  report(`the scale that fits ${label}`, fitScale(forecasts), '', String(CHANCES_SCALE));
  for (const { least, most, positions, promised, won } of bandsOf(forecasts, CHANCES_SCALE)) {
    const band = `  won from ${positions} positions shown as ${100 * least} to ${100 * most}%`;
    if (positions > 0) report(band, 100 * won, '%', (100 * promised).toFixed(0));
  }
}

export const chancesBench = new Command('chances')
  .description('Whether the winning chances that the engine shows come true in its own games')
  .addOption(countOption('--games <count>', 'played to their end', 600))
  .addOption(countOption('--nodes <count>', 'for each move', 10_000))
  .option('--network <file>', 'other weights')
  .addOption(threadsOption())
  .action(async ({ games, nodes, threads, network }: Options) => {
    const weights = network === undefined ? undefined : readFileSync(network);
    const settings = { masters: readMasterMoves(), network: weights, nodes };
    const forecasts: StagedForecast[] = [];
    let seed = 0;
    await onEachThread('forecast', settings, threads, async (play) => {
      while (seed < games) forecasts.push(...(await play(seed++)));
    });
    reportFit('all positions', forecasts);
    reportFit(
      'endings of at most four attackers',
      forecasts.filter(({ isEnding }) => isEnding),
    );
  });

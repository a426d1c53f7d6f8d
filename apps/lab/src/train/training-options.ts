import { tablesNeeded } from '@xq/tablebase';
import { type Command, Option } from 'commander';
import { countOption, numberOption } from '../options.ts';
import { FAR_WIN, type TargetSettings } from './samples.ts';
import type { PlaySettings } from './self-play.ts';
import { STAGES } from './stages.ts';
import { MASTER_ENDINGS } from './starts.ts';
import type { TrainingSettings } from './trainer.ts';

/** Throws for a material that cannot occur, since no start could ever be drawn for it. */
function addMaterial(name: string, earlier: string[] = []): string[] {
  const table = tablesNeeded(name).at(-1);
  if (!table) throw new Error(`${name} has no attacker`);
  return [...earlier, table.material];
}

export function addPlayOptions(command: Command): Command {
  const largest = 'the largest endgame table that self-play builds and uses';
  return command
    .addOption(countOption('--nodes <count>', 'for each move of self-play', 1000))
    .addOption(countOption('--ending-nodes <count>', 'the same in games from an ending', 250))
    .addOption(numberOption('--endings <share>', 'of the searched games, from an ending', 0.1))
    .addOption(
      numberOption('--master-endings <share>', 'of those, from a master game', MASTER_ENDINGS),
    )
    .addOption(
      new Option('--materials <names...>', 'only these endings, such as KRvKNN').argParser(
        addMaterial,
      ),
    )
    .addOption(numberOption('--least-lead <score>', 'of most endings that are played', 70))
    .addOption(numberOption('--solved <share>', 'of all games, from a table', 0.3))
    .addOption(numberOption('--shortest <share>', 'of those, with the table as the winner', 0.4))
    .addOption(countOption('--table-positions <count>', largest, 2_000_000));
}

export function playSettings(options: PlaySettings): PlaySettings {
  const { nodes, endingNodes, materials, leastLead, endings, masterEndings, solved, shortest } =
    options;
  const shares = { endings, masterEndings, solved, shortest };
  if (Math.max(...Object.values(shares)) > 1) throw new Error('A share is at most 1');
  return { nodes, endingNodes, materials, leastLead, ...shares };
}

export function addTargetOptions(command: Command): Command {
  return command
    .addOption(
      numberOption('--lambda <share>', "of a target that comes from the next position's", 0.5),
    )
    .addOption(numberOption('--result-weight <share>', 'of the result, in the opening', 0.05))
    .addOption(numberOption('--ending-result-weight <share>', 'of the result, in the ending', 0.4))
    .addOption(countOption('--far-win <score>', 'what a distant win counts as', FAR_WIN));
}

export function addTrainingOptions(command: Command): Command {
  return addTargetOptions(command)
    .addOption(countOption('--width <units>', 'in each of the four views; a multiple of 32'))
    .addOption(new Option('--only <stage>', "keep the other stages' networks").choices(STAGES))
    .addOption(
      numberOption('--choice-weight <number>', 'of the moves of masters and tables', 0.002),
    )
    .addOption(countOption('--epochs <count>', 'passes over the games', 3))
    .addOption(
      numberOption(
        '--rate <number>',
        'the highest learning rate; 0.003 suits random weights',
        0.0005,
      ),
    )
    .addOption(
      numberOption('--decay <number>', "of the inputs' own weights, in e-folds an epoch", 4),
    )
    .addOption(countOption('--window <plies>', 'in memory at a time', 500_000));
}

export function targetSettings({
  lambda,
  resultWeight,
  endingResultWeight,
  farWin,
}: TargetSettings): TargetSettings {
  if (Math.max(lambda, resultWeight, endingResultWeight) > 1)
    throw new Error('A share is at most 1');
  return { lambda, resultWeight, endingResultWeight, farWin };
}

/** The training's own settings among a command's options, so that the others don't void a checkpoint. */
export function trainingSettings(options: TrainingSettings): TrainingSettings {
  const { width, only, choiceWeight, epochs, rate, decay, window } = options;
  return { ...targetSettings(options), width, only, choiceWeight, epochs, rate, decay, window };
}

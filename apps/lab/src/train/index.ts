import { Command } from 'commander';
import { mastersCommand } from './master-samples.ts';
import { generateCommand } from './self-play.ts';
import { adoptCommand, networkCommand } from './train-network.ts';
import { tuneCommand } from './tune-classical.ts';

export const trainCommand = new Command('train')
  .description("Make the engine's weights")
  .addCommand(mastersCommand)
  .addCommand(generateCommand)
  .addCommand(tuneCommand)
  .addCommand(networkCommand)
  .addCommand(adoptCommand);

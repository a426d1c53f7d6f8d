import { Command } from 'commander';
import { bookCommand } from './book-tables.ts';
import { mastersCommand } from './master-samples.ts';
import { generateCommand } from './self-play.ts';
import { adoptCommand, networkCommand } from './train-network.ts';
import { tuneCommand } from './tune-classical.ts';

export const trainCommand = new Command('train')
  .description("Make the engine's weights and the book's tables")
  .addCommand(mastersCommand)
  .addCommand(generateCommand)
  .addCommand(tuneCommand)
  .addCommand(networkCommand)
  .addCommand(adoptCommand)
  .addCommand(bookCommand);

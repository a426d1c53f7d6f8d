import { Command } from 'commander';
import { bookCommand } from './book-tables.ts';
import { loopCommand } from './loop.ts';
import {
  adoptCommand,
  generateCommand,
  mastersCommand,
  networkCommand,
  policyCommand,
  shrinkCommand,
} from './network-commands.ts';
import { statusCommand } from './status.ts';
import { classicalCommand } from './tune-classical.ts';
import { masterGamesCommand } from './well-known-games.ts';

export const trainCommand = new Command('train')
  .description("Make the engine's weights and the book's tables")
  .addCommand(loopCommand)
  .addCommand(statusCommand)
  .addCommand(generateCommand)
  .addCommand(mastersCommand)
  .addCommand(classicalCommand)
  .addCommand(networkCommand)
  .addCommand(shrinkCommand)
  .addCommand(adoptCommand)
  .addCommand(policyCommand)
  .addCommand(bookCommand)
  .addCommand(masterGamesCommand);

// The flags that all the tuning commands share.
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { readMasterMoves } from '../master-games.ts';
import { countOption, numberOption } from '../options.ts';
import { threadsOption } from '../threads/pool.ts';
import { type Parameters, parseParameters } from './parameters.ts';
import type { PairSettings } from './play-pair.ts';

export interface GameOptions {
  pairs: number;
  nodes: number;
  movetime?: number;
  seed: number;
  threads: number;
  set?: Parameters;
  network?: string;
}

export function gameCommand(name: string, pairs: number): Command {
  return new Command(name)
    .addOption(countOption('--pairs <count>', 'openings, each played with both colours', pairs))
    .addOption(countOption('--nodes <count>', 'for each move', 10_000))
    .addOption(numberOption('--movetime <ms>', 'for each move, in place of nodes'))
    .addOption(countOption('--seed <number>', 'of the openings', 1))
    .addOption(threadsOption())
    .option('--set <name=value,…>', "change the search's parameters", parseParameters)
    .option('--network <file>', 'in place of the built-in one');
}

export function pairSettings(
  { nodes, movetime, network }: GameOptions,
  opponentNetwork: string | undefined,
): PairSettings {
  return {
    masters: readMasterMoves(),
    networks: [network, opponentNetwork].map((file) => (file ? readFileSync(file) : undefined)),
    limits: movetime ? { timeMs: movetime } : { nodes },
  };
}

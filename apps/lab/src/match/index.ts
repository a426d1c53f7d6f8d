import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { numberOption, readPair, sprtOption } from '../options.ts';
import { logLikelihoodRatio, SPRT_BOUND } from './elo.ts';
import { balancedOpenings } from './openings.ts';
import { type Control, playGame } from './play.ts';
import { Player } from './player.ts';
import { MatchResults } from './results.ts';
import { readSpec } from './spec.ts';

interface Options extends Omit<Control, 'clock'> {
  games: number;
  concurrency: number;
  seed: number;
  clock?: string;
  sprt?: [number, number];
  pgn?: string;
}

function controlOf({ movetime, nodes, depth, clock, resign }: Options): Control {
  if (clock === undefined) {
    return { movetime: movetime ?? ((nodes ?? depth) ? undefined : 100), nodes, depth, resign };
  }
  const [base, increment] = readPair('--clock', clock, '+');
  return { clock: { baseMs: 1000 * base, incrementMs: 1000 * increment }, resign };
}

async function runMatch(first: string, second: string, options: Options): Promise<void> {
  const specs = [first, second].map(readSpec);
  const names = specs.map(({ name }) => name);
  const control = controlOf(options);
  const event = `${names.join(' vs ')} ${JSON.stringify(control)} seed ${options.seed}`;
  const results = new MatchResults(names, event, options.pgn);
  const source = balancedOpenings(options.seed);
  const openings: string[][] = [];
  const evidence = (): number =>
    options.sprt && results.pairs().length > 0
      ? logLikelihoodRatio(results.pairs(), ...options.sprt)
      : 0;
  const status = (): string =>
    results.summary() +
    (options.sprt ? `; LLR ${evidence().toFixed(2)} of ±${SPRT_BOUND.toFixed(2)}` : '');
  // All at once, so that judging them does not hold up the clock of a game in play.
  while (2 * openings.length < options.games && !options.sprt) openings.push(source.next().value);

  let next = 0;
  const playGames = async (): Promise<void> => {
    const players = specs.map((spec) => new Player(spec));
    try {
      // An engine that cannot even start is a mistake in the command, not a lost game.
      for (const player of players) await player.newGame();
      while (next < options.games && Math.abs(evidence()) < SPRT_BOUND) {
        const index = next++;
        while (openings.length <= index >> 1) openings.push(source.next().value);
        if (results.games.has(index)) continue;
        const [red, black] = index % 2 === 0 ? players : players.toReversed();
        results.add(index, await playGame({ red, black }, openings[index >> 1], control));
        if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${status()}`);
        else if (results.games.size % 20 === 0) console.error(status());
      }
    } finally {
      for (const player of players) player.stop();
    }
  };
  await Promise.all(Array.from({ length: Math.max(1, options.concurrency) }, playGames));
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  console.log(`${names.join(' against ')}: ${status()}`);
  if (options.sprt && Math.abs(evidence()) >= SPRT_BOUND) {
    console.log(`SPRT: ${options.sprt[evidence() > 0 ? 1 : 0]} Elo is accepted`);
  }
}

export const matchCommand = new Command('match')
  .description('Play two engines against each other, each opening with both colours')
  .argument('<first>', 'xq, fairy, random or a command; then ,Option=value ,name=… ,protocol=ucci')
  .argument('<second>')
  .addOption(numberOption('--games <count>', 'in all', 100))
  .addOption(numberOption('--movetime <ms>', 'for each move (100 if there is no other limit)'))
  .addOption(numberOption('--nodes <count>', 'for each move'))
  .addOption(numberOption('--depth <plies>', 'for each move'))
  .option('--clock <base+increment>', 'in seconds, such as 5+0.05')
  .addOption(sprtOption())
  .addOption(numberOption('--resign <score>', 'end a game when both engines see such a lead'))
  .addOption(numberOption('--concurrency <count>', 'games at a time', availableParallelism()))
  .addOption(numberOption('--seed <number>', 'of the openings', 1))
  .option('--pgn <file>', 'write the games here, and resume from them')
  .addHelpText(
    'after',
    '\nExample:\n  pnpm match xq fairy --games 400 --movetime 100 --pgn match.pgn',
  )
  .action(runMatch);

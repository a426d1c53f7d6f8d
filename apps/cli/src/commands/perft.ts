import { Game } from '@xq/rules';
import { Command } from 'commander';
import { examples, fenOption, wholeNumber } from '../options.ts';

function grouped(count: number): string {
  return Math.round(count).toLocaleString('en');
}

function divide(game: Game, depth: number, perft: (fen: string, depth: number) => number): void {
  for (const move of game.legalMoves().sort()) {
    game.play(move);
    console.log(`${move}: ${perft(game.fen(), depth - 1)}`);
    game.undo();
  }
  console.log();
}

export const perftCommand = new Command('perft')
  .description('count the lines of legal moves, to each depth')
  .argument('<depth>', 'the deepest', wholeNumber(1, 32))
  .addOption(fenOption())
  .option('--divide', "also give each first move's count")
  .addHelpText('after', examples('xq perft 4'))
  .action(async (deepest: number, options: { fen: string; divide?: boolean }) => {
    const game = new Game(options.fen);
    const { perft } = await import('@xq/engine/perft');
    if (options.divide) divide(game, deepest, perft);
    console.log(`depth${'nodes'.padStart(17)}${'seconds'.padStart(10)}${'nodes/s'.padStart(14)}`);
    for (let depth = 1; depth <= deepest; depth++) {
      const startedAt = performance.now();
      const nodes = perft(options.fen, depth);
      const seconds = (performance.now() - startedAt) / 1000;
      const timing = seconds.toFixed(3).padStart(10) + grouped(nodes / seconds).padStart(14);
      console.log(String(depth).padStart(5) + grouped(nodes).padStart(17) + timing);
    }
  });

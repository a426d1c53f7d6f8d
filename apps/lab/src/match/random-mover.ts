import { createInterface } from 'node:readline';
import { seededRandom } from '@xq/engine';
import { Game } from '@xq/rules';
import { Command } from 'commander';
import { pick } from '../random.ts';

export const randomMoverCommand = new Command('random-mover')
  .description('A UCI engine that plays any legal move, as the floor for the levels')
  .action(async () => {
    const random = seededRandom(1);
    let game = new Game();
    for await (const line of createInterface(process.stdin)) {
      if (line === 'uci') console.log('uciok');
      else if (line === 'isready') console.log('readyok');
      else if (line.startsWith('go')) console.log(`bestmove ${pick(game.legalMoves(), random)}`);
      else if (line.startsWith('position fen ')) {
        const [fen, moves] = line.slice('position fen '.length).split(' moves ');
        game = new Game(fen);
        for (const move of moves?.split(' ') ?? []) game.play(move);
      }
    }
  });

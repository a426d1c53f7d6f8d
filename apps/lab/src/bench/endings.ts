import { readFileSync } from 'node:fs';
import { Engine } from '@xq/engine';
import { chancesOf } from '@xq/engine/review';
import { Game } from '@xq/rules';
import { Command } from 'commander';
import { readJsonLines } from '../data.ts';
import { report } from './report.ts';

const JUDGING_NODES = 200_000;
const PLAYING_NODES = 50_000;
const WINNING_CHANCES = 0.7;
/** Wins that need a long plan. */
const TO_WIN = {
  海底捞月: '5k3/9/9/9/5r3/9/4R4/9/C8/4K4 w',
  三高兵对士象全: '2b1ka3/4a4/4b4/2P1P1P2/9/9/9/9/9/4K4 w',
  炮高兵仕相全对士象全: '2b1ka3/4a4/4b4/4P4/9/9/9/4B4/C3A4/2BAK4 w',
};

interface Ending {
  name: string;
  fen: string;
  result: 'win' | 'draw';
}

function playOut(fen: string, network: Uint8Array | undefined): string {
  const game = new Game(fen);
  const engines = { red: new Engine({ network }), black: new Engine({ network }) };
  while (!game.isGameOver()) {
    const request = { fen, moves: game.history(), nodes: PLAYING_NODES };
    game.play(engines[game.turn()].search(request).move ?? '');
  }
  const outcome = game.outcome();
  return `${outcome?.winner === 'red' ? 'won' : 'NOT WON'} by ${outcome?.reason} after ${game.ply()} plies`;
}

export const endingsBench = new Command('endings')
  .description('Whether the engine, without tables, tells textbook wins from textbook draws')
  .option('--network <file>', 'other weights')
  .option('--list', 'name each ending that it gets wrong')
  .action((options: { network?: string; list?: boolean }) => {
    const network = options.network === undefined ? undefined : readFileSync(options.network);
    const endings = readJsonLines<Ending>('endings-textbook.jsonl');
    for (const result of ['draw', 'win']) {
      const own = endings.filter((ending) => ending.result === result);
      const right = own.filter(({ name, fen }) => {
        const [{ score }] = new Engine({ network }).search({ fen, nodes: JUDGING_NODES }).lines;
        const isRight = chancesOf(score) >= WINNING_CHANCES === (result === 'win');
        if (options.list && !isRight) console.log(`  ${name}: ${JSON.stringify(score)}`);
        return isRight;
      });
      const label = `${result}s shown as such: ${right.length} of ${own.length}`;
      report(label, (100 * right.length) / own.length, '%', '85');
    }
    for (const [name, fen] of Object.entries(TO_WIN))
      console.log(`${name}: ${playOut(fen, network)}`);
  });

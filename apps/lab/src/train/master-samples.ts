import { writeFileSync } from 'node:fs';
import { START_FEN } from '@xq/rules';
import { EMPTY, Position, parseMove, toOf } from '@xq/rules/core';
import { Command } from 'commander';
import { readMasterGames } from '../master-games.ts';
import { makeSample, RESULT } from './samples.ts';

const RED_HALF_POINTS: Record<string, number> = { '1-0': 2, '1/2-1/2': 1, '0-1': 0 };

export const mastersCommand = new Command('masters')
  .description("Write the master games' quiet positions with their results, and no scores")
  .argument('<file>')
  .action((file: string) => {
    const samples: Buffer[] = [];
    for (const { moves, result } of readMasterGames()) {
      if (!(result in RED_HALF_POINTS)) continue;
      const position = Position.fromFen(START_FEN);
      for (const move of moves.split(' ').map(parseMove)) {
        const isQuiet = !position.inCheck() && position.board[toOf(move)] === EMPTY;
        if (isQuiet && position.quietPlies > 0 && position.ply >= 8) {
          const sample = makeSample(position, 0);
          sample[RESULT] = Math.abs(2 * position.side - RED_HALF_POINTS[result]);
          samples.push(sample);
        }
        position.makeMove(move);
      }
    }
    writeFileSync(file, Buffer.concat(samples));
    console.log(`${samples.length} samples`);
  });

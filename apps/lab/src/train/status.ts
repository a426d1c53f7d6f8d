import { Command } from 'commander';
import { indexGames, readGames } from './data-set.ts';
import { START_KINDS } from './game-file.ts';
import { folderOption, TrainingFolder } from './training-folder.ts';

export const statusCommand = new Command('status')
  .description('Say what the loop has gathered so far')
  .addOption(folderOption())
  .action(({ dir }: { dir: string }) => {
    const folder = new TrainingFolder(dir);
    const { training, heldOut } = indexGames(folder.gameFiles());
    const rows = Object.fromEntries(
      START_KINDS.map((kind) => [kind, { games: 0, positions: 0, drawn: 0, 'played out': 0 }]),
    );
    for (const { start, moves, result } of readGames([...training, ...heldOut])) {
      rows[start].games++;
      rows[start].positions += moves.length;
      rows[start].drawn += Number(result === 0.5);
      rows[start]['played out'] += Number(result !== undefined);
    }
    console.table(rows);
    for (const { number, match, adopted } of folder.history()) {
      console.log(`generation ${number}: ${match}${adopted ? '; adopted' : ''}`);
    }
  });

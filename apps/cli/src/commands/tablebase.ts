import { existsSync, mkdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { formatMove, type Notation } from '@xq/notation';
import type { RuleSetName } from '@xq/rules';
import {
  type Answer,
  checkSize,
  type MoveAnswer,
  materialOf,
  Tablebase,
  type TableStore,
  tablesNeeded,
} from '@xq/tablebase';
import { Command } from 'commander';
import { examples, notationOption, readFen, rulesOption, wholeNumber } from '../options.ts';
import { endProgress, fail, messageOf, showProgress } from '../report.ts';
import { addTableFile, folderStore, tablePath } from '../table-folder.ts';

interface BuildOptions {
  dir: string;
  maxPositions: number;
}

async function build(materials: string[], { dir, maxPositions }: BuildOptions): Promise<void> {
  // So that a slip in the last one does not show only after the others are built.
  for (const material of materials) checkSize(material, maxPositions);
  mkdirSync(dir, { recursive: true });
  const folder = folderStore(dir);
  const store: TableStore = {
    read: folder.read,
    async write(material, file) {
      await folder.write(material, file);
      endProgress();
      console.log(`${tablePath(dir, material)}: ${file.length.toLocaleString('en')} bytes`);
    },
  };
  const tablebase = new Tablebase();
  for (const material of materials) {
    await tablebase.build(material, {
      store,
      maxPositions,
      onProgress: (progress) =>
        showProgress(
          () => `${material}: ${Math.floor(100 * progress.share)}%, at ${progress.material}`,
        ),
    });
  }
  console.log(`${tablebase.materials.length} tables are ready in ${dir}`);
}

interface ProbeOptions {
  dir: string;
  rules: RuleSetName;
  notation: Notation;
  json?: boolean;
}

function describe({ result, plies, byRepetition, tooLong }: Answer): string {
  if (byRepetition) return `${result}: only a forbidden repetition escapes mate`;
  if (plies === undefined) return result;
  if (plies === 0) return 'loss: there is no legal move';
  const mate = `${result}: ${result === 'win' ? 'mate' : 'mated'} in ${Math.ceil(plies / 2)}`;
  return tooLong ? `${mate}, but the move limit comes first` : mate;
}

/** Loads what a position needs. Its own table must be there; the moves may need smaller ones too. */
function loadFor(fen: string, tablebase: Tablebase, dir: string): void {
  const own = materialOf(fen);
  if (tablebase.probe(fen) === undefined && !existsSync(tablePath(dir, own))) {
    throw new Error(
      `${dir} has no table for ${own}; make it with: xq tablebase build ${own} --dir ${dir}`,
    );
  }
  const held = new Set(tablebase.materials);
  if (held.has(own)) return;
  for (const { material } of tablesNeeded(own)) {
    const path = tablePath(dir, material);
    if (!held.has(material) && existsSync(path)) addTableFile(tablebase, path);
  }
}

function answerFor(fen: string, tablebase: Tablebase, options: ProbeOptions): string {
  loadFor(fen, tablebase, options.dir);
  const answer = tablebase.probe(fen, options);
  const material = materialOf(fen);
  if (!answer) throw new Error(`${tablePath(options.dir, material)} holds another material`);
  const moves = tablebase.probeMoves(fen, options);
  if (options.json) return JSON.stringify({ ...answer, fen, material, moves });
  const describeMove = (entry: MoveAnswer): string =>
    `  ${formatMove(fen, entry.move, options.notation)}  ${entry.move}  ${describe(entry)}`;
  return [describe(answer), ...(moves ?? []).map(describeMove)].join('\n');
}

async function probe(words: string[], options: ProbeOptions): Promise<void> {
  const tablebase = new Tablebase();
  const given = readFen(words.join(' '));
  if (given !== '-') return console.log(answerFor(given, tablebase, options));
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const fen = line.trim();
    number++;
    if (fen === '') continue;
    try {
      console.log(answerFor(fen, tablebase, options));
    } catch (error) {
      fail(`line ${number}: ${messageOf(error)}`);
      // A line for each FEN, so that the answers after it stay in step.
      if (options.json) console.log(JSON.stringify({ error: messageOf(error), fen }));
    }
  }
}

export const tablebaseCommand = new Command('tablebase')
  .description('build and probe exact endgame tables')
  .addHelpText('after', examples('xq tablebase build KRvKAABB --dir tables'));

tablebaseCommand
  .command('build')
  .description('generate tables and those that they need; those already there are kept')
  .argument('<materials...>', 'such as KRvKAABB, with the letters K R N C P A B')
  .requiredOption('--dir <folder>', 'where the tables are kept')
  .option('--max-positions <count>', 'refuse a larger table', wholeNumber(1, 2 ** 30), 250_000_000)
  .addHelpText('after', examples('xq tablebase build KRvKAABB KNPvKAA --dir tables'))
  .action(build);

tablebaseCommand
  .command('probe')
  .description('give the exact result of a position and of each move')
  .argument('<fen...>', 'a FEN, or - for a FEN on each line of standard input')
  .requiredOption('--dir <folder>', 'where the tables are kept')
  .addOption(rulesOption())
  .addOption(notationOption())
  .option('--json', 'print a line of JSON for each position')
  .addHelpText('after', examples('xq tablebase probe "9/9/4ka3/9/9/9/9/9/9/5K2N w" --dir tables'))
  .action(probe);

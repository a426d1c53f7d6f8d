import { type Book, BookBuilder, openBook, writeEleeye, writeEleeyeText } from '@xq/book';
import { formatMove, type Notation } from '@xq/notation';
import { Command, Option } from 'commander';
import { loadBook } from '../books.ts';
import { listInputs } from '../input-paths.ts';
import { gamesIn, type ReadSettings } from '../inputs.ts';
import { playMoves } from '../moves.ts';
import {
  examples,
  fenOption,
  inputEncodingOption,
  notationOption,
  wholeNumber,
} from '../options.ts';
import { inputGuard, writeWhole } from '../output.ts';
import { endProgress, warn } from '../report.ts';

const FOREIGN_WRITERS = { eleeye: writeEleeye, 'eleeye-text': writeEleeyeText };
type ForeignFormat = keyof typeof FOREIGN_WRITERS;

interface BuildOptions extends ReadSettings {
  output: string;
  minWeight: number;
  depth: number;
  format: 'xq' | ForeignFormat;
}

async function build(
  paths: string[],
  { output, minWeight, depth, format, inputEncoding }: BuildOptions,
): Promise<void> {
  const inputs = listInputs(paths, output);
  inputGuard(inputs)(output);
  const builder = new BookBuilder({ minWeight, plies: depth });
  let skipped = 0;
  const skip = (message: string): void => {
    skipped++;
    warn(`skipped ${message}`);
  };
  for await (const { input, entry } of gamesIn(inputs, { inputEncoding }, skip)) {
    const error = entry.problems.find(({ severity }) => severity === 'error');
    if (error) skip(`${input.path}: ${error.message}`);
    else if (entry.record) builder.add(entry.record);
  }
  const { bytes, summary } = builder.finish();
  endProgress();
  const { games, duplicates, disputed, unfinished, moves, positions } = summary;
  const left = `${duplicates} duplicates, ${unfinished} without a result, ${skipped} bad`;
  if (games === 0) throw new Error(`there is no game to build from (${left})`);
  const data = format === 'xq' ? bytes : FOREIGN_WRITERS[format](openBook(bytes));
  await writeWhole(output, data);
  const print = output === '-' ? console.error : console.log;
  print(`${games} games, ${disputed} with a disputed result; left out: ${left}`);
  print(`${output}: ${moves} moves in ${positions} positions, ${data.length} bytes`);
  if (moves === 0) warn(`no move weighs ${minWeight}; for so few games, try --min-weight 1`);
}

interface ProbeOptions {
  book?: string;
  fen: string;
  moves?: string[];
  notation: Notation;
  json?: boolean;
}

function printMoves(book: Book, fen: string, { notation, json }: ProbeOptions): void {
  const moves = book
    .moves(fen)
    .map((entry) => ({ ...entry, text: formatMove(fen, entry.move, notation) }));
  if (json) console.log(JSON.stringify(moves));
  else if (moves.length === 0) console.log('The book has no move here.');
  else {
    for (const { text, move, weight, wins, draws, losses } of moves) {
      const results = wins === undefined ? '' : `  +${wins} =${draws} -${losses}`;
      console.log(`${text}  ${move}  weight ${String(weight).padStart(6)}${results}`);
    }
  }
}

async function probe(file: string | undefined, options: ProbeOptions): Promise<void> {
  const game = playMoves(options.fen, options.moves ?? []);
  const book = await loadBook(file ?? options.book);
  if (!options.json && game.ply() > 0) {
    const opening = (await import('@xq/book/openings')).nameOpening(game.history(), game.startFen);
    if (opening) console.log(`${opening.code} ${opening.chinese} (${opening.english})`);
  }
  printMoves(book, game.fen(), options);
}

export const bookCommand = new Command('book')
  .description('build, browse and convert opening books')
  .addHelpText('after', examples('xq book probe --moves h2e2'));

bookCommand
  .command('build')
  .description('make a book from games in any format')
  .argument('<inputs...>', 'files, folders, or - for standard input')
  .requiredOption('-o, --output <file>', 'the book')
  .option(
    '--min-weight <number>',
    'of a move: 3 × wins + draws − losses',
    wholeNumber(-1e6, 1e6),
    4,
  )
  .option('--depth <plies>', 'of each game', wholeNumber(1, 1000), 40)
  .addOption(
    new Option('--format <name>', 'of the book')
      .choices(['xq', ...Object.keys(FOREIGN_WRITERS)])
      .default('xq'),
  )
  .addOption(inputEncodingOption())
  .addHelpText('after', examples('xq book build games/ -o club.xqb --min-weight 2'))
  .action(build);

bookCommand
  .command('probe')
  .description("show a position's book moves, with weights and results")
  .argument('[book]', 'a book in any format; the master games by default')
  .option('--book <file>', 'the same')
  .addOption(fenOption())
  .option('--moves <moves...>', 'played first, in any notation')
  .addOption(notationOption())
  .option('--json', 'print an array of moves')
  .addHelpText(
    'after',
    examples('xq book probe --moves 炮二平五 马8进7', 'xq book probe BOOK.DAT --json'),
  )
  .action(probe);

bookCommand
  .command('export')
  .description("write a book in one of ElephantEye's forms")
  .argument('[book]', 'the master games by default')
  .addOption(
    new Option('--format <name>', 'the form')
      .choices(Object.keys(FOREIGN_WRITERS))
      .default('eleeye'),
  )
  .requiredOption('-o, --output <file>', 'the new book')
  .addHelpText('after', examples('xq book export club.xqb -o BOOK.DAT'))
  .action(async (file: string | undefined, options: { format: ForeignFormat; output: string }) => {
    inputGuard(listInputs(file ? [file] : []))(options.output);
    await writeWhole(options.output, FOREIGN_WRITERS[options.format](await loadBook(file)));
  });

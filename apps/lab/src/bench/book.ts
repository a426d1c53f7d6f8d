import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type Book, openBook } from '@xq/book';
import { classify } from '@xq/book/internal';
import { mastersBook } from '@xq/book/masters';
import { type GameRecord, mainLine } from '@xq/notation';
import { Game } from '@xq/rules';
import { Command } from 'commander';
import { holdOutTenth, readMasterRecords, unpackGameFiles } from '../ccpd.ts';
import { dataPath } from '../data.ts';
import { median, secondsOf } from '../stats.ts';
import { buildBook, deriveOpenings, hasOpeningCode } from '../train/book-tables.ts';
import { inScratchFolder, report } from './report.ts';
import { runXq } from './run-xq.ts';

/** The position before each of a game's moves, up to the first move that is not in the book. */
function followed(book: Book, record: GameRecord): string[] {
  const game = new Game(record.fen);
  const fens: string[] = [];
  for (const move of mainLine(record)) {
    if (!book.moves(game.fen()).some((entry) => entry.move === move)) break;
    fens.push(game.fen());
    game.play(move);
  }
  return fens;
}

function coldStartMs(url: string): number {
  const script = `await import('${import.meta.resolve('@xq/rules')}'); const start = performance.now();
    (await import('${url}')).mastersBook(); console.log(performance.now() - start)`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
}

function reportNames(known: readonly GameRecord[], unseen: readonly GameRecord[]): void {
  const table = deriveOpenings(known);
  const named = unseen
    .filter(hasOpeningCode)
    .map((game) => [classify(table, mainLine(game)), game.tags.ECCO]);
  const agreement = (length: number): number =>
    (100 * named.filter(([ours, tag]) => ours.startsWith(tag.slice(0, length))).length) /
    named.length;
  report('unseen games named by letter and first digit', agreement(2), '%', '90');
  report('unseen games named by the whole code', agreement(3), '%');
}

function reportBuilding(): Promise<void> {
  return inScratchFolder(async (folder) => {
    await unpackGameFiles(folder);
    const { seconds, megabytes } = await runXq(
      'book',
      'build',
      join(folder, 'Dataset'),
      '-o',
      join(folder, 'book'),
    );
    report('xq book build, from all the files', seconds, 's', '60');
    report('its peak memory', megabytes, 'MB', '1,000');
  });
}

export const bookBench = new Command('book')
  .description("The book's coverage beside ElephantEye's, its size and speed, and the names")
  .action(async () => {
    await reportBuilding();
    const { known, unseen } = holdOutTenth(await readMasterRecords());
    for (const games of [known.slice(0, known.length / 4), known]) {
      report(
        `building alone, from ${games.length} records`,
        secondsOf(() => buildBook(games)),
        's',
      );
    }
    const books = {
      'from nine tenths': openBook(buildBook(known).bytes),
      "ElephantEye's": openBook(readFileSync(dataPath('records/eleeye-BOOK.DAT'))),
    };
    for (const [name, book] of Object.entries(books)) {
      const plies = unseen.flatMap((game) => followed(book, game)).length / unseen.length;
      report(
        `unseen games followed, book ${name}`,
        plies,
        'plies',
        book.format === 'xq' ? '14' : '',
      );
    }
    reportNames(known, unseen);

    const url = import.meta.resolve('@xq/book/masters');
    report(
      'shipped book, gzipped',
      gzipSync(readFileSync(fileURLToPath(url))).length / 1000,
      'KB',
      '250',
    );
    report(
      'loaded and ready, in a new process',
      median([1, 2, 3, 4, 5].map(() => coldStartMs(url))),
      'ms',
      '100',
    );
    const fens = unseen.flatMap((game) => followed(mastersBook(), game));
    const seconds = secondsOf(() => fens.map((fen) => mastersBook().moves(fen).length));
    report('a look-up, from the FEN', (1e6 * seconds) / fens.length, 'µs', '50');
  });

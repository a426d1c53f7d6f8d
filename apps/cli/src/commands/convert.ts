import { statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { type Notation, OUTPUT_FORMATS, type OutputFormat, writeGame } from '@xq/notation';
import { Command, Option } from 'commander';
import { gamesIn, type Input, listInputs } from '../inputs.ts';
import { examples, notationOption } from '../options.ts';
import { inputGuard, Output } from '../output.ts';
import { endProgress, fail, reportProblems, warn } from '../report.ts';

const EXTENSIONS: Record<OutputFormat, string> = {
  pgn: '.pgn',
  text: '.txt',
  dhtmlxq: '.ubb',
  xqf: '.xqf',
  json: '.json',
};

interface Options {
  to?: OutputFormat;
  notation: Notation;
  output?: string;
}

function isFolder(path: string): boolean {
  return /[/\\]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

/** Gives each input a new file name in a folder, numbered where one is taken. */
function namer(folder: string, extension: string): (input: Input) => string {
  const counts = new Map<string, number>();
  const taken = new Set<string>();
  return ({ name }) => {
    const stem = join(folder, name.slice(0, name.length - extname(name).length));
    for (let count = (counts.get(stem) ?? 0) + 1; ; count++) {
      const path = `${stem}${count > 1 ? `-${count}` : ''}${extension}`;
      if (taken.has(path.toLowerCase())) continue;
      counts.set(stem, count);
      taken.add(path.toLowerCase());
      return path;
    }
  };
}

async function convert(paths: string[], { to, notation, output: given }: Options): Promise<void> {
  const target = given === '-' ? undefined : given;
  const implied = OUTPUT_FORMATS.find(
    (name) => EXTENSIONS[name] === extname(target ?? '').toLowerCase(),
  );
  const format = to ?? implied ?? 'pgn';
  const inputs = listInputs(paths);
  const guard = inputGuard(inputs);
  const wantsMany = inputs.length > 1 && extname(target ?? '') === '';
  const nameFor =
    target && (isFolder(target) || wantsMany) ? namer(target, EXTENSIONS[format]) : undefined;
  if (target && !nameFor) guard(target);
  if (!target && format === 'xqf' && process.stdout.isTTY)
    throw new Error('XQF is binary: give -o FILE');

  let output = new Output(nameFor ? undefined : target);
  let current: Input | undefined;
  try {
    for await (const { input, entry } of gamesIn(inputs, fail)) {
      reportProblems(input.path, entry.problems);
      if (!entry.record) continue;
      if (nameFor && (input !== current || format === 'xqf')) {
        await output.close();
        const path = nameFor(input);
        guard(path);
        output = new Output(path);
      } else if (current && format === 'xqf') {
        throw new Error('an XQF file holds one game: give a folder, as in -o games/');
      } else if (current && format !== 'json') await output.write('\n');
      current = input;
      const { data, losses } = writeGame(entry.record, format, { notation, file: input.path });
      for (const loss of losses) warn(`${input.path}: game ${entry.number}: ${loss}`);
      await output.write(data);
    }
    await output.close();
  } catch (error) {
    output.discard();
    throw error;
  } finally {
    endProgress();
  }
}

export const convertCommand = new Command('convert')
  .description('convert games from any format and encoding')
  .argument('<inputs...>', 'files, folders, or - for standard input')
  .addOption(
    new Option('--to <format>', "the format; by default the output's extension, or pgn").choices(
      OUTPUT_FORMATS,
    ),
  )
  .addOption(notationOption())
  .option('-o, --output <path>', 'one file for all the games, or a folder for a file each')
  .addHelpText(
    'after',
    examples(
      'xq convert game.xqf --to pgn --notation wxf',
      'xq convert games/ --to xqf -o converted/',
    ),
  )
  .action(convert);

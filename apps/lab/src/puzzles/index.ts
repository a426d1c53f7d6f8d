import { homedir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '@xq/engine';
import { allPuzzles, getPuzzle } from '@xq/puzzles/set';
import { Command, Option } from 'commander';
import { report } from '../bench/report.ts';
import { replaceFile } from '../files.ts';
import { readMasterMoves } from '../master-games.ts';
import { Player } from '../match/player.ts';
import { readSpec } from '../match/spec.ts';
import { countOption } from '../options.ts';
import { shuffle } from '../random.ts';
import { type CheckOptions, objectionTo } from './check.ts';
import { SOURCES, type Source } from './finder.ts';
import { lengthen, withLengthened } from './lengthen.ts';
import { distinctCandidates, find, solutionsIn, verifiedIn, verify } from './mine.ts';
import { describe, SET_FILE, sourceOf } from './pack.ts';
import { recheck, withoutSecondWins } from './recheck.ts';

/** How many master games each source searches for the shipped set. */
const GAMES: Record<Source, number> = {
  'played-gains': 16_650,
  'quiet-mates': 3100,
  'branch-gains': 5550,
  'branch-mates': 28_000,
};

/** The percentage of a sample with which another engine must agree. */
const AGREEMENT = 95;

const folderOption = (): Option =>
  new Option('--dir <folder>', 'where the journals are kept').default(
    join(homedir(), '.xq-puzzles'),
  );

const nodesOption = (): Option =>
  countOption('--nodes <count>', "for the other moves at each solver's turn", 150_000);

const findCommand = new Command('find')
  .description('Find likely puzzles with small searches')
  .addOption(folderOption())
  .addOption(new Option('--source <names...>', 'where to look').choices(SOURCES).default(SOURCES))
  .addOption(countOption('--games <count>', 'search at most so many master games', Infinity))
  .action(({ dir, source, games }: { dir: string; source: Source[]; games: number }) => {
    const all = readMasterMoves();
    for (const name of source) {
      const count = find(dir, name, all.slice(0, games === Infinity ? GAMES[name] : games));
      console.log(`${name}: ${count} candidates`);
    }
  });

const verifyCommand = new Command('verify')
  .description('Keep the candidates that a deep search confirms')
  .addOption(folderOption())
  .addOption(nodesOption())
  .action(({ dir, nodes }: { dir: string; nodes: number }) => {
    verify(dir, distinctCandidates(dir), nodes);
    const { rows } = verifiedIn(dir);
    console.log(`${rows.filter(({ solution }) => solution).length} of ${rows.length} confirmed`);
  });

const lengthenCommand = new Command('lengthen')
  .description('Make long mates longer, and put a quiet move before short ones')
  .addOption(folderOption())
  .addOption(nodesOption())
  .action(({ dir, nodes }: { dir: string; nodes: number }) => {
    lengthen(dir, solutionsIn(dir), nodes);
  });

const packCommand = new Command('pack')
  .description(
    'Give the confirmed puzzles themes and difficulties, and write them into @xq/puzzles',
  )
  .addOption(folderOption())
  .option('--output <file>', 'where to write', SET_FILE)
  .action(({ dir, output }: { dir: string; output: string }) => {
    const puzzles = describe(withoutSecondWins(dir, withLengthened(dir, solutionsIn(dir))));
    if (puzzles.length === 0) throw new Error(`${dir} has no puzzles; run find and verify first`);
    replaceFile(output, sourceOf(puzzles));
    console.log(`${puzzles.length} puzzles`);
  });

interface RecheckOptions {
  dir: string;
  nodes: number;
  remove?: boolean;
}

const recheckCommand = new Command('recheck')
  .description('Search packed puzzles again for second wins, which the next pack leaves out')
  .argument('[ids...]', 'the puzzles; by default all')
  .addOption(folderOption())
  .addOption(nodesOption())
  .option('--remove', 'take them out of @xq/puzzles now, which needs no earlier journals')
  .action((ids: string[], { dir, nodes, remove }: RecheckOptions) => {
    const unknown = ids.filter((id) => !getPuzzle(id));
    if (unknown.length > 0) throw new Error(`The set has no puzzle ${unknown.join(', ')}`);
    const puzzles = allPuzzles().filter(({ id }) => ids.length === 0 || ids.includes(id));
    const failed = recheck(dir, puzzles, nodes);
    for (const { id, fen } of failed) console.log(`${id} ${fen}`);
    console.log(`${failed.length} of ${puzzles.length} have a second win`);
    if (remove) replaceFile(SET_FILE, sourceOf(withoutSecondWins(dir, allPuzzles())));
  });

const checkCommand = new Command('check')
  .description('Ask another engine about a sample of the set')
  .argument('[engine]', 'as in a match: fairy, xq or a command', 'fairy')
  .addOption(countOption('--sample <count>', 'how many puzzles', 100))
  .addOption(countOption('--seed <number>', 'chooses the sample', 1))
  .addOption(countOption('--nodes <count>', 'for each search', 1_000_000))
  .addOption(
    countOption('--winning <score>', "the least winning score, on the engine's scale", 250),
  )
  .action(async (engine: string, options: CheckOptions & { sample: number; seed: number }) => {
    const spec = readSpec(engine);
    const player = new Player(spec);
    const sample = shuffle(allPuzzles(), seededRandom(options.seed)).slice(0, options.sample);
    let agreed = 0;
    for (const puzzle of sample) {
      const objection = await objectionTo(puzzle, player, options);
      if (objection) console.log(`${puzzle.id} ${puzzle.fen}: ${objection}`);
      else agreed++;
    }
    player.stop();
    const share = (100 * agreed) / sample.length;
    report(`${spec.name} agrees with ${agreed} of ${sample.length}`, share, '%', `${AGREEMENT}`);
    if (share < AGREEMENT) process.exitCode = 1;
  });

export const puzzlesCommand = new Command('puzzles')
  .description('Mine, pack and check the puzzle set')
  .addCommand(findCommand)
  .addCommand(verifyCommand)
  .addCommand(lengthenCommand)
  .addCommand(packCommand)
  .addCommand(recheckCommand)
  .addCommand(checkCommand);

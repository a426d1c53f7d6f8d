import { eachGame, type GameEntry, mainLine, START_FEN } from '@xq/notation';
import { readGameFiles } from '../ccpd.ts';
import { readLines } from '../data.ts';
import { type ExpectedGame, readExpectedGames } from '../master-games.ts';
import { positionPart } from './records.ts';
import type { Suite } from './suite.ts';

/** These start with a piece on a point that it cannot reach. */
const IMPOSSIBLE = ['Dataset/開局/00000242.pgn', 'Dataset/開局/00000306.pgn'];

function faultInPlayable({ record, problems }: GameEntry, game: ExpectedGame): string | undefined {
  if (IMPOSSIBLE.includes(game.path)) {
    return problems[0]?.code === 'bad-position' ? undefined : 'its position was not refused';
  }
  if (!record || problems.some(({ severity }) => severity === 'error')) return problems[0].message;
  const start = game.start === 'startpos' ? START_FEN : game.start;
  if (positionPart(record.fen) !== positionPart(start)) return `starts at ${record.fen}`;
  if (mainLine(record).join(' ') !== game.moves) return 'has other moves';
  return record.result === game.result ? undefined : `has the result ${record.result}`;
}

function faultInUnplayable(entry: GameEntry, reason: string, ply: number): string | undefined {
  if (reason === 'no-moves') return entry.record?.moves.length ? 'has moves' : undefined;
  const error = entry.problems.find(({ severity }) => severity === 'error');
  const isReported =
    error?.code === 'bad-position' || (error?.code === 'illegal-move' && error.ply === ply);
  return isReported ? undefined : `${reason} at ply ${ply} was reported as ${error?.message}`;
}

export const gamesSuite: Suite = {
  name: 'games',
  async run() {
    const files = await readGameFiles();
    const failures: string[] = [];
    let passed = 0;
    const check = (path: string, faultIn: (entry: GameEntry) => string | undefined): void => {
      const entries = [...eachGame(files.get(path) ?? '')];
      const fault = entries.length === 1 ? faultIn(entries[0]) : `has ${entries.length} games`;
      if (fault) failures.push(`${path}: ${fault}`);
      else passed++;
    };
    for (const game of readExpectedGames())
      check(game.path, (entry) => faultInPlayable(entry, game));
    for (const line of readLines('games/unplayable.tsv')) {
      const [path, reason, ply] = line.split('\t');
      check(path, (entry) => faultInUnplayable(entry, reason, Number(ply)));
    }
    return { passed, failures };
  },
};

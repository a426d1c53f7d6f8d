import { readFileSync } from 'node:fs';
import { type GameRecord, mainLine, NotationError, type ReadResult, readGames } from '@xq/notation';
import { dataPath, readJsonLines } from '../data.ts';
import { positionPart } from './records.ts';
import type { Suite } from './suite.ts';

interface Expected {
  fen: string;
  moves: string[];
  result?: string;
  tags?: Record<string, string>;
  /** By ply, from 1. */
  comments?: Record<string, string>;
}

interface Row {
  file: string;
  games?: Expected[];
  /** A reported problem will do instead of the games. */
  orReport?: boolean;
  /** The file is damaged. */
  mustReport?: boolean;
}

function differenceOf(
  game: GameRecord,
  { fen, moves, result, tags = {}, comments = {} }: Expected,
): string | undefined {
  if (positionPart(game.fen) !== positionPart(fen)) return `starts at ${game.fen}`;
  if (mainLine(game).join() !== moves.join()) return `has the moves ${mainLine(game).join(' ')}`;
  if (result && game.result !== result) return `has the result ${game.result}`;
  const tag = Object.keys(tags).find((name) => game.tags[name] !== tags[name]);
  if (tag) return `has ${game.tags[tag]} as ${tag}`;
  const ply = Object.keys(comments).find(
    (at) => game.moves[Number(at) - 1].comment !== comments[at],
  );
  return ply && `has another comment at ply ${ply}`;
}

function faultIn({ file, games: expected = [], orReport, mustReport }: Row): string | undefined {
  let read: ReadResult;
  try {
    read = readGames(readFileSync(dataPath(`inputs/${file}`)));
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    return orReport || mustReport ? undefined : error.message;
  }
  const { games, problems } = read;
  if (problems.length > 0) return orReport || mustReport ? undefined : problems[0].message;
  if (mustReport) return 'no problem was reported';
  if (games.length !== expected.length) return `${games.length} games, expected ${expected.length}`;
  return games.map((game, at) => differenceOf(game, expected[at])).find(Boolean);
}

export const inputsSuite: Suite = {
  name: 'inputs',
  run() {
    const rows = readJsonLines<Row>('inputs/expected.jsonl');
    const failures = rows.flatMap((row) => {
      const fault = faultIn(row);
      return fault ? [`${row.file}: ${fault}`] : [];
    });
    return { passed: rows.length - failures.length, failures };
  },
};

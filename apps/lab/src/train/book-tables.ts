import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { BookBuilder, type BuildSummary } from '@xq/book';
import {
  NAMES,
  type OpeningTable,
  positionsOf,
  requiredMoves,
  writeTable,
} from '@xq/book/internal';
import { type GameRecord, mainLine, START_FEN } from '@xq/notation';
import { Command } from 'commander';
import { readMasterRecords } from '../ccpd.ts';
import { ROOT } from '../data.ts';

/** A position is in the table of names if so many games reached it, within so many plies. */
const LEAST_GAMES = 6;
const TABLE_PLIES = 12;
/** How much each move that a name requires multiplies its count, so that the exact name wins. */
const EXACTNESS = 1.3;

export function buildBook(games: readonly GameRecord[]): {
  bytes: Uint8Array;
  summary: BuildSummary;
} {
  const builder = new BookBuilder();
  for (const game of games) builder.add(game);
  return builder.finish();
}

export function hasOpeningCode({ fen, tags }: GameRecord): boolean {
  return fen === START_FEN && /^[A-E]\d\d$/.test(tags.ECCO ?? '');
}

export function deriveOpenings(games: readonly GameRecord[]): OpeningTable {
  const tagged = games.filter((game) => hasOpeningCode(game) && game.tags.ECCO in NAMES);
  const distinct = new Map(tagged.map((game) => [mainLine(game).join(), game]));
  const codesAt = new Map<string, string[]>();
  for (const game of distinct.values()) {
    for (const position of new Set(positionsOf(mainLine(game).slice(0, TABLE_PLIES)))) {
      if (!codesAt.has(position)) codesAt.set(position, []);
      codesAt.get(position)?.push(game.tags.ECCO);
    }
  }
  const table = new Map<string, string[]>();
  for (const [position, codes] of [...codesAt].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (codes.length < LEAST_GAMES) continue;
    const merits = new Map<string, number>();
    for (const code of codes) {
      merits.set(code, (merits.get(code) ?? 0) + EXACTNESS ** requiredMoves(code).length);
    }
    // "Irregular" fits every game, so it is left for when nothing else does.
    merits.delete('A00');
    table.set(
      position,
      [...merits].sort((a, b) => b[1] - a[1]).map(([code]) => code),
    );
  }
  return table;
}

function writeModule(path: string, name: string, text: string): void {
  const credit = '// Made by `pnpm train book` from the CCPD games (CC BY 4.0): see the README.';
  const source = `${credit}\nexport const ${name}: string =\n  '${text}';\n`;
  writeFileSync(resolve(ROOT, 'packages/book/src', path), source);
}

export const bookCommand = new Command('book')
  .description('Make the shipped book and the table of opening names from the master games')
  .action(async () => {
    const games = await readMasterRecords();
    const { bytes, summary } = buildBook(games);
    writeModule('masters.generated.ts', 'MASTERS_BASE64', Buffer.from(bytes).toString('base64'));
    writeModule('openings/table.generated.ts', 'OPENING_TABLE', writeTable(deriveOpenings(games)));
    console.log(summary);
  });

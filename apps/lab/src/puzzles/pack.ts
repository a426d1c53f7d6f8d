import { join } from 'node:path';
import type { Puzzle } from '@xq/puzzles';
import { packSet, readInfo } from '@xq/puzzles/internal';
import { ROOT } from '../data.ts';
import { difficultyOf } from './difficulty.ts';
import type { Solution } from './prover.ts';
import { themesOf } from './themes.ts';

export const SET_FILE: string = join(ROOT, 'packages/puzzles/src/set.generated.ts');

/** The puzzles with their difficulties and themes, the easiest first. */
export function describe(solutions: readonly Solution[]): Omit<Puzzle, 'id'>[] {
  return solutions
    .map((solution) => ({
      ...solution,
      rating: difficultyOf(solution),
      themes: themesOf(solution),
    }))
    .sort((a, b) => a.rating - b.rating);
}

/** The source of the package's `set.generated.ts`. */
export function sourceOf(puzzles: readonly Omit<Puzzle, 'id'>[]): string {
  const { themes, lines } = packSet(puzzles);
  if (new Set(lines.map((line) => readInfo(line, themes).id)).size < lines.length) {
    throw new Error('Two puzzles have the same id');
  }
  return [
    '// Made by `pnpm puzzles pack` from the CCPD games (CC BY 4.0): see the README.',
    "import type { Theme } from './themes.ts';",
    '',
    `export const THEMES: Theme[] = ${JSON.stringify(themes)};`,
    `export const LINES: string = ${JSON.stringify(lines.join('\n'))};`,
    '',
  ].join('\n');
}

import { DECISIVE } from './core/score.ts';
import type { RootMove } from './root.ts';

/** A playing strength. */
export interface Level {
  /** 1 to 6. */
  readonly level: number;
  readonly name: string;
  /** The search stops at this depth or after this time, whichever comes first. */
  readonly depth: number;
  readonly timeMs: number;
  /** It plays any move within this many points of the best. */
  readonly window: number;
  /** The share of its moves that are a plausible weaker one. */
  readonly mistakes: number;
  /** It follows an opening book for this many plies of a game. */
  readonly bookPlies: number;
}

/** The six levels, weakest first. */
export const LEVELS: readonly Level[] = [
  { level: 1, name: '入门', depth: 2, timeMs: 150, window: 150, mistakes: 0.3, bookPlies: 2 },
  { level: 2, name: '初级', depth: 3, timeMs: 300, window: 55, mistakes: 0.12, bookPlies: 6 },
  { level: 3, name: '中级', depth: 5, timeMs: 700, window: 18, mistakes: 0.03, bookPlies: 12 },
  { level: 4, name: '高级', depth: 8, timeMs: 1400, window: 5, mistakes: 0, bookPlies: 24 },
  { level: 5, name: '大师', depth: 12, timeMs: 2800, window: 0, mistakes: 0, bookPlies: 1000 },
  { level: 6, name: '宗师', depth: 20, timeMs: 6000, window: 0, mistakes: 0, bookPlies: 1000 },
];

/** Levels below this one use the classical evaluation. */
export const FIRST_NETWORK_LEVEL = 4;
/** A mistake falls short of the window by up to this much: a guard or a pawn or two, not a chariot. */
export const MISTAKE_MARGIN = 350;

/** Picks among moves that are sorted best first, and have true scores as far as it looks. */
export function chooseMove(
  ranking: readonly RootMove[],
  window: number,
  errs: boolean,
  random: () => number,
): RootMove {
  const [best] = ranking;
  // Choosing freely among won or lost lines could put the end off for ever.
  if (window === 0 || Math.abs(best.score) >= DECISIVE) return best;
  const losing = (least: number, most: number): RootMove[] =>
    ranking.filter(({ score }) => best.score - score >= least && best.score - score <= most);
  const mistakes = errs ? losing(window + 1, window + MISTAKE_MARGIN) : [];
  const pool = mistakes.length > 0 ? mistakes : losing(0, window);
  return pool[Math.floor(random() * pool.length)];
}

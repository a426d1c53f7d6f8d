import type { Side } from '@xq/rules';
import { DECISIVE } from '../core/score.ts';
import { CHANCES_SCALE, type Score } from '../score.ts';

/** How bad a move was. */
export type Verdict = 'inaccuracy' | 'mistake' | 'blunder';

/** The least share of the point that each kind of move throws away. */
const THRESHOLDS: readonly [Verdict, number][] = [
  ['blunder', 0.22],
  ['mistake', 0.13],
  ['inaccuracy', 0.07],
];

/** The share of the point, from 0 to 1, that a score promises to the side that it is for. */
export function chancesOf({ cp, mate }: Score): number {
  if (mate !== undefined) return mate > 0 ? 1 : 0;
  return 1 / (1 + Math.exp(-cp / CHANCES_SCALE));
}

/** The verdict on a move that lost so much of the point; `undefined` for a sound one. */
export function verdictOf(loss: number): Verdict | undefined {
  return THRESHOLDS.find(([, least]) => loss >= least)?.[0];
}

/** A player can be expected to see a mate in so many moves. */
export const SHORT_MATE = 5;
/** So near a mate should be given at once, and not later. */
const IMMINENT_MATE = 2;

function missesMate(best: Score, played: Score): boolean {
  if (best.mate === undefined || best.mate < 0 || best.mate > SHORT_MATE) return false;
  if (played.mate === undefined || played.mate < 0) return true;
  return best.mate <= IMMINENT_MATE && played.mate > best.mate;
}

function allowsMate(best: Score, { mate = 0 }: Score): boolean {
  return mate < 0 && -mate <= SHORT_MATE && (best.mate ?? 0) >= 0;
}

/**
 * The verdict on a move, from its score and the best move's, both for the mover. One that misses or
 * allows a short mate is at least an inaccuracy, even where the game was already decided.
 */
export function verdictBetween(best: Score, played: Score): Verdict | undefined {
  const isSlip = missesMate(best, played) || allowsMate(best, played);
  return verdictOf(chancesOf(best) - chancesOf(played)) ?? (isSlip ? 'inaccuracy' : undefined);
}

/** The score of the side to move as Red sees it: `+1.25`, `-#3` for a mate, `+∞` for a ruled win. */
export function formatScore({ cp, mate }: Score, turn: Side): string {
  const value = (mate ?? cp) * (turn === 'red' ? 1 : -1);
  const sign = value > 0 ? '+' : value < 0 ? '-' : '';
  if (mate !== undefined) return `${sign}#${Math.abs(mate)}`;
  return sign + (Math.abs(value) >= DECISIVE ? '∞' : (Math.abs(value) / 100).toFixed(2));
}

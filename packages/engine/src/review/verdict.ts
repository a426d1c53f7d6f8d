import type { Side } from '@xq/rules';
import { DECISIVE, LOGISTIC_SCALE } from '../core/score.ts';
import type { Score } from '../score.ts';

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
  return 1 / (1 + Math.exp(-cp / LOGISTIC_SCALE));
}

/** The verdict on a move that lost so much of the point; `undefined` for a sound one. */
export function verdictOf(loss: number): Verdict | undefined {
  return THRESHOLDS.find(([, least]) => loss >= least)?.[0];
}

/** The score of the side to move as Red sees it: `+1.25`, `-#3` for a mate, `+∞` for a ruled win. */
export function formatScore({ cp, mate }: Score, turn: Side): string {
  const value = (mate ?? cp) * (turn === 'red' ? 1 : -1);
  const sign = value > 0 ? '+' : value < 0 ? '-' : '';
  if (mate !== undefined) return `${sign}#${Math.abs(mate)}`;
  return sign + (Math.abs(value) >= DECISIVE ? '∞' : (Math.abs(value) / 100).toFixed(2));
}

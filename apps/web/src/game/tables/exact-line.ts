import type { SearchLine } from '@xq/engine/client';
import type { ExactAnswers } from './table-service.ts';

/** A certain win that has no distance to mate. */
const WIN_BY_REPETITION = 5000;

/** The tables' answer as the engine would give it; nothing where the move limit may undo it. */
export function exactLine({ moves: [best], line }: ExactAnswers): SearchLine | undefined {
  if (best.tooLong) return undefined;
  if (best.result === 'draw') return { pv: line, score: { cp: 0 } };
  const sign = best.result === 'win' ? 1 : -1;
  if (best.plies === undefined) return { pv: line, score: { cp: sign * WIN_BY_REPETITION } };
  return { pv: line, score: { mate: sign * Math.ceil(best.plies / 2) } };
}

import { LEAST_MATE, MATE } from './core/score.ts';

/** For the side to move: hundredths of a pawn, or the moves until it mates (negative: is mated). */
export type Score = { cp: number; mate?: undefined } | { mate: number; cp?: undefined };

export function describeScore(score: number): Score {
  if (Math.abs(score) < LEAST_MATE) return { cp: score + 0 };
  const moves = (MATE - Math.abs(score) + 1) >> 1;
  return { mate: score > 0 ? moves : -moves };
}

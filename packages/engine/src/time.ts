import type { Clock } from './request.ts';

/** Kept back for the answer's way to the clock. */
const OVERHEAD_MS = 40;
const EXPECTED_MOVES = 28;

export interface TimeBudget {
  /** No new depth is begun after this long, give or take how clear the choice is. */
  usualMs: number;
  /** The search is cut off here. */
  mostMs: number;
}

export function timeBudgetFor({ remainingMs, incrementMs = 0, movesToGo }: Clock): TimeBudget {
  const usable = Math.max(0, remainingMs - OVERHEAD_MS);
  const moves = Math.min(movesToGo ?? EXPECTED_MOVES, EXPECTED_MOVES);
  const share = usable / moves + 0.75 * incrementMs;
  const mostMs = Math.min(3 * share, usable * (moves === 1 ? 0.8 : 0.4));
  return { usualMs: Math.min(0.6 * share, mostMs), mostMs };
}

/** Stretches the usual time when the best move took little of the work, or its score has fallen. */
export function timeFactor(bestShareOfNodes: number, scoreDrop: number): number {
  return (2 - 1.4 * bestShareOfNodes) * (1 + Math.max(0, Math.min(scoreDrop, 60)) / 120);
}

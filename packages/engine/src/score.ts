import type { Position } from '@xq/rules/core';
import { stageOf } from './core/eval/layout.ts';
import { materialOf } from './core/eval/material.ts';
import { LEAST_MATE, MATE, MAX_EVALUATION } from './core/score.ts';

/** A reported lead of this much wins 73% of the point in our own games: see `pnpm bench chances`. */
export const CHANCES_SCALE = 200;
/** In an ending, the built-in network's lead must be this large to win as much. */
const ENDING_SCALE = 250;

/** For the side to move: hundredths of a pawn, or the moves until it mates (negative: is mated). */
export type Score = { cp: number; mate?: undefined } | { mate: number; cp?: undefined };

export function describeScore(score: number): Score {
  if (Math.abs(score) < LEAST_MATE) return { cp: score + 0 };
  const moves = (MATE - Math.abs(score) + 1) >> 1;
  return { mate: score > 0 ? moves : -moves };
}

/** A search's score in the unit that is reported, so that equal leads promise the same at every stage. */
export function normalizeScore(score: number, position: Position): number {
  if (Math.abs(score) > MAX_EVALUATION || stageOf(materialOf(position.squares)) === 0) return score;
  return Math.trunc((score * CHANCES_SCALE) / ENDING_SCALE);
}

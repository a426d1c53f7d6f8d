/*
 * Where the network's weights lie in their one array. It begins with the stages' widths. Each stage
 * then has the terms' rows, each bucket's head, and rows of the first layer's width.
 */
import { TERMS } from './activity.ts';
import { INPUTS } from './inputs.ts';
import { armyOf, attackersOf, FULL_PHASE } from './material.ts';
import { OUTPUT_ROWS, TERM_WIDTH } from './scales.ts';

export const STAGES = 3;
/** Positions with at most so many attackers in all are endings, which have networks of their own. */
export const ENDING_ATTACKERS = 4;
/** What follows the first layer is chosen by the phase of the game. */
export const BUCKETS = 8;

/** On a cache line, like every row. */
export const FIRST_STAGE = 32;
export const FIRST_HEAD = TERMS * TERM_WIDTH;
/** A head has the second layer's biases, its weights in the lead and in the scale, and their offsets. */
export const HEAD = 4 * TERM_WIDTH;
export const HEAD_OFFSETS = 3 * TERM_WIDTH;
export const FIRST_ROW = FIRST_HEAD + BUCKETS * HEAD;

export const BIAS_ROW = INPUTS;
export const ZERO_ROW = BIAS_ROW + 1;
/** By bucket, for the side to move and then the other side. */
export const FIRST_OUTPUT_ROW = ZERO_ROW + 1;

export function stageLength(width: number): number {
  return FIRST_ROW + (FIRST_OUTPUT_ROW + 2 * BUCKETS * OUTPUT_ROWS) * width;
}

/** 0 for the main network, 1 for the ending's, and 2 for an ending in which one side has no attacker. */
export function stageOf(material: number): number {
  const red = attackersOf(armyOf(material, 0));
  const black = attackersOf(armyOf(material, 1));
  if (red + black > ENDING_ATTACKERS) return 0;
  return red > 0 && black > 0 ? 1 : 2;
}

export function bucketOf(phase: number): number {
  return ((phase * BUCKETS) / (FULL_PHASE + 1)) | 0;
}

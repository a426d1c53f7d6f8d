/*
 * The network's first layer is looked at from four views: each side's, plain and mirrored. All four
 * share their weights, so the score is exactly symmetrical and the file is small.
 */
import { TERMS } from '../core/eval/activity.ts';
import { INPUTS } from '../core/eval/inputs.ts';
import {
  BUCKETS,
  FIRST_HEAD,
  FIRST_OUTPUT_ROW,
  FIRST_ROW,
  FIRST_STAGE,
  HEAD,
  stageLength,
} from '../core/eval/layout.ts';
import { OUTPUT_ROWS, RUN, TERM_WIDTH } from '../core/eval/scales.ts';
import { POLICY_LENGTH } from '../core/policy/layout.ts';

/** The kernel takes so many units at a time. */
const KERNEL_UNITS = 32;

/** One stage's network. */
export interface NetworkWeights {
  /** Units of the first layer in one view: a multiple of 8. */
  width: number;
  /** A row for each input as Red sees it, and one for the biases. */
  features: Int16Array;
  /** By bucket, for the side to move and then the other side: the `OUTPUT_ROWS`. */
  outputs: Int16Array;
  /** A row of `TERM_WIDTH` for each term of `Activity`. */
  terms: Int16Array;
  /** A `HEAD` for each bucket. Its offsets are in points of score. */
  heads: Int16Array;
}

/** The main network, the ending's, and the one for endings in which one side has no attacker. */
export type NetworkStages = readonly NetworkWeights[];

export function emptyWeights(width: number): NetworkWeights {
  return {
    width,
    features: new Int16Array((INPUTS + 1) * width),
    outputs: new Int16Array(2 * BUCKETS * OUTPUT_ROWS * width),
    terms: new Int16Array(TERMS * TERM_WIDTH),
    heads: new Int16Array(BUCKETS * HEAD),
  };
}

/** They are views of `part`. */
export function rowsOf(part: Int16Array, length: number): Int16Array[] {
  return Array.from({ length: part.length / length }, (_, row) =>
    part.subarray(row * length, (row + 1) * length),
  );
}

/** Silent units fill each row up to the stride. */
function layOutStage(weights: NetworkWeights, stride: number, laidOut: Int16Array): void {
  laidOut.set(weights.terms);
  laidOut.set(weights.heads, FIRST_HEAD);
  for (const [row, units] of rowsOf(weights.features, weights.width).entries()) {
    laidOut.set(units, FIRST_ROW + row * stride);
  }
  for (const [row, units] of rowsOf(weights.outputs, weights.width).entries()) {
    const turn = row % OUTPUT_ROWS;
    const first = FIRST_ROW + (FIRST_OUTPUT_ROW + row - turn) * stride + RUN * turn;
    for (let unit = 0; unit < units.length; unit += RUN) {
      laidOut.set(units.subarray(unit, unit + RUN), first + OUTPUT_ROWS * unit);
    }
  }
}

/** The weights as `Network` and `Policy` read them. Without a policy, all moves are equally likely. */
export function layOutNetwork(stages: NetworkStages, policy?: Int16Array): Int16Array {
  const strides = stages.map(({ width }) => KERNEL_UNITS * Math.ceil(width / KERNEL_UNITS));
  const length = strides.reduce((sum, one) => sum + stageLength(one), FIRST_STAGE);
  const laidOut = new Int16Array(length + POLICY_LENGTH);
  if (policy) laidOut.set(policy, length);
  laidOut.set(strides);
  let base = FIRST_STAGE;
  for (const [stage, weights] of stages.entries()) {
    layOutStage(weights, strides[stage], laidOut.subarray(base));
    base += stageLength(strides[stage]);
  }
  return laidOut;
}

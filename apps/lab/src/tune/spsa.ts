// Simultaneous perturbation stochastic approximation (Spall, 1992). Each trial moves every value
// up or down at random, plays that setting against its opposite, and steps towards the winner.
import type { Random } from '../random.ts';

export type Values = Record<string, number>;

export interface SpsaPlan {
  trials: number;
  /** By how much each value is moved in the last trial. Earlier trials move it a little more. */
  spans: Values;
  /** In the last trial, the share of its span by which a value steps for each game of margin. */
  rate: number;
}

export interface Trial {
  /** Whole numbers: the setting that is tried, and its opposite. */
  players: [Values, Values];
  /** What each value gains for each game by which the first player wins. */
  steps: Values;
}

// Spall's exponents, and his advice that the steps stay level for the first tenth.
const STEP_DECAY = 0.602;
const SPAN_DECAY = 0.101;
const LEVEL_SHARE = 0.1;

export function planTrial(plan: SpsaPlan, values: Values, index: number, random: Random): Trial {
  const level = LEVEL_SHARE * plan.trials;
  const widening = (plan.trials / (index + 1)) ** SPAN_DECAY;
  const gain = plan.rate * ((level + plan.trials) / (level + index + 1)) ** STEP_DECAY;
  const trial: Trial = { players: [{}, {}], steps: {} };
  for (const [name, span] of Object.entries(plan.spans)) {
    const signedSpan = random() < 0.5 ? span : -span;
    // Rounding at random keeps a small value's fraction from being lost.
    const value = values[name] + random();
    trial.players[0][name] = Math.floor(value + signedSpan * widening);
    trial.players[1][name] = Math.floor(value - signedSpan * widening);
    trial.steps[name] = (gain * signedSpan) / widening;
  }
  return trial;
}

/** `margin` is the first player's wins less its losses. */
export function applyTrial(values: Values, { steps }: Trial, margin: number): void {
  for (const [name, step] of Object.entries(steps)) values[name] += margin * step;
}

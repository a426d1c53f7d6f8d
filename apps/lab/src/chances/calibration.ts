// Whether the share of the point that a score promises is the share that was then won.
import { logistic } from '../train/samples.ts';

/** A position's score, and the game's result, both for Red. */
export interface Forecast {
  score: number;
  result: number;
}

/** The positions in which the leader was promised from `least` up to `most` of the point. */
export interface Band {
  least: number;
  most: number;
  positions: number;
  promised: number;
  won: number;
}

const BOUNDS = [0.5, 0.6, 0.7, 0.8, 0.9, 1];
const SCALES = Array.from({ length: 200 }, (_, at) => 5 * (at + 1));

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The logistic function's scale that has the least squared error. */
export function fitScale(forecasts: readonly Forecast[]): number {
  const errors = SCALES.map((scale) =>
    meanOf(forecasts.map(({ score, result }) => (logistic(score, scale) - result) ** 2)),
  );
  return SCALES[errors.indexOf(Math.min(...errors))];
}

export function bandsOf(forecasts: readonly Forecast[], scale: number): Band[] {
  const forLeader = forecasts.map(({ score, result }) => ({
    promised: logistic(Math.abs(score), scale),
    won: score < 0 ? 1 - result : result,
  }));
  return BOUNDS.slice(1).map((most, at) => {
    const least = BOUNDS[at];
    const own = forLeader.filter(({ promised }) => promised > least && promised <= most);
    return {
      least,
      most,
      positions: own.length,
      promised: meanOf(own.map(({ promised }) => promised)),
      won: meanOf(own.map(({ won }) => won)),
    };
  });
}

import { seededRandom } from '@xq/engine';
import { LabEngine, materialOf, stageOf } from '@xq/engine/internal';
import { Position } from '@xq/rules/core';
import { playEngineGame } from '../engine-game.ts';
import { WON_SCORE } from '../train/game-file.ts';
import { makeStart, pickStartKind } from '../train/starts.ts';
import type { Forecast } from './calibration.ts';

export interface ForecastSettings {
  /** The master games' moves. */
  masters: readonly string[];
  network: Uint8Array | undefined;
  nodes: number;
}

export interface StagedForecast extends Forecast {
  isEnding: boolean;
}

/** Plays the game of a seed to its end, and gives each score that was shown, but for proved wins. */
export function forecastService({
  masters,
  network,
  nodes,
}: ForecastSettings): (seed: number) => StagedForecast[] {
  const engines = [0, 1].map(() => new LabEngine({ hashMb: 2, network }));
  return (seed) => {
    const random = seededRandom(seed);
    const fen = makeStart(pickStartKind(0, random), masters, random);
    const { moves, redScores, result = 0.5 } = playEngineGame(fen, engines, { nodes });
    const position = Position.fromFen(fen);
    const forecasts = moves.map((move, ply) => {
      const isEnding = stageOf(materialOf(position.squares)) > 0;
      position.makeMove(move);
      return { score: redScores[ply], result, isEnding };
    });
    return forecasts.filter(({ score }) => Math.abs(score) !== WON_SCORE);
  };
}

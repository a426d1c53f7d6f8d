import { seededRandom } from '@xq/engine';
import { LabEngine, type LabLimits } from '@xq/engine/internal';
import { RULE_SETS } from '@xq/rules';
import { Position } from '@xq/rules/core';
import { hasLed, playEngineGame, type StopRule } from '../engine-game.ts';
import { makeStart } from '../train/starts.ts';
import type { Parameters } from './parameters.ts';

export interface PairSettings {
  /** The master games' moves. */
  masters: readonly string[];
  /** The two players' networks; the built-in one where there is none. */
  networks: (Uint8Array | undefined)[];
  limits: LabLimits;
}

export interface PairJob {
  /** Of the opening. */
  seed: number;
  parameters: (Parameters | undefined)[];
}

/** An opening gives one side a lead in this range. Level ones would mostly be drawn by both. */
const LEAD = { least: 60, most: 260 };
const JUDGING_NODES = 3000;
const HASH_MB = 2;
const WINNING_LEAD = 1000;

/** Both players have long seen a win for one side, or have long seen nothing and taken nothing. */
const isDecided: StopRule = (redScores, { quietPlies }) =>
  hasLed(redScores, WINNING_LEAD, 6) ||
  (quietPlies >= 30 && redScores.slice(-16).every((score) => Math.abs(score) <= 40));

/** Red's share of the point. */
function resultOf(fen: string, players: readonly LabEngine[], limits: LabLimits): number {
  const { result, redScores } = playEngineGame(fen, players, limits, isDecided);
  const last = redScores[redScores.length - 1];
  return result ?? (Math.abs(last) >= WINNING_LEAD ? Number(last > 0) : 0.5);
}

/** Plays an unbalanced opening with both colours, and gives the first player's two results. */
export function pairService({
  masters,
  networks,
  limits,
}: PairSettings): (job: PairJob) => number[] {
  // The classical evaluation does not change with the network, so neither do the openings.
  const judge = new LabEngine({ hashMb: 1, network: false });
  const opening = (seed: number): string => {
    const random = seededRandom(seed);
    judge.clear();
    for (;;) {
      const fen = makeStart('opening', masters, random);
      const [{ score }] = judge.search(Position.fromFen(fen), RULE_SETS.standard, {
        nodes: JUDGING_NODES,
      }).lines;
      const lead = Math.abs(score.cp ?? Infinity);
      if (lead >= LEAD.least && lead <= LEAD.most) return fen;
    }
  };

  let players: LabEngine[] = [];
  let playersKey = '';
  return ({ seed, parameters }) => {
    if (playersKey !== JSON.stringify(parameters)) {
      playersKey = JSON.stringify(parameters);
      players = [0, 1].map(
        (at) =>
          new LabEngine({ hashMb: HASH_MB, network: networks[at], parameters: parameters[at] }),
      );
    }
    const fen = opening(seed);
    return [resultOf(fen, players, limits), 1 - resultOf(fen, players.toReversed(), limits)];
  };
}

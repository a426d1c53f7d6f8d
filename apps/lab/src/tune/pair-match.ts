import { crc32 } from 'node:zlib';
import { readJson, writeJson } from '../files.ts';
import { estimate, logLikelihoodRatio, SPRT_BOUND } from '../match/elo.ts';
import { onEachThread } from '../threads/pool.ts';
import type { PairJob, PairSettings } from './play-pair.ts';

export interface MatchPlan {
  pairs: number;
  /** Stops early once the games tell these two differences in Elo apart. */
  sprt?: [number, number];
  seed: number;
  threads: number;
  /** The results are kept here as they come, and the same match goes on from them. */
  file?: string;
}

/** By the number of a pair: the first player's two results. */
type Results = Record<number, number[]>;

export interface MatchResult {
  /** The first player's share of each pair. */
  pairs: number[];
  summary: string;
}

function sharesOf(results: Results): number[] {
  return Object.values(results).map(([first, second]) => (first + second) / 2);
}

function summarise(results: Results, evidence: number | undefined): string {
  const games = Object.values(results).flat();
  const [wins, draws, losses] = [1, 0.5, 0].map((of) => games.filter((game) => game === of).length);
  const [elo, low, high] = Object.values(estimate(sharesOf(results))).map(Math.round);
  const test =
    evidence === undefined ? '' : `; LLR ${evidence.toFixed(2)} of ±${SPRT_BOUND.toFixed(2)}`;
  return `${games.length} games: +${wins} =${draws} -${losses}; Elo ${elo} (95%: ${low} to ${high})${test}`;
}

/** A match between two settings of our engine, inside this process. */
export async function playPairs(
  settings: PairSettings,
  parameters: PairJob['parameters'],
  { pairs, sprt, seed, threads, file }: MatchPlan,
): Promise<MatchResult> {
  const networks = settings.networks.map((network) => network && crc32(network));
  const match = JSON.stringify([networks, settings.limits, parameters, seed]);
  const saved =
    file === undefined ? undefined : readJson<{ match: string; results: Results }>(file);
  if (saved && saved.match !== match) throw new Error(`${file} holds another match`);
  const results = saved?.results ?? {};
  const evidence = (): number | undefined =>
    sprt && Object.keys(results).length > 0
      ? logLikelihoodRatio(sharesOf(results), ...sprt)
      : undefined;

  let next = 0;
  await onEachThread('pair', settings, threads, async (play) => {
    while (next < pairs && Math.abs(evidence() ?? 0) < SPRT_BOUND) {
      const index = next++;
      if (index in results) continue;
      results[index] = await play({ seed: crc32(`${seed} ${index}`), parameters });
      if (file !== undefined) writeJson(file, { version: 1, match, results });
      if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${summarise(results, evidence())}`);
    }
  });
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  return { pairs: sharesOf(results), summary: summarise(results, evidence()) };
}

import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { Engine } from '@xq/engine';
import { Game } from '@xq/rules';
import { Command } from 'commander';
import { Player } from '../match/player.ts';
import { readSpec } from '../match/spec.ts';
import { bundledKilobytes } from './perft.ts';
import { POSITIONS } from './positions.ts';
import { megabytesOf, report } from './report.ts';

const MOVE_MS = 1000;
const PLAYERS = ['fairy', 'xq', 'xq,UseNNUE=false', 'xq,Threads=2'];

/** The share of the search's time that goes into ruling on repetitions, by the profiler. */
async function arbiterShare(): Promise<number> {
  const session = new Session();
  const engine = new Engine();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  for (const fen of POSITIONS) engine.search({ fen, timeMs: MOVE_MS });
  const { nodes } = (await session.post('Profiler.stop')).profile;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const hitsUnder = (node: Profiler.ProfileNode | undefined): number =>
    (node?.children ?? []).reduce((sum, id) => sum + hitsUnder(byId.get(id)), node?.hitCount ?? 0);
  const rulings = nodes.filter(({ callFrame }) => callFrame.functionName === 'ruling');
  return rulings.reduce((sum, node) => sum + hitsUnder(node), 0) / hitsUnder(nodes[0]);
}

export const searchBench = new Command('search')
  .description('Search speed beside Fairy-Stockfish, with memory and size')
  .action(async () => {
    const players = PLAYERS.map((spec) => ({
      player: new Player(readSpec(spec)),
      nodes: 0,
      ms: 0,
    }));
    // The first position is searched twice, to leave the compiler's warm-up out.
    for (const [round, fen] of [POSITIONS[0], ...POSITIONS].entries()) {
      for (const entry of players) {
        await entry.player.newGame();
        const { nodes, elapsedMs } = await entry.player.search(
          new Game(fen),
          { movetime: MOVE_MS },
          60_000,
        );
        entry.nodes += round === 0 ? 0 : nodes;
        entry.ms += round === 0 ? 0 : elapsedMs;
      }
    }
    const rates = players.map(({ nodes, ms }) => nodes / ms);
    for (const [at, spec] of PLAYERS.entries()) report(spec, rates[at], 'k nodes/s');
    report('xq against Fairy-Stockfish', rates[1] / rates[0], '×', '4');
    report(
      "the engine process's peak memory",
      megabytesOf(players[1].player.pid, 'peak'),
      'MB',
      '150',
    );
    for (const { player } of players) player.stop();
    report('time in finding and judging repetitions', 100 * (await arbiterShare()), '%', '5');
    report('engine, rules and weights, gzipped', await bundledKilobytes('@xq/engine'), 'KB', '400');
  });

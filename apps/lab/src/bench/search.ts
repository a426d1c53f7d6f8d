import { LabEngine } from '@xq/engine/internal';
import { Game, RULE_SETS } from '@xq/rules';
import { Position } from '@xq/rules/core';
import { Command } from 'commander';
import { Player } from '../match/player.ts';
import { readSpec } from '../match/spec.ts';
import { secondsOf } from '../stats.ts';
import { bundledKilobytes } from './bundle.ts';
import { POSITIONS } from './positions.ts';
import { megabytesOf, report } from './report.ts';

const MOVE_MS = 1000;
const PLAYERS = ['fairy', 'xq', 'xq,UseNNUE=false', 'xq,Threads=2'];

/** The speed of the JavaScript fallback, as a share of WebAssembly's. */
function fallbackShare(): number {
  const engines = [true, false].map((javaScript) => new LabEngine({ javaScript }));
  const seconds = [0, 0];
  for (const [round, fen] of [POSITIONS[0], ...POSITIONS].entries()) {
    for (const [at, engine] of engines.entries()) {
      const position = Position.fromFen(fen);
      const spent = secondsOf(() =>
        engine.search(position, RULE_SETS.standard, { nodes: 500_000 }),
      );
      seconds[at] += round === 0 ? 0 : spent;
    }
  }
  return seconds[1] / seconds[0];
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
        const { nodes, elapsedMs } = await entry.player.play(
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
    report('the JavaScript fallback against WebAssembly', fallbackShare(), '×');
    report('engine, rules and weights, gzipped', await bundledKilobytes('@xq/engine'), 'KB', '600');
  });

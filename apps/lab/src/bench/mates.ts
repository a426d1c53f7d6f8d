import { Engine } from '@xq/engine';
import { Game } from '@xq/rules';
import { Command } from 'commander';
import { readJsonLines } from '../data.ts';
import { Player } from '../match/player.ts';
import { readSpec } from '../match/spec.ts';
import { report, reportFaults } from './report.ts';

const PROOF_NODES = 3_000_000;

/** Plays an announced mate out against a searching defender, and says whether it came in time. */
function isReal(fen: string, moves: number, attacker: Engine, defender: Engine): boolean {
  attacker.clear();
  defender.clear();
  const game = new Game(fen);
  const side = game.turn();
  while (!game.isGameOver() && game.ply() < 2 * moves - 1) {
    const request = { fen, moves: game.history() };
    const left = moves - game.ply() / 2;
    const limits = game.turn() === side ? { nodes: PROOF_NODES, mate: left } : { nodes: 20_000 };
    game.play(
      (game.turn() === side ? attacker : defender).search({ ...request, ...limits }).move ?? '',
    );
  }
  const isMated = game.outcome()?.winner === side;
  if (!isMated) console.error(`No mate in ${moves} from ${fen}: ${game.history().join(' ')}`);
  return isMated;
}

export const matesBench = new Command('mates')
  .description('Mates announced within 1 s in the compositions, beside Fairy-Stockfish')
  .action(async () => {
    const fens = readJsonLines<{ fen: string }>('compositions.jsonl').map(({ fen }) => fen);
    const solve = async (spec: string): Promise<number[]> => {
      const player = new Player(readSpec(spec));
      const mates: number[] = [];
      for (const fen of fens) {
        await player.newGame();
        mates.push(await player.seekMate(new Game(fen), 1000));
      }
      player.stop();
      return mates;
    };
    const [ours, theirs] = [await solve('xq'), await solve('fairy')];
    report(`mates that xq announces, of ${fens.length}`, ours.filter(Boolean).length, '');
    report('mates that Fairy-Stockfish announces', theirs.filter(Boolean).length, '');
    const [attacker, defender] = [new Engine(), new Engine()];
    const unproved = fens.filter(
      (fen, at) => ours[at] > 0 && !isReal(fen, ours[at], attacker, defender),
    );
    reportFaults('announced mates that did not come when played out', unproved.length);
  });

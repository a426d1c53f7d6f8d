import { appendFileSync, existsSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { Engine, seededRandom } from '@xq/engine';
import { Game, type Side } from '@xq/rules';
import { Position, parseMove } from '@xq/rules/core';
import { Command } from 'commander';
import { type ExpectedGame, readMasterGames } from '../master-games.ts';
import { numberOption } from '../options.ts';
import { pick, type Random } from '../random.ts';
import { makeSample, RESULT, SAMPLE_BYTES, SIDE } from './samples.ts';

const WON_SCORE = 1100;
const PLIES_TO_CONFIRM = 4;
/** So many games are played to the end, so that the network also learns to finish. */
const PLAYED_OUT_SHARE = 0.15;
/** A game this long without a capture is going nowhere, if it is level too. */
const STALE_PLIES = 24;
const LEVEL_SCORE = 60;
const LONGEST_QUIET_RUN = 60;

/** A master's position and a few random moves, which bring the imbalances that masters avoid. */
function openingFrom(masters: readonly ExpectedGame[], random: Random): Game {
  const moves = pick(masters, random).moves.split(' ');
  const game = new Game();
  for (const move of moves.slice(0, Math.floor(random() ** 2.5 * moves.length))) game.play(move);
  for (let extra = 1 + Math.floor(random() * 4); extra > 0 && !game.isGameOver(); extra--) {
    game.play(pick(game.legalMoves(), random));
  }
  return new Game(game.fen());
}

function playGame(engine: Engine, game: Game, nodes: number, playsOut: boolean): Buffer[] {
  const position = Position.fromFen(game.startFen);
  const samples: Buffer[] = [];
  // Repetitions need only the moves since the last capture.
  let request = { fen: game.startFen, moves: [] as string[], nodes };
  let winner: Side | null | undefined = game.outcome()?.winner;
  let lopsided = 0;
  while (winner === undefined) {
    const [{ pv, score }] = engine.search(request).lines;
    const cp = score.cp ?? Math.sign(score.mate) * Infinity;
    const leader = cp > 0 === (game.turn() === 'red') ? 'red' : 'black';
    const { captured } = game.play(pv[0]);
    if (!captured && !position.inCheck() && Math.abs(cp) < 10_000) {
      samples.push(makeSample(position, cp));
    }
    position.makeMove(parseMove(pv[0]));
    if (captured) request = { fen: game.fen(), moves: [], nodes };
    else request.moves.push(pv[0]);

    lopsided = Math.abs(cp) >= WON_SCORE ? lopsided + 1 : 0;
    const patience = Math.abs(cp) < LEVEL_SCORE ? STALE_PLIES : LONGEST_QUIET_RUN;
    winner = game.outcome()?.winner;
    if (score.mate !== undefined || (!playsOut && lopsided >= PLIES_TO_CONFIRM)) winner = leader;
    else if (winner === undefined && position.quietPlies >= patience) winner = null;
  }
  for (const sample of samples) {
    sample[RESULT] = winner === null ? 1 : (winner === 'red') === (sample[SIDE] === 0) ? 2 : 0;
  }
  return samples;
}

interface Options {
  nodes: number;
  samples: number;
  seed: number;
  network?: string;
  classical?: boolean;
}

export const generateCommand = new Command('generate')
  .description('Add samples from self-play to a file, on one core; run it again to resume')
  .argument('<file>')
  .addOption(numberOption('--samples <count>', 'stop when the file holds so many', 1_000_000))
  .addOption(numberOption('--nodes <count>', 'for each move', 1500))
  .addOption(numberOption('--seed <number>', 'give each file its own', 1))
  .option('--network <file>', 'play with these weights')
  .option('--classical', 'play with the classical evaluation')
  .action((file: string, options: Options) => {
    let count = existsSync(file) ? Math.floor(statSync(file).size / SAMPLE_BYTES) : 0;
    if (existsSync(file)) truncateSync(file, count * SAMPLE_BYTES);
    const weights = options.network === undefined ? undefined : readFileSync(options.network);
    const engine = new Engine({ hashMb: 1, network: options.classical ? false : weights });
    const masters = readMasterGames();
    const random = seededRandom(Math.imul(options.seed, 0x2545f491) + count);
    while (count < options.samples) {
      const game = openingFrom(masters, random);
      const samples = playGame(engine, game, options.nodes, random() < PLAYED_OUT_SHARE);
      appendFileSync(file, Buffer.concat(samples));
      count += samples.length;
      if (process.stderr.isTTY) process.stderr.write(`\r${count} samples`);
    }
  });

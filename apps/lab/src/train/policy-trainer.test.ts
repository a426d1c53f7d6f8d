import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@xq/engine';
import { DOUBLING, Occupancy, POLICY_ONE, Policy, readPolicy } from '@xq/engine/internal';
import { Game, START_FEN } from '@xq/rules';
import { fromOf, HORSE, MAX_MOVES, Position, parseMove, roleOf } from '@xq/rules/core';
import { expect, test } from 'vitest';
import { useScratch } from '../../../../test/scratch.ts';
import { MASTERS } from '../../test/masters.ts';
import { compileKernel } from './compile-kernel.ts';
import { encodeMasterGames } from './master-file.ts';
import { PolicyModel } from './policy-model.ts';
import { trainPolicy } from './policy-trainer.ts';

const scratch = useScratch();
const newModel = async () =>
  new PolicyModel(await compileKernel('policy-trainer'), seededRandom(1));

/** The engine's chances of the model's latest moves. */
function engineChances(weights, position, { moves, count }) {
  const occupancy = new Occupancy();
  const priors = new Int32Array(MAX_MOVES);
  occupancy.reset(position);
  new Policy(weights, occupancy).rate(position, moves, priors, 0, count);
  return Array.from(priors.subarray(0, count), (prior) => 2 ** (prior / DOUBLING));
}

test('the model and the engine give the same chances with the same weights', async () => {
  const model = await newModel();
  const random = seededRandom(2);
  const weights = Int16Array.from(model.weights, () => Math.round(24 * (random() - 0.5)));
  model.weights.set(Float32Array.from(weights, (weight) => weight / POLICY_ONE));
  const position = Position.fromFen(START_FEN);
  for (const move of MASTERS[0].split(' ')) {
    position.makeMove(parseMove(move));
    model.predict(position, false);
    for (const [at, chance] of engineChances(weights, position, model).entries())
      expect(Math.abs(Math.log2(chance / model.chances[at]))).toBeLessThan(0.25);
  }
});

test('from games in which horses move whenever they can, it learns just that', async () => {
  const random = seededRandom(1);
  const isHorseMove = (position, move) => roleOf(position.board[fromOf(move)]) === HORSE;
  const games = Array.from({ length: 200 }, () => {
    const game = new Game();
    while (game.history().length < 14 && !game.isGameOver()) {
      const position = Position.fromFen(game.fen());
      const legal = game.legalMoves();
      const byHorses = legal.filter((move) => isHorseMove(position, parseMove(move)));
      const moves = byHorses.length > 0 ? byHorses : legal;
      game.play(moves[Math.floor(random() * moves.length)]);
    }
    return { moves: game.history().join(' '), result: '1/2-1/2' };
  });
  const path = join(scratch(), 'horses.xqsp');
  writeFileSync(path, encodeMasterGames(games));
  const lines = [];
  const file = await trainPolicy([path], { rate: 0.1, kilobytes: 20 }, (line) => lines.push(line));
  expect(file.length).toBeLessThanOrEqual(20_000);
  expect(lines.at(-1)).toMatch(/^Rounded to \d+ bytes: held-out loss \d\.\d+, first choice \d/);

  const model = await newModel();
  const position = Position.fromFen(START_FEN);
  model.predict(position, false);
  const chances = engineChances(readPolicy(file), position, model);
  const ofHorses = chances.filter((_, at) => isHorseMove(position, model.moves[at]));
  expect(ofHorses.reduce((sum, chance) => sum + chance)).toBeGreaterThan(0.9);
});

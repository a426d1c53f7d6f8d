import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createCore,
  createMemory,
  layOutNetwork,
  readNetwork,
  setPosition,
  writeNetwork,
} from '@xq/engine/internal';
import { Game } from '@xq/rules';
import { Position } from '@xq/rules/core';
import { expect, test } from 'vitest';
import { useScratch } from '../../../../test/scratch.ts';
import { MASTERS } from '../../test/masters.ts';
import { encodeGame, FILE_HEADER } from './game-file.ts';
import { selfPlayService } from './self-play.ts';
import { shrinkNetwork } from './shrink.ts';
import { builtInNetwork } from './training-folder.ts';

const scratch = useScratch();
const WIDTH = 32;
const stages = readNetwork(builtInNetwork()).map((weights) => {
  const narrow = (rows) => rows.filter((_, at) => at % weights.width < WIDTH);
  return {
    ...weights,
    width: WIDTH,
    features: narrow(weights.features),
    outputs: narrow(weights.outputs),
  };
});

function writeGames(name, settings) {
  const shares = { masterEndings: 0, leastLead: 0, solved: 0, shortest: 0 };
  const play = selfPlayService({
    masters: MASTERS,
    network: builtInNetwork(),
    nodes: 50,
    endingNodes: 50,
    ...shares,
    ...settings,
  });
  const file = join(scratch(), name);
  const games = Array.from({ length: 12 }, (_, seed) => encodeGame(play(seed)));
  writeFileSync(file, Buffer.concat([FILE_HEADER, ...games]));
  return file;
}

function evaluations(network) {
  const core = createCore(createMemory(1, layOutNetwork(network), 1), 0);
  const game = new Game();
  return MASTERS[0].split(' ').map((move) => {
    game.play(move);
    setPosition(core, Position.fromFen(game.fen()));
    core.setRoot(0, true, true, false);
    return core.evaluate();
  });
}

test('a network that is shrunk just fits its size, and evaluates nearly as before', async () => {
  const files = [
    writeGames('main', { endings: 0 }),
    writeGames('ending', { endings: 1, materials: ['KRPAABBvKRAABB'] }),
    writeGames('bare', { endings: 1, materials: ['KCPAABBvKAABB'] }),
  ];
  const most = Math.round(0.75 * writeNetwork(stages).length);
  const file = await shrinkNetwork(stages, files, most);
  expect(file.length).toBeLessThanOrEqual(most);
  expect(file.length).toBeGreaterThan(0.97 * most);
  const [before, after] = [stages, readNetwork(file)].map(evaluations);
  const errors = before.map((score, at) => Math.abs(score - after[at]));
  expect(Math.max(...before) - Math.min(...before)).toBeGreaterThan(100);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(5);
  await expect(shrinkNetwork(stages, files, 1000)).rejects.toThrow('need at least');
});

test('games without a stage cannot show what matters in it', async () => {
  const files = [writeGames('bare', { endings: 1, materials: ['KCPAABBvKAABB'] })];
  await expect(shrinkNetwork(stages, files, 100_000)).rejects.toThrow('no positions for the main');
});

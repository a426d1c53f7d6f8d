import { Game } from '@xq/rules';
import { expect, test } from 'vitest';
import { Engine } from './engine.ts';

test.each([
  ['海底捞月', '5k3/9/9/9/5r3/9/4R4/9/C8/4K4 b'],
  ['三高兵 against 士象全', '2b1ka3/4a4/4b4/2P1P1P2/9/9/9/9/9/4K4 w'],
])('without tables, it wins %s against itself', { timeout: 120_000 }, (_, fen) => {
  const game = new Game(fen);
  const engines = { red: new Engine(), black: new Engine() };
  while (!game.isGameOver()) {
    game.play(engines[game.turn()].search({ fen, moves: game.history(), nodes: 50_000 }).move);
  }
  expect(game.outcome().winner).toBe('red');
});

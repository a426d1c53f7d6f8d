// Pausing and stopping a search.
import { Game } from '@xq/rules';
import { expect, test } from 'vitest';
import { MIDDLEGAME, newEngine, randomGames } from '../test/games.ts';

test.each([
  { fen: MIDDLEGAME, depth: 13 },
  { fen: MIDDLEGAME, nodes: 60_000, multiPv: 3 },
  { fen: '2bakc3/2C1a4/4b1R2/4p3p/p5p2/2C6/P3P3P/4B1r2/3r5/2BAKR3 w', depth: 12 },
])('pausing as often as it can changes nothing: %j', async (request) => {
  expect(await newEngine().think(request, { sliceMs: 0 })).toEqual(newEngine().search(request));
});

test('a search that is stopped inside a depth keeps the better move that it has found', () => {
  let kept = 0;
  for (const game of randomGames(25)) {
    const moves = game.history();
    const depths = [];
    newEngine({ hashMb: 1 }).search({ moves, depth: 8 }, (result) => depths.push(result));
    for (const [at, next] of depths.entries()) {
      if (at < 4 || next.move === depths[at - 1].move) continue;
      // The first node at which the new move is known to be better, found by halving.
      const moveAt = (nodes) => newEngine({ hashMb: 1 }).search({ moves, nodes });
      let [low, high] = [depths[at - 1].nodes, next.nodes];
      while (high - low > 1) {
        const middle = (low + high) >> 1;
        if (moveAt(middle).move === next.move) high = middle;
        else low = middle;
      }
      // It has only failed high there, so it has no line yet.
      kept += Number(moveAt(high).lines[0].pv.length === 1);
    }
  }
  expect(kept).toBeGreaterThan(5);
});

test.each([1, 100, 1000])('the first depth stops at a limit of %i nodes', (nodes) => {
  const fen = '1rbakabr1/9/1cn3nc1/pRp1p1pRp/1C2P2C1/2P3P2/P1N3N1P/9/9/2BAKAB2 w';
  for (const game of [new Game(fen), ...randomGames(40)]) {
    if (game.isGameOver()) continue;
    const result = newEngine({ hashMb: 1 }).search({ fen: game.fen(), nodes });
    // The search for mates by checks counts the moves of a line on its way back.
    expect(result.nodes).toBeLessThanOrEqual(nodes + 10);
    expect(game.isLegal(result.move)).toBe(true);
  }
});

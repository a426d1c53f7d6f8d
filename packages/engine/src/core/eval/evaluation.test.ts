import { readFileSync } from 'node:fs';
import { Game, START_FEN } from '@xq/rules';
import { Position, parseMove, SQUARES } from '@xq/rules/core';
import { expect, test } from 'vitest';
import { Engine } from '../../../dist/index.js';
import { randomGames } from '../../../test/games.ts';
import { decodeBase64 } from '../../base64.ts';
import { layOutNetwork, readNetwork, writeNetwork } from '../../network-file.ts';
import { NETWORK_BASE64 } from '../../network-weights.generated.ts';
import { mirrorPlacement, placementOf, swapPlacement } from '../points.ts';
import { LOGISTIC_SCALE } from '../score.ts';
import { Evaluator } from './evaluator.ts';
import { materialOf, phaseOf } from './material.ts';
import { bucketOf, Network } from './network.ts';

const file = decodeBase64(NETWORK_BASE64);
const weights = readNetwork(file);
const rows = layOutNetwork(weights);
const network = new Network(rows);
const evaluator = new Evaluator(rows);

function evaluate(fen: string, usesNetwork = false) {
  const position = Position.fromFen(fen);
  evaluator.reset(position, usesNetwork, false);
  return evaluator.evaluate(position, 0);
}

/** The network in plain arithmetic, from scratch. */
function reference({ board, squares, side }: Position) {
  const { width, features, biases, outputs, offsets } = weights;
  const bucket = bucketOf(phaseOf(materialOf(squares)));
  let sum = 0;
  for (const viewer of [0, 1]) {
    for (const isMirrored of [false, true]) {
      const rows = SQUARES.filter((square) => board[square])
        .map((square) => placementOf(board[square], square))
        .map((row) => (viewer ? swapPlacement(row) : row))
        .map((row) => (isMirrored ? mirrorPlacement(row) : row));
      for (let unit = 0; unit < width; unit++) {
        const value = rows.reduce(
          (total, row) => total + features[row * width + unit],
          biases[unit],
        );
        sum +=
          Math.min(255, Math.max(0, value)) ** 2 *
          outputs[(2 * bucket + (viewer ^ side)) * width + unit];
      }
    }
  }
  return Math.trunc(sum / Math.trunc((255 * 255 * 64) / LOGISTIC_SCALE)) + offsets[bucket];
}

test('the classical evaluation of the start is exactly 0', () => {
  expect(evaluate(START_FEN)).toBe(0);
});

test.each([
  ['classical', false],
  ['network', true],
])('the %s score survives a mirror and a swap of colours', (_, net) => {
  for (const game of randomGames(200)) {
    const scores = [game, game.mirror(), game.swapColors()].map((view) =>
      evaluate(view.fen(), net),
    );
    expect(scores).toEqual([scores[0], scores[0], scores[0]]);
  }
});

test('classically, a pawn is about 100; in the ending pawns gain, and cannons lose against horses', () => {
  const worth = (fen: string, lesser: string) => evaluate(fen) - evaluate(lesser);
  const middlegame = (row: string) => `1rbaka3/9/1cn1b4/p7p/9/9/${row}/4B1NC1/9/2BAKA1R1 w`;
  const ending = (row: string) => `2baka3/9/2n1b4/p7p/9/9/${row}/4B1N2/9/2BAKA3 w`;
  const pawn = worth(middlegame('P1P5P'), middlegame('P7P'));
  expect(pawn).toBeGreaterThan(60);
  expect(pawn).toBeLessThan(160);
  expect(worth(ending('P1P5P'), ending('P7P'))).toBeGreaterThan(pawn);
  const cannonOverHorse = worth(
    START_FEN.replace('RNBAKABNR', 'R1BAKABNR'),
    START_FEN.replace('1C5C1', '7C1'),
  );
  expect(worth(ending('P1C5P'), ending('P1N5P'))).toBeLessThan(cannonOverHorse);
});

test('the kernel, updated lazily along a line, equals the plain reference', () => {
  for (const game of randomGames(12)) {
    const position = Position.fromFen(START_FEN);
    network.reset(position);
    for (const [height, move] of game.history().entries()) {
      network.push(position, parseMove(move), height);
      position.makeMove(parseMove(move));
      if (height % 3 === 0) continue;
      expect(
        network.evaluate(position.side, phaseOf(materialOf(position.squares)), height + 1),
      ).toBe(reference(position));
    }
  }
});

test.each([
  [START_FEN, 'h0g2', -4],
  ['3akab2/9/2n1b1c2/p3p3p/2p3p2/1R2P4/P1P3r1P/2N1B3C/4A4/2BAK4 b', 'f9e8', 11],
  ['3k1ab2/4a4/4b4/3P4R/9/2r6/8P/4B4/4A4/2BAK4 w', 'i3i4', 14],
])('a network file of version 1 scores as it did when released: %s', (fen, move, cp) => {
  const network = readFileSync(new URL('../../../test/fixtures/network-1.net', import.meta.url));
  const { lines } = new Engine({ network }).search({ fen, depth: 1, searchMoves: [move] });
  expect(lines[0].score).toEqual({ cp });
});

test('a network file round-trips, and a damaged one is refused', () => {
  expect(Buffer.compare(writeNetwork(weights), file)).toBe(0);
  expect(() => readNetwork(file.subarray(0, -2))).toThrow('cut short');
  expect(() => readNetwork(new Uint8Array(9))).toThrow('not a network');
});

test.each([
  '3k5/9/9/9/9/9/9/4C4/9/4K4 w',
  '3k5/9/9/9/9/9/9/4B4/4C4/4K1B2 w',
  'P2k5/9/9/9/9/9/9/9/9/4K4 w',
])('a dead draw is no win: %s', (fen) =>
  expect(
    [evaluate(new Game(fen).fen()), evaluate(fen, true)].map((score) => Math.max(0, score)),
  ).toEqual([0, 0]),
);

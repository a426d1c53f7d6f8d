import { readFileSync } from 'node:fs';
import { Game, START_FEN } from '@xq/rules';
import { Position, parseMove, SQUARES } from '@xq/rules/core';
import { expect, test } from 'vitest';
import { Engine } from '../../../dist/index.js';
import { randomGames } from '../../../test/games.ts';
import { decodeBase64 } from '../../base64.ts';
import { readNetwork } from '../../network/file.ts';
import { layOutNetwork } from '../../network/weights.ts';
import { NETWORK_BASE64 } from '../../network-weights.generated.ts';
import { placementOf } from '../points.ts';
import { LOGISTIC_SCALE } from '../score.ts';
import { Activity } from './activity.ts';
import { Evaluator } from './evaluator.ts';
import { attackersInput, guardsInput, inputInView } from './inputs.ts';
import { BIAS_ROW, bucketOf, stageOf } from './layout.ts';
import { materialOf, phaseOf } from './material.ts';
import { Network } from './network.ts';

const stages = readNetwork(decodeBase64(NETWORK_BASE64));
const rows = layOutNetwork(stages);
const network = new Network(rows);
const evaluator = new Evaluator(rows);

function evaluate(fen: string, usesNetwork = false) {
  const position = Position.fromFen(fen);
  evaluator.reset(position, usesNetwork, false);
  return evaluator.evaluate(position, 0);
}

/** The network in plain arithmetic, from scratch. */
function reference(position: Position) {
  const { board, squares, side } = position;
  const material = materialOf(squares);
  const { width, features, outputs, terms, heads } = stages[stageOf(material)];
  const bucket = bucketOf(phaseOf(material));
  const inputs = [
    ...SQUARES.filter((at) => board[at]).map((at) => placementOf(board[at], at)),
    ...[0, 1].flatMap((owner) => [attackersInput(material, owner), guardsInput(material, owner)]),
  ];
  const activated = (view, unit) => {
    const sum = inputs.reduce(
      (total, input) => total + features[inputInView(input, view) * width + unit],
      features[BIAS_ROW * width + unit],
    );
    return Math.min(255, Math.max(0, sum)) ** 2;
  };
  const total = (values) => values.reduce((sum, value) => sum + value, 0);
  const units = [0, 1].flatMap((viewer) =>
    Array.from({ length: width }, (_, unit) => ({
      value: (activated(2 * viewer, unit) + activated(2 * viewer + 1, unit) + 1) >> 2,
      lane: Math.floor(unit / 2) % 4,
      first: 5 * (2 * bucket + (viewer ^ side)) * width + unit,
    })),
  );
  const product = (row, some = units) =>
    total(some.map(({ value, first }) => value * outputs[first + row * width]));
  const activity = new Activity();
  activity.occupancy.reset(position);
  const listed = [...activity.terms.subarray(0, activity.list(position))];
  const head = heads.subarray(64 * bucket);
  const termSum = (lane) => head[lane] + total(listed.map((term) => terms[16 * term + lane]));
  const second = Array.from({ length: 12 }, (_, unit) => {
    const linked = units.filter(({ lane }) => lane === unit % 4);
    const sum = product(unit >> 2, linked) + 4161 * termSum(4 + unit);
    return (Math.min(254, Math.max(0, sum >> 15)) ** 2) >> 1;
  });
  const [lead, scale] = [0, 1].map((output) => {
    const fromFirst = product(3 + output) / Math.trunc((255 * 255 * 128) / LOGISTIC_SCALE);
    const sum = total(second.map((value, unit) => value * head[20 + 16 * output + unit]));
    const fromSecond = sum / Math.trunc((254 * 254 * 256) / LOGISTIC_SCALE);
    return Math.trunc(fromFirst) + Math.trunc(fromSecond) + head[48 + output];
  });
  const whole = lead + Math.trunc(termSum(bucket >> 1) / 8);
  return whole + Math.trunc((whole * scale) / (LOGISTIC_SCALE + Math.abs(scale)));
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
  // Its captures cross into each of the endings' networks.
  const late = new Game('2bak4/4a4/2n1b4/p3p4/6r2/1R7/4P4/4B4/4A4/2BAK4 w');
  for (const move of 'b4b6 g5g3 b6a6 g3g4 a6e6 c7e6 e3e4 g4e4'.split(' ')) late.play(move);
  const seen = new Set();
  for (const game of [late, ...randomGames(6)]) {
    const position = Position.fromFen(game.startFen);
    network.reset(position);
    for (const [height, move] of game.history().entries()) {
      const material = materialOf(position.squares);
      // A move that is tried and taken back must leave no trace.
      const tried = parseMove(new Game(position.fen()).legalMoves().at(-1));
      network.push(position, tried, material, height);
      network.pop(position, tried);
      network.push(position, parseMove(move), material, height);
      position.makeMove(parseMove(move));
      if (height % 3 === 0) continue;
      const score = network.evaluate(position, materialOf(position.squares), height + 1);
      expect(score).toBe(reference(position));
      seen.add(stageOf(materialOf(position.squares)));
    }
  }
  expect([...seen]).toEqual([0, 1, 2]);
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

test('a network file of version 2 scores as it did when it was made', () => {
  const network = readFileSync(new URL('../../../test/fixtures/network-2.net', import.meta.url));
  const fixed = new Evaluator(layOutNetwork(readNetwork(network)));
  const ending = '3k1ab2/4a4/4b4/3P4R/9/2r6/8P/4B4/4A4/2BAK4 w';
  const bare = '2b1ka3/4a4/4b4/4P4/9/9/9/4B4/C3A4/2BAK4 w';
  const scores = [...randomGames(6).map((game) => game.fen()), ending, bare].map((fen) => {
    const position = Position.fromFen(fen);
    fixed.reset(position, true, true);
    return fixed.evaluate(position, 0);
  });
  expect(scores).toMatchInlineSnapshot(`
    [
      -66,
      -120,
      -40,
      8,
      153,
      56,
      -50,
      53,
    ]
  `);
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

import { Game } from '@xq/rules';
import {
  generateQuiets,
  MAX_MOVES,
  mirrorMove,
  moveName,
  Position,
  parseMove,
} from '@xq/rules/core';
import { expect, test } from 'vitest';
import { randomGames } from '../../../test/games.ts';
import { decodeBase64 } from '../../base64.ts';
import { readPolicy, writePolicy } from '../../network/policy-file.ts';
import { POLICY_BASE64 } from '../../policy-weights.generated.ts';
import { Occupancy } from '../eval/occupancy.ts';
import { MOVE_TERMS, MoveTerms, originOf } from './move-terms.ts';
import { DOUBLING, Policy } from './policy.ts';

const weights = readPolicy(decodeBase64(POLICY_BASE64));
const games = randomGames(60).filter((game) => !game.isGameOver());

/** It remembers the last move. */
function positionOf(game) {
  const position = Position.fromFen(game.startFen);
  for (const move of game.history()) position.makeMove(parseMove(move));
  return position;
}

function quietMoves(position) {
  const moves = new Uint16Array(MAX_MOVES);
  return moves.slice(0, generateQuiets(position, moves, 0));
}

/** Gives the priors by the moves' names. */
function newRater() {
  const occupancy = new Occupancy();
  const policy = new Policy(weights, occupancy);
  return (game, start = 0) => {
    const position = positionOf(game);
    const moves = new Uint16Array(MAX_MOVES);
    const priors = new Int32Array(MAX_MOVES);
    const end = generateQuiets(position, moves, start);
    occupancy.reset(position);
    policy.rate(position, moves, priors, start, end);
    const entries = Array.from(moves, (move, at) => [moveName(move), priors[at]]);
    return Object.fromEntries(entries.slice(start, end));
  };
}

function termsOf(position, moves) {
  const occupancy = new Occupancy();
  const lister = new MoveTerms(occupancy);
  occupancy.reset(position);
  lister.start(position);
  const sorted = (count) => [...lister.terms.slice(0, count).sort()];
  return Array.from(moves, (move) => ({
    origin: sorted(lister.listOrigin(position, move)),
    destination: sorted(lister.listDestination(position, move)),
  }));
}

test('a move and its mirror image have the same terms', () => {
  for (const game of games) {
    const position = positionOf(game);
    const moves = quietMoves(position);
    const terms = termsOf(position, moves);
    expect(termsOf(positionOf(game.mirror()), moves.map(mirrorMove))).toEqual(terms);
    expect(Math.max(...terms.flatMap(Object.values).flat())).toBeLessThan(MOVE_TERMS);
  }
});

test('moves of one origin share its terms', () => {
  for (const position of games.map(positionOf)) {
    const moves = quietMoves(position);
    const origins = Array.from(moves, (move) => originOf(position, move));
    const terms = termsOf(position, moves).map(({ origin }) => origin);
    expect(terms).toEqual(origins.map((origin) => terms[origins.indexOf(origin)]));
  }
});

test('priors are chances that add up to one, and are the same for both colours', () => {
  const rate = newRater();
  const sortedPriors = (game) => Object.values(rate(game)).sort();
  for (const game of games) {
    const priors = sortedPriors(game);
    const total = priors.reduce((sum, prior) => sum + 2 ** (prior / DOUBLING), 0);
    expect(Math.abs(total - 1)).toBeLessThan(0.12);
    expect(sortedPriors(game.swapColors())).toEqual(priors);
  }
});

test('remembered priors equal fresh ones, whatever move led to the position', () => {
  const [first, transposed] = ['c3c4 h9g7 h0g2', 'h0g2 h9g7 c3c4'].map((moves) => {
    const game = new Game();
    for (const move of moves.split(' ')) game.play(move);
    return game;
  });
  const all = [first, transposed, ...games];
  const fresh = all.map((game) => newRater()(game));
  expect(fresh[0]).not.toEqual(fresh[1]);
  const rate = newRater();
  for (const start of [0, 0, 5]) expect(all.map((game) => rate(game, start))).toEqual(fresh);
});

test('the built-in policy saves an attacked chariot, and opens with a cannon rather than the king', () => {
  const game = new Game('1nbakab1r/9/1c4nc1/p1p1p3p/6p2/6R2/P1P1P3P/1C2C1N2/9/RNBAKAB2 w');
  const priors = newRater()(game);
  const likeliest = Object.keys(priors).sort((a, b) => priors[b] - priors[a])[0];
  expect(likeliest).toMatch(/^g4/);
  const opening = newRater()(new Game());
  expect(opening.h2e2).toBeGreaterThan(opening.e0e1 + 2 * DOUBLING);
});

test('a policy is read as it was written', () =>
  expect(readPolicy(writePolicy(weights))).toEqual(weights));

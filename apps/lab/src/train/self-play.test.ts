import { readFileSync } from 'node:fs';
import { seededRandom } from '@xq/engine';
import { Game } from '@xq/rules';
import { isLegalMove, Mailbox, moveName, Position, parseMove } from '@xq/rules/core';
import { materialOf, Tablebase } from '@xq/tablebase';
import { expect, test } from 'vitest';
import { useScratch } from '../../../../test/scratch.ts';
import { MASTERS } from '../../test/masters.ts';
import { pickRivals } from './choices.ts';
import { decodeGame, encodeGame, FILE_HEADER, FIRST_PIECE, listGames } from './game-file.ts';
import { encodeMasterGames } from './master-file.ts';
import { forEachSample, logistic, winScore } from './samples.ts';
import { selfPlayService } from './self-play.ts';
import { makeStart, tryStartOf } from './starts.ts';
import { builtInNetwork } from './training-folder.ts';
import { buildTables } from './training-tables.ts';

const scratch = useScratch();
const fixture = readFileSync(new URL('../../test/fixtures/games-1.xqsp', import.meta.url));
const PLAY = {
  masters: MASTERS,
  network: builtInNetwork(),
  endings: 0.25,
  masterEndings: 0.5,
  leastLead: 70,
  solved: 0.3,
  shortest: 0,
};
const gamesOf = (file) =>
  listGames(file, 'file').spans.map(({ offset, length }) =>
    decodeGame(file.subarray(offset, offset + length)),
  );

function expectLegal({ squares, side, moves }, visit?) {
  const position = new Mailbox();
  for (const [index, square] of squares.entries()) position.place(FIRST_PIECE + index, square);
  position.start(side, 0);
  for (const [ply, move] of moves.entries()) {
    visit?.(position, ply);
    expect(isLegalMove(position, move)).toBe(true);
    position.makeMove(move);
  }
  return position;
}

test('a file of version 1 opens whole, and is written back the same', () => {
  const games = gamesOf(fixture);
  expect(games.map(({ moves }) => moves.length)).toEqual([4, 104, 76]);
  for (const game of games) expectLegal(game);
  expect(Buffer.concat([FILE_HEADER, ...games.map(encodeGame)])).toEqual(fixture);
});

test('a file that is cut or damaged anywhere gives only the whole games before that', () => {
  const ends = listGames(fixture, 'file').spans.map(({ offset, length }) => offset + length);
  for (let at = FILE_HEADER.length; at < fixture.length; at++) {
    const damaged = Buffer.from(fixture);
    damaged[at] ^= 16;
    const whole = ends.filter((end) => end <= at).length;
    expect([gamesOf(fixture.subarray(0, at)).length, gamesOf(damaged).length]).toEqual([
      whole,
      whole,
    ]);
  }
  expect(() => listGames(Buffer.from('[Event "x"]'), 'a.pgn')).toThrow('not a file of self-play');
  expect(() => listGames(Buffer.from('XQSP\x09\0\0\0'), 'new')).toThrow('version 9');
});

test('every kind of start is playable, and the endings have many materials', () => {
  const random = seededRandom(1);
  const materials = new Set();
  for (const kind of ['opening', 'imbalance', 'ending']) {
    for (let count = 0; count < 150; count++) {
      const fen = makeStart(kind, MASTERS, random);
      expect(new Game(fen).isGameOver()).toBe(false);
      const attackers = fen.split(' ')[0].match(/[rncp]/gi);
      if (kind === 'ending') materials.add(attackers.sort().join(''));
      if (kind === 'ending')
        expect(attackers.filter((one) => !/p/i.test(one)).length).toBeLessThanOrEqual(7);
    }
  }
  expect(materials.size).toBeGreaterThan(70);
});

test("a table's start has just its material", () => {
  const random = seededRandom(2);
  for (const material of ['KRvKAABB', 'KCPAvKN', 'KNNvKCB']) {
    const starts = Array.from({ length: 40 }, () => tryStartOf(material, MASTERS, random));
    expect(new Set(starts.filter(Boolean).map(materialOf))).toEqual(new Set([material]));
  }
});

test('a seed gives one legal game, and an ending is played to its result', () => {
  const play = selfPlayService({ ...PLAY, nodes: 100, endingNodes: 100 });
  const games = Array.from({ length: 30 }, (_, seed) => play(seed));
  for (const game of games) expectLegal(game);
  expect(play(7)).toEqual(games[7]);
  expect(games.map((game) => decodeGame(encodeGame(game)))).toEqual(games);
  const endings = games.filter(({ start }) => start === 'ending');
  expect(endings.length).toBeGreaterThan(0);
  expect(endings.filter(({ result }) => result === undefined)).toEqual([]);
});

test('a game inside the tables has their scores, and one that reaches them their result', async () => {
  const tables = await buildTables(scratch(), 40_000);
  const tablebase = new Tablebase();
  for (const file of tables) tablebase.add(file);
  const signAt = ({ squares, side }) => {
    const value = tablebase.valueAt(squares, side);
    return value < 0 ? undefined : value && 1 - 2 * (value % 2);
  };
  const play = selfPlayService({ ...PLAY, nodes: 20, endingNodes: 20, endings: 1, tables });
  const seen = new Set();
  for (let seed = 0; seed < 50 || (seed < 2000 && seen.size < 5); seed++) {
    const game = play(seed);
    const last = expectLegal(game, (position, ply) => {
      const sign = game.start === 'solved' ? Math.sign(game.scores[ply]) : undefined;
      expect(signAt(position)).toBe(sign);
    });
    if (game.start === 'solved') seen.add(`scored ${Math.sign(game.scores[0])}`);
    if (game.start === 'solved' || signAt(last) === undefined) continue;
    expect(game.result).toBe(0.5 + signAt(last) * (0.5 - last.side));
    seen.add(game.result === 0.5 ? 'drawn' : 'decided');
  }
  expect(seen.size).toBe(5);
});

test('a master game begins where it leaves the earlier ones, and teaches only its ending by its result', () => {
  const games = [
    { moves: 'h2e2 h9g7 h0g2', result: '1-0' },
    { moves: 'h2e2 h9g7 g3g4 i9h9', result: '1/2-1/2' },
    { moves: 'h2e2 b9c7', result: '*' },
  ];
  const written = gamesOf(encodeMasterGames(games));
  for (const game of written) expectLegal(game);
  expect(written.map(({ moves, result }) => [moves.map(moveName).join(' '), result])).toEqual([
    ['h2e2 h9g7 h0g2', 1],
    ['g3g4 i9h9', 0.5],
    ['b9c7', undefined],
  ]);
  const targetsOf = (game) => {
    const targets = [];
    const settings = { lambda: 0.5, resultWeight: 0.1, endingResultWeight: 0.5 };
    forEachSample(game, settings, (_, target) => targets.push(target));
    return targets;
  };
  expect(targetsOf(written[0])).toEqual([]);
  const squares = Position.fromFen('3k5/9/9/9/9/9/9/9/9/R3K4 w').squares.slice(FIRST_PIECE);
  const moves = ['a0a1', 'd9d8'].map(parseMove);
  const [forRed, forBlack] = targetsOf({ ...written[0], squares, moves, scores: [0, 0] });
  expect([forRed > 0.99, forBlack < 0.01]).toEqual([true, true]);
});

test('a distant win counts as the score that is asked for', () => {
  expect([winScore(0, 900), winScore(1000, 900), winScore(1000)]).toEqual([1500, 900, 600]);
});

test('a move is compared only with quiet ones, and only if it is quiet itself', () => {
  const position = Position.fromFen('3k5/9/9/9/2r6/9/9/9/N8/4K4 w');
  const rivalsOf = (move) => pickRivals(position, parseMove(move), seededRandom(1)).map(moveName);
  // The horse would be taken on c2 and c0, and the king may not face the other.
  expect(rivalsOf('a1b3').sort()).toEqual(['e0e1', 'e0f0']);
  expect(rivalsOf('a1c2')).toEqual([]);
});

test("a target is the score's promise, drawn towards the result, for the side to move", () => {
  const game = { ...gamesOf(fixture)[1], result: 1 };
  const targets = (weight) => {
    const found = [];
    const settings = { lambda: 0, resultWeight: weight, endingResultWeight: weight };
    forEachSample(game, settings, ({ ply, side }, target) => found.push({ ply, side, target }));
    return found;
  };
  expect(targets(0).length).toBeGreaterThan(20);
  for (const { ply, target } of targets(0)) expect(target).toBeCloseTo(logistic(game.scores[ply]));
  for (const { ply, side, target } of targets(1)) {
    expect(target).toBeCloseTo(logistic((1 - 2 * side) * winScore(game.moves.length - ply)));
  }
});

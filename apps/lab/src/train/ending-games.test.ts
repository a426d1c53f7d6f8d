import { seededRandom } from '@xq/engine';
import { LabEngine } from '@xq/engine/internal';
import { Game } from '@xq/rules';
import { moveName } from '@xq/rules/core';
import { materialOf } from '@xq/tablebase';
import { expect, test } from 'vitest';
import { MASTERS } from '../../test/masters.ts';
import { playEnding } from './ending-games.ts';
import { findOpenEnding } from './open-endings.ts';
import { makeStart } from './starts.ts';

const FEN = '3k5/4a4/9/9/9/9/9/9/9/R3K4 w';

/** Plays four plies with an engine that gives these moves and scores, and notes each search's nodes. */
function playScript(script) {
  const nodes = [];
  const engine = {
    search(_position, _rules, { softNodes }) {
      const [move, cp] = script[nodes.push(softNodes) - 1].split(' ');
      return { lines: [{ pv: [move], score: { cp: Number(cp) } }] };
    },
  };
  const played = playEnding(engine, FEN, 100, ({ length }) => (length === 4 ? 0.5 : undefined));
  return { moves: played.moves.map(moveName).join(' '), redScores: played.redScores, nodes };
}

test('a slip is taken back, whichever side sees it first', () => {
  const again = ['e8d7 -110', 'a1a2 110', 'd9d8 -110'];
  const kept = { moves: 'a0a1 e8d7 a1a2 d9d8', redScores: [100, 110, 110, 110] };
  expect(playScript(['a0a1 100', 'e8f7 -100', 'a1a2 500', ...again])).toEqual({
    ...kept,
    nodes: [100, 100, 100, 600, 600, 100],
  });
  expect(playScript(['a0a1 100', 'e8f7 -100', 'a1a2 100', 'd9d8 -500', ...again])).toEqual({
    ...kept,
    nodes: [100, 100, 100, 100, 600, 600, 600],
  });
});

test('a move is taken back only once', () => {
  const slip = ['e8f7 -100', 'a1a2 500'];
  expect(playScript(['a0a1 100', ...slip, ...slip, 'd9d8 -500']).redScores).toEqual([
    100, 100, 500, 500,
  ]);
});

test('free moves leave a playable start with the material that was asked for', () => {
  const engine = new LabEngine({ hashMb: 1 });
  const random = seededRandom(1);
  const mix = { masterEndings: 0, materials: ['KRvKNN', 'KCPAvKAB'] };
  let drawn = '';
  const draw = () => {
    drawn = makeStart('ending', MASTERS, random, mix);
    return drawn;
  };
  const moved = Array.from({ length: 40 }, () => {
    const fen = findOpenEnding(engine, draw, 70, random);
    expect([new Game(fen).isGameOver(), materialOf(fen)]).toEqual([false, materialOf(drawn)]);
    expect(mix.materials).toContain(materialOf(fen));
    return fen.split(' ')[0] !== drawn.split(' ')[0];
  });
  expect(new Set(moved)).toEqual(new Set([true, false]));
});

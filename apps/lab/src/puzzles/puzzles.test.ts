import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allPuzzles } from '@xq/puzzles/set';
import { Game } from '@xq/rules';
import { expect, test } from 'vitest';
import { useScratch } from '../../../../test/scratch.ts';
import { MASTERS } from '../../test/masters.ts';
import { objectionTo } from './check.ts';
import { difficultyOf } from './difficulty.ts';
import { find, verifiedIn, verify } from './mine.ts';
import { SET_FILE, sourceOf } from './pack.ts';
import { Prover } from './prover.ts';
import { recheck, withoutSecondWins } from './recheck.ts';
import { themesOf } from './themes.ts';

const scratch = useScratch();
const solution = (kind, fen, moves) => ({ kind, fen: `${fen} - - 0 1`, moves: moves.split(' ') });
const ONLY_MATE = solution(
  'mate',
  '3k1a3/3c5/1r2b4/R8/6p1P/9/9/4B4/4A1p2/4KAB2 w',
  'a6a9 b7b9 a9b9',
);
const ONE_OF_MANY = solution('mate', '4k4/R8/1R7/9/9/9/9/9/9/3K5 w', 'b7b9');
const FORK = solution(
  'material',
  '2baka2r/9/4b2c1/p1p1nNn1p/9/2P2p3/P6cP/3CB1C2/4A4/1NBAK3R w',
  'f6g8 g6f8 g8i9',
);

test('a mate is proved only if it is forced and no slower one exists', () => {
  const prover = new Prover(1);
  expect(prover.provesMate(ONLY_MATE, 5000)).toBe(true);
  expect(prover.provesMate(ONE_OF_MANY, 5000)).toBe(false);
  expect(prover.provesMate({ ...ONLY_MATE, moves: ['a6a9'] }, 5000)).toBe(false);
});

test('a win counts that shows only when its move is searched alone, unless it fades deeper down', () => {
  const bestOther = (scoreAlone) => {
    const prover = new Prover(1);
    prover.search = (_game, { searchMoves, nodes }) => ({
      pv: [],
      score: { cp: searchMoves.join() === 'e0d0' ? scoreAlone(nodes) : -300 },
    });
    return prover.bestOther(new Game('5k3/R8/1R7/9/9/9/9/9/9/4K4 w'), 'b7b9', 150_000);
  };
  expect(bestOther(() => 900)).toBe(900);
  expect(bestOther((nodes) => (nodes < 20_000 ? 900 : -100))).toBe(-100);
});

test('a puzzle in which a recheck finds a second win is not packed', () => {
  const folder = scratch();
  expect(recheck(folder, [ONLY_MATE, ONE_OF_MANY], 2000)).toEqual([ONE_OF_MANY]);
  expect(withoutSecondWins(folder, [ONE_OF_MANY, ONLY_MATE, FORK])).toEqual([ONLY_MATE, FORK]);
});

test('the set packs again to the same file, so that removing a puzzle changes no other', () => {
  expect(sourceOf(allPuzzles())).toBe(readFileSync(SET_FILE, 'utf8'));
});

test('a tactic is followed to the capture, and refused where the solver wins anyway', () => {
  const prover = new Prover(1);
  expect(prover.proveGain(FORK.fen, 'f6g8', 20_000)?.moves).toEqual([
    'f6g8',
    expect.any(String),
    'g8i9',
  ]);
  expect(prover.proveGain(FORK.fen.replace('4A4', 'R3A4'), 'f6g8', 20_000)).toBeUndefined();
});

test('themes and difficulty are read from the line', () => {
  const pin = solution(
    'material',
    '4kab2/4a2C1/4b4/9/2n1C3p/1r7/4P1c1P/1c1AB1N2/2R6/2BK5 w',
    'c1c5',
  );
  const discovery = solution(
    'material',
    '2b1kab2/9/2n6/pr2n3N/9/1C4p2/1R6P/4B4/4A4/3AK4 w',
    'b4e4 e6c5 b3b6',
  );
  expect(themesOf(FORK)).toEqual(['material', 'wins-chariot', 'fork']);
  expect(themesOf(pin)).toEqual(['material', 'wins-horse', 'pin']);
  expect(themesOf(discovery)).toEqual(['material', 'wins-chariot', 'discovered-attack']);
  expect(themesOf(ONLY_MATE)).toEqual(
    expect.arrayContaining(['mate-in-2', 'all-checks', 'endgame']),
  );
  expect(difficultyOf(FORK)).toBeGreaterThan(difficultyOf(pin));
});

test('a run that was killed in the middle of a line goes on, and does nothing twice', () => {
  const folder = scratch();
  verify(folder, [ONLY_MATE], 2000);
  appendFileSync(join(folder, 'verified.jsonl'), '{"fen":"4k');
  verify(folder, [ONLY_MATE, ONE_OF_MANY], 2000);
  expect(verifiedIn(folder).rows.map((row) => row.solution)).toEqual([ONLY_MATE, undefined]);

  const [whole, resumed] = [scratch(), scratch()];
  const games = [...MASTERS, ...MASTERS, ...MASTERS];
  const candidatesIn = (dir) =>
    readFileSync(join(dir, 'branch-mates.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .flatMap((line) => JSON.parse(line).candidates);
  expect(find(whole, 'branch-mates', games)).toBeGreaterThan(0);
  for (const count of [7, 18, 18]) find(resumed, 'branch-mates', games.slice(0, count));
  expect(candidatesIn(resumed)).toEqual(candidatesIn(whole));
});

test("the check reports another engine's second win, and a solution that it does not see", async () => {
  const objection = (own, other) => {
    const play = async (_game, _limits, _patience, only) => ({
      move: only[0],
      score: only.length === 1 ? own : other,
    });
    return objectionTo(FORK, { newGame() {}, play }, { nodes: 1, winning: 250 });
  };
  expect(await objection(600, 100)).toBeUndefined();
  expect(await objection(600, 300)).toContain('wins too');
  expect(await objection(100, 0)).toContain('scores only 100');
});

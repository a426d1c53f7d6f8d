import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGames } from '@xq/notation';
import { expect, test } from 'vitest';
import { ROOT, useScratch } from '../../../../test/scratch.ts';
import { eloOf, estimate, logLikelihoodRatio, SPRT_BOUND } from './elo.ts';

const scratch = useScratch();
const match = (cwd: string, ...args: string[]) =>
  execFileSync(
    process.execPath,
    [join(ROOT, 'apps/lab/dist/lab.js'), 'match', ...args, '--concurrency', '1'],
    { cwd, encoding: 'utf8', stdio: 'pipe' },
  );

test('Elo, its interval and the sequential test', () => {
  expect(eloOf(0.85)).toBeCloseTo(301.3, 1);
  const even = Array.from({ length: 100 }, (_, index) => index % 2);
  expect(estimate(even).high).toBeCloseTo(eloOf(0.598), 5);
  expect(logLikelihoodRatio(even, 0, 100)).toBeLessThan(-SPRT_BOUND);
  expect(logLikelihoodRatio(even, -100, 0)).toBeGreaterThan(SPRT_BOUND);
});

test('a match in both protocols swaps the colours, and resumes from its PGN', () => {
  const cwd = scratch();
  const args = ['xq,protocol=ucci', 'random', '--nodes', '2000', '--pgn', 'games.pgn'];
  match(cwd, ...args, '--games', '1');
  expect(match(cwd, ...args, '--games', '2')).toContain('2 games: +2 =0 -0');
  const [first, second, ...more] = readGames(readFileSync(join(cwd, 'games.pgn'))).games;
  expect([first.tags.Black, second.tags.Red, more]).toEqual(['random', 'random', []]);
  expect(second.moves.slice(0, 8)).toEqual(first.moves.slice(0, 8));
});

test('an engine that crashes loses that game, and is started again', () => {
  const cwd = scratch();
  const answers = "{ uci: 'uciok', isready: 'readyok', 'go depth 1': 'bestmove h3e3' }";
  const script = `require('readline').createInterface(process.stdin).on('line', (line) => {
    if (line.startsWith('go nodes')) process.exit(1); console.log((${answers})[line] ?? ''); });`;
  writeFileSync(join(cwd, 'crasher.cjs'), script);
  expect(
    match(cwd, `"${process.execPath}" crasher.cjs`, 'random', '--nodes', '1', '--games', '2'),
  ).toContain('lost by failure: 2 and 0');
});

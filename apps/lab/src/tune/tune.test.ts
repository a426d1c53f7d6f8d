import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@xq/engine';
import { LabEngine } from '@xq/engine/internal';
import { RULE_SETS } from '@xq/rules';
import { Position } from '@xq/rules/core';
import { expect, test } from 'vitest';
import { ROOT, useScratch } from '../../../../test/scratch.ts';
import { dataEnvironment } from '../../test/masters.ts';
import { DEFAULTS, FEATURES, parseParameters } from './parameters.ts';
import { applyTrial, planTrial } from './spsa.ts';

const scratch = useScratch();
const env = dataEnvironment(scratch());
const tune = (flags, ...args) =>
  execFileSync(
    process.execPath,
    [join(ROOT, 'apps/lab/dist/lab.js'), 'tune', ...flags.split(' '), ...args],
    { env, encoding: 'utf8', stdio: 'pipe' },
  );

test('SPSA finds the best values of a game whose results are noisy', () => {
  const random = seededRandom(1);
  const plan = { trials: 4000, spans: { margin: 20, depth: 1 }, rate: 0.01 };
  const values = { margin: 100, depth: 8 };
  const strength = ({ margin, depth }) => -(((margin - 160) / 100) ** 2) - ((depth - 5) / 5) ** 2;
  for (let index = 0; index < plan.trials; index++) {
    const trial = planTrial(plan, values, index, random);
    const lead = strength(trial.players[0]) - strength(trial.players[1]);
    applyTrial(values, trial, random() < 0.5 + lead / 2 ? 1 : -1);
  }
  expect(Math.abs(values.margin - 160)).toBeLessThan(10);
  expect(Math.round(values.depth)).toBe(5);
});

test('settings are read whole, or refused by name', () => {
  expect(parseParameters('futilityBase=90, deltaMargin=-5')).toEqual({
    futilityBase: 90,
    deltaMargin: -5,
  });
  expect(() => parseParameters('futility=90')).toThrow('"futility" is no parameter');
  expect(() => parseParameters('futilityBase=9.5')).toThrow('"futilityBase=9.5" is not');
});

test.each(Object.keys(FEATURES))('switching off %s changes the search', (name) => {
  const fens = [
    'r1bakab1r/9/1cn3nc1/p1p1p3p/6p2/2P6/P3P1P1P/1CN1C1N2/9/R1BAKAB1R w',
    '2bak1r2/4a4/n3b4/2p2R3/p3p4/2P5r/4P1n1p/2N1B1N2/4A4/c1BAK1CR1 w',
    '5k3/9/9/7R1/9/9/9/2n1p4/3p1p3/4K4 w',
  ];
  const nodesWith = (parameters) => {
    const engine = new LabEngine({ hashMb: 1, parameters });
    const limits = { softNodes: 30_000 };
    return fens.map(
      (fen) => engine.search(Position.fromFen(fen), RULE_SETS.standard, limits).nodes,
    );
  };
  expect(nodesWith(FEATURES[name])).not.toEqual(nodesWith({}));
});

test('equal players share every pair, and a crippled one loses', () => {
  expect(tune('match --pairs 3 --nodes 300')).toMatch(/^6 games: \+(\d) =\d -\1; Elo 0/);
  const blind = 'reverseFutilityPerPly=-3000,deltaMargin=-3000';
  const [, wins, losses] = /\+(\d+) =\d+ -(\d+)/.exec(
    tune('match --pairs 10 --nodes 3000 --opponent-set', blind),
  );
  expect(wins - losses).toBeGreaterThanOrEqual(10);
});

test('a screen tells a harmful change from one that does nothing, and goes on from its file', () => {
  const file = join(scratch(), 'screen.json');
  const changes = ['reverseFutilityPerPly=-3000,deltaMargin=-3000', 'singularDepth=99'];
  tune('screen --pairs 8 --nodes 500 --threads 1', file, ...changes);
  const lines = tune('screen --pairs 14 --nodes 500 --threads 1', file, ...changes)
    .trim()
    .split('\n');
  const [harmful, idle] = lines.map((line) => Number(/: 28 games; Elo (-?\w+)/.exec(line)[1]));
  expect(harmful).toBeLessThan(-200);
  expect(Math.abs(idle)).toBeLessThan(-harmful);
});

test('a run of SPSA goes on from its file, and leaves that of another run alone', () => {
  const file = join(scratch(), 'spsa.json');
  const flags = 'spsa --pairs 4 --nodes 200 --rate 0 --spans futilityBase=20';
  expect(tune(flags, file)).toBe(`futilityBase=${DEFAULTS.futilityBase}\n`);
  const saved = JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, JSON.stringify({ ...saved, trials: 3, values: { futilityBase: 70 } }));
  expect(tune(flags, file)).toBe('futilityBase=70\n');
  expect(JSON.parse(readFileSync(file, 'utf8')).trials).toBe(4);
  expect(() => tune(`${flags} --seed 2`, file)).toThrow('holds another run');
  const network = join(ROOT, 'packages/engine/test/fixtures/network-1.net');
  expect(() => tune(flags, file, '--network', network)).toThrow('holds another run');
});

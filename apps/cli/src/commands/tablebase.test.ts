import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { useScratch, XQ } from '../../../../test/scratch.ts';

const scratch = useScratch();
const dir = join(scratch(), 'my tables');
const HORSE = '9/9/4ka3/9/9/9/9/9/9/5K2N w';
const xq = (args, input?) =>
  spawnSync(process.execPath, [XQ, ...args], { encoding: 'utf8', input });
const linesOf = ({ stdout }) => stdout.trim().split('\n');

beforeAll(() => {
  expect(xq(['tablebase', 'build', 'KNvKA', 'KvKP', '--dir', dir]).status).toBe(0);
});

test('build writes each table that is needed, and checks every material before it starts', () => {
  expect(readdirSync(dir)).toEqual(['KNvK.xqtb', 'KNvKA.xqtb', 'KPvK.xqtb']);
  const { status, stderr } = xq(['tablebase', 'build', 'KRvK', 'KRRvKRAABB', '--dir', dir]);
  expect([status, readdirSync(dir).length]).toEqual([1, 3]);
  expect(stderr).toMatch(/KRRvKRAABB has [\d,]+ positions/);
});

test('probe answers in words, or with a line of JSON for each line of input', () => {
  expect(linesOf(xq(['tablebase', 'probe', HORSE, '--dir', dir]))[0]).toBe('win: mate in 19');
  const input = `\uFEFF${HORSE}\r\n\r\nnonsense\r\n3k5/9/9/9/9/9/9/9/9/R3K4 w\r\n3k5/9/9/9/9/9/9/9/9/4K4 b`;
  const run = xq(['tablebase', 'probe', '-', '--dir', dir, '--json'], input);
  expect(linesOf(run).map((line) => JSON.parse(line))).toMatchObject([
    { result: 'win', plies: 37, material: 'KNvKA' },
    { error: expect.stringContaining('Invalid FEN') },
    { error: expect.stringContaining('xq tablebase build KRvK') },
    { result: 'draw' },
  ]);
  expect(run.status).toBe(1);
});

test('a damaged table is named, and is made again by the next build', () => {
  const copy = scratch();
  cpSync(dir, copy, { recursive: true });
  truncateSync(join(copy, 'KNvKA.xqtb'), 500);
  expect(xq(['tablebase', 'probe', HORSE, '--dir', copy]).stderr).toMatch(/KNvKA.xqtb: .*damaged/);
  xq(['tablebase', 'build', 'KNvKA', '--dir', copy]);
  expect(xq(['tablebase', 'probe', HORSE, '--dir', copy]).status).toBe(0);
});

test('the engine takes the tables from TablebasePath', () => {
  const say = (path) =>
    `setoption name TablebasePath value ${path}\nposition fen ${HORSE}\ngo depth 1\n`;
  const [info] = linesOf(xq(['engine'], say(dir)));
  expect(info).toContain('score mate 19');
  expect(info.split(' pv ')[1].split(' ')).toHaveLength(37);
  expect(linesOf(xq(['engine'], say(scratch())))[0]).toContain('holds no .xqtb file');
});

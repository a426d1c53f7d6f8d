import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { useScratch, XQ } from '../../../../test/scratch.ts';

const scratch = useScratch();
const gameOf = (red) => `[Red "${red}"]\n1. 炮二平五 马８进７ *\n`;

/** A folder with these files, and `xq convert` run in it without a shell. */
function folderWith(files) {
  const cwd = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const convert = (...args) =>
    spawnSync(process.execPath, [XQ, 'convert', ...args], { cwd, encoding: 'utf8' });
  return { cwd, convert, read: (name) => readFileSync(join(cwd, name)) };
}

const redsOf = ({ stdout }) =>
  [...stdout.matchAll(/\[Red "(.*)"\]/g)].map(([, red]) => red).join('');

test('wildcards are expanded, and brackets in a name stand for themselves', () => {
  const { cwd, convert } = folderWith({
    '[1] (a)/x.pgn': gameOf('甲'),
    '[1] (a)/y.pgn': gameOf('乙'),
    'b/c/z.pgn': gameOf('丙'),
  });
  expect(redsOf(convert('[1] (a)/*.pgn', join(cwd, '?/**/*.pgn'), 'b*'))).toBe('甲乙丙丙');
  expect(convert('*.xqf')).toMatchObject({
    status: 1,
    stderr: 'error: *.xqf: no such file or folder\n',
  });
});

test('a folder is read whatever its extensions, and what is skipped is named', () => {
  const { convert } = folderWith({
    'in/a.dat': gameOf('甲'),
    'in/b': gameOf('乙'),
    'in/c.md': 'Our games',
    'in/d.obk': '\0',
  });
  const result = convert('in');
  expect([redsOf(result), result.status]).toEqual(['甲乙', 0]);
  expect(result.stderr).toMatch(
    /^warning: .*c\.md: skipped.*\nwarning: .*d\.obk: skipped.*opening book.*\n$/,
  );
});

test("a zip's files keep their names in a folder, and stay inside it", () => {
  const zip = zipSync({
    'x/一.pgn': Buffer.from(gameOf('甲')),
    '../../up.txt': Buffer.from(gameOf('乙')),
  });
  const { cwd, convert } = folderWith({ 'club.zip': zip });
  expect(convert('club.zip', '-o', 'out/').status).toBe(0);
  expect(readdirSync(join(cwd, 'out/club'), { recursive: true }).sort()).toEqual([
    'up.pgn',
    'x',
    join('x', '一.pgn'),
  ]);
});

test.each([
  ['gb18030', '马８进７'],
  ['big5', '馬８進７'],
])('%s is written, and read when it is named', (encoding, move) => {
  const { convert, read } = folderWith({ 'a.pgn': gameOf('許功蓋') });
  expect(convert('a.pgn', '--encoding', encoding, '-o', 'b.pgn')).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(new TextDecoder(encoding).decode(read('b.pgn'))).toContain(move);
  expect(redsOf(convert('b.pgn', '--input-encoding', encoding))).toBe('許功蓋');
  expect(convert('b.pgn', '--input-encoding', 'utf-8').stderr).toContain('garbled');
});

test('a missing input leaves an older output alone', () => {
  const { cwd, convert, read } = folderWith({ 'a.pgn': gameOf('甲'), 'all.pgn': 'older' });
  expect(convert('a.pgn', 'b.pgn', '-o', 'all.pgn')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('all.pgn is left as it was'),
  });
  expect([String(read('all.pgn')), readdirSync(cwd).sort()]).toEqual([
    'older',
    ['a.pgn', 'all.pgn'],
  ]);
});

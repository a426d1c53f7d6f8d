// Texts with several games or positions, and positions in their several forms.
import { Game } from '@xq/rules';
import { expect, test } from 'vitest';
import { mainLine, readGames } from '../index.ts';

const X = '3k5/9/2P6/9/9/9/9/9/9/4K4 w - - 0 1';
const Y = '4k4/9/9/9/9/9/9/9/1R7/R2K5 w - - 0 1';
const NAMES = { [X]: 'X', [Y]: 'Y' };
const fill = (text) =>
  text
    .replace(/\bX\b/g, X)
    .replace(/\bY\b/g, Y)
    .replace(/\bP\b/g, '炮二平五 马8进7')
    .replace(/\bQ\b/g, '兵七进一 卒7进1');

/** Each game as its position, name, moves and result, where it has them. */
function summary(text) {
  const { games, problems } = readGames(text);
  expect(problems, text).toEqual([]);
  return games
    .map((game) =>
      [
        NAMES[game.fen],
        game.tags.Title ?? game.tags.Red,
        ...mainLine(game),
        game.result.replace('*', ''),
      ]
        .filter(Boolean)
        .join(' '),
    )
    .join(', ');
}

test.each([
  '红方：甲\nP\n\n红方：乙\n1. Q',
  '红方：甲\nP\n红方：乙\nQ',
  '红方：甲\nP 以下略\n\n红方：乙\n\nQ',
  'P\n红方：甲\n\nQ\n红方：乙',
  '1. P\n\n红方：甲\n\n1. Q\n\n红方：乙',
  '1. P\n红方：甲\n1. Q\n红方：乙',
  '甲\n1. P\n\n乙\n1. Q',
  '甲\n1. P\n乙\n1. Q',
  '甲\n\n1. P\n\n乙\n\n1. Q',
  '# 甲\nP\n# 乙\nQ',
  '甲\nP\n-----\n乙\nQ',
  '甲|P\n乙|Q',
  '甲\tP\n乙\tQ',
  '甲：P\n乙：Q',
  '甲|startpos|P\n乙|startpos|Q',
  'red,black,moves\n甲,丙,P\n乙,丁,"Q"',
  '[Red "甲"] 1. P * [Red "乙"] 1. Q *',
  '[Red "甲"]\nP\n[Red "乙"]\nQ',
])('two games in %j', (text) => {
  expect(summary(fill(text))).toBe('甲 h2e2 h9g7, 乙 c3c4 g6g5');
});

test.each([
  ['第1局\nP\n第2局\nQ', '第1局 h2e2 h9g7, 第2局 c3c4 g6g5'],
  ['第1局：P\n第2局：Q', '第1局 h2e2 h9g7, 第2局 c3c4 g6g5'],
  ['P 黑方认输\n1. Q', 'h2e2 h9g7 1-0, c3c4 g6g5'],
  ['P 精彩\n\n红方：乙\n1. Q', 'h2e2 h9g7, 乙 c3c4 g6g5'],
  ['开局练习 P 马二进三\n\n1. Q', '开局练习 h2e2 h9g7 h0g2, c3c4 g6g5'],
  ['1. P\n\n红方：乙\n\n1. Q', 'h2e2 h9g7, 乙 c3c4 g6g5'],
  ['红方：甲\n红胜\n1. P\n\n红方：乙\n黑胜\n1. Q', '甲 h2e2 h9g7 1-0, 乙 c3c4 g6g5 0-1'],
  ['红方：甲\n1-0\n\n1. P', '甲 h2e2 h9g7 1-0'],
  ['[Red "甲"]\n[FEN "X"]\n1-0\n1. 兵七进一', 'X 甲 c7c8 1-0'],
  ['X\n（红先胜）\n红方：甲\n\n兵七进一', 'X 甲 c7c8 1-0'],
  ['X\n红先胜\n兵七进一\n\nY\n红先和\n车八进七', 'X c7c8 1-0, Y b1b8 1/2-1/2'],
  ['红先胜\nX\n答案：兵七进一\n\n红先和\nY\n答案：车八进七', 'X c7c8 1-0, Y b1b8 1/2-1/2'],
  ['[FEN "X"]\n*\n[FEN "Y"]\n*', 'X, Y'],
  ['X\nY\nX', 'X, Y, X'],
  ['1. P\n2. 马二进三 车9平8 1. Q', 'h2e2 h9g7 h0g2 i9h9, c3c4 g6g5'],
])('%j', (text, expected) => expect(summary(fill(text))).toBe(expected));

test.each([
  '[Title "甲"]\n[FEN "X"]\n[Title "乙"]\n[FEN "Y"]',
  '[FEN "X"]\n[Title "甲"]\n[FEN "Y"]\n[Title "乙"]',
  '[FEN "X"]\n[Title "甲"]\n\n[Title "乙"]\n[FEN "Y"]',
  '[Red "甲"]\n[FEN "X"]\n\n[Title "乙"]\n[FEN "Y"]',
  '[Red "甲"]\n[FEN "X"]\n[Title "乙"]\n[FEN "Y"]',
  '标题：甲\n\nFEN：X\n\n标题：乙\n\nFEN：Y',
  '甲\nX\n乙\nY',
  '甲\n\nX\n\n乙\n\nY',
  '甲\nX\n红先\n\n乙\nY\n红先',
  '甲|X\n乙|Y',
  '甲,X\n乙,Y',
  '甲：X\n乙：Y',
  '甲 X\n乙 Y',
  'X|甲\nY|乙',
  'X\t甲\nY\t乙',
  'X 甲\nY 乙',
  'name,fen\n甲,X\n乙,"Y"',
  '| 名称 | FEN |\n|---|---|\n| 甲 | `X` |\n| 乙 | Y |',
  '[{"name":"甲","fen":"X"},{"name":"乙","FEN":"Y"}]',
  '{"title":"甲","position":"X"}\n{"title":"乙","start_fen":"Y"}',
  '{"version":"2.0","puzzles":[{"name":"甲","setup":{"fen":"X"}},{"name":"乙","board":"Y"}]}',
  '{\n"甲": {"fen": "X"},\n"乙": {"fen": "Y"}\n}',
  '{"甲": "X", "乙": "Y"}',
])('two positions in %j', (text) => expect(summary(fill(text))).toBe('X 甲, Y 乙'));

test.each([
  '甲|X|c7c8\n乙|Y|b1b8,e9f9',
  '甲\tX\tc7c8\n乙\tY\tb1b8 e9f9',
  '甲,X,c7c8\n"乙","Y","b1b8 e9f9"',
  '甲;X;c7c8\n乙;Y;b1b8;e9f9',
  '甲 | X | 兵七进一\n乙 | Y | 1. 车八进七 将5平6',
  'X|甲|c7c8\nY|乙|b1b8 e9f9',
  'X|c7c8|甲\nY|b1b8 e9f9|乙',
  'id,name,fen,solution\n1,甲,X,c7c8\n2,乙,Y,b1b8 e9f9',
  '[{"name":"甲","initialFen":"X","moves":"c7c8","finalFen":"Y"},{"name":"乙","fen":"Y","answer":["车八进七","将5平6"]}]',
  '{"data":{"list":[{"name":"甲","p":"X","m":["c7c8"]},{"name":"乙","fen":"Y","moves":[{"from":"b1","to":"b8"},{"uci":"e9f9"}]}]}}',
  '[{"name":"甲","pgn":"[FEN \\"X\\"] 1. c7c8"},{"name":"乙","fen":"Y","pgn":"1. b1b8 e9f9"}]',
])('two problems in %j', (text) => expect(summary(fill(text))).toBe('X 甲 c7c8, Y 乙 b1b8 e9f9'));

test.each([
  `https://example.org/editor/${Y.replaceAll(' ', '_')}`,
  `https://example.org/a/${Y}`,
  `https://example.org/?${new URLSearchParams({ fen: Y })}`,
  `https://example.org/#${encodeURIComponent(Y)}`,
  `http://127.0.0.1:3000/#/analysis?${new URLSearchParams({ fen: Y })}`,
  `[看这里](https://example.org/b?position=${encodeURIComponent(Y)}&flip=1)`,
  `FEN: https://example.org/?fen=${encodeURIComponent(Y)}`,
  `["${Y}"]`,
  `[FEN '${Y}']`,
  `[FEN ${Y}]`,
  `局面如下：${Y}。`,
])('the position in %j', (text) =>
  expect(readGames(text).games.map(({ fen }) => fen)).toEqual([Y]),
);

const DRAWN = '3akab2/9/4b4/p3R4/9/2n6/P5c2/4C4/4A4/2BAK4';
const ROWS = DRAWN.split('/').map((row) => [...row.replace(/\d/g, (count) => '.'.repeat(count))]);
const signs = (red, black) => (letter) => (red + black)['RNBAKCPrnbakcp'.indexOf(letter)];
const draw = (cell, row = (cells) => cells.join(''), joint = '\n', rows = ROWS) =>
  rows.map((cells, at) => row(cells.map(cell), 9 - at)).join(joint);
const bracketed = (letter) =>
  letter === '.'
    ? '─┼─'
    : (letter < 'a' ? '(#)' : '[#]').replace(
        '#',
        signs('车马相士帅炮兵', '车马象士将炮卒')(letter),
      );
const traditional = (letter) => signs('俥傌相仕帥炮兵', '車馬象士將砲卒')(letter) ?? '＋';

test.each([
  new Game(DRAWN).ascii(),
  draw((letter) => letter),
  draw(
    (letter) => letter.replace('.', ' '),
    (cells, rank) => ` | ${cells.join(' | ')} | ${rank}`,
    `\n ${'+---'.repeat(9)}+\n`,
  ),
  draw(
    (letter) => letter.replace('.', '+'),
    (cells) => cells.join('--'),
    `\n${'|  '.repeat(9)}\n`,
  ),
  `１ ２ ３ ４ ５ ６ ７ ８ ９\n${draw(bracketed, undefined, `\n${' │ '.repeat(9)}\n`)}\n九 八 七 六 五 四 三 二 一`,
  draw(bracketed, undefined, '\n\n'),
  draw(bracketed, undefined, '\n', ROWS.map((row) => row.toReversed()).toReversed()),
  draw(traditional, (cells, rank) => cells.join('　') + (rank === 5 ? '\n　楚 河　　漢 界' : '')),
  `${draw(traditional)}\nFEN: ${DRAWN} w`,
])('a drawn position: %s', (drawing) => {
  const { games, problems } = readGames(`标题：残局\n${drawing}\n1. 车五平九 马3进5`);
  expect([
    games.map((game) => [game.fen.split(' ')[0], game.tags.Title, ...mainLine(game)]),
    problems,
  ]).toEqual([[[DRAWN, '残局', 'e6a6', 'c4e3']], []]);
});

test('a drawing that does not show the colours is read with a warning', () => {
  const drawing = draw((letter) => signs('车马相仕帅炮兵', '车马象士将炮卒')(letter) ?? '十');
  expect(readGames(drawing).problems).toMatchObject([{ reason: 'diagram-colours' }]);
});

test.each([
  `${draw(bracketed, undefined, '\n', ROWS.slice(1))}\n1. 炮二平五`,
  `${draw(bracketed, (cells) => `${cells.join('')} 说明`)}\n1. 炮二平五`,
  '{"board":[["r","n"],["R"]],"moves":["h2e2"]}',
  '{"startPosition":"no red horse","moves":["h2e2"]}',
  'FEN: 让左马\n1. 炮二平五',
  '让左马|rnbakabnr/9/1c5c1/p1p1p1p1p/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w|h2e2',
])('a position that cannot be read is never replaced by the usual start: %s', (text) => {
  expect(() => readGames(text)).toThrow(expect.objectContaining({ code: 'bad-position' }));
});

test('words say who moves first in a position that does not', () => {
  expect(readGames(`${Y.split(' ')[0]}\n黑先`).games[0].fen).toContain(' b ');
});

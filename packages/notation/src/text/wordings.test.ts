// One game in the many ways in which people type, lay out and paste it. The texts are model-written.
import { describe, expect, test } from 'vitest';
import { linkQuery, mainLine, makeRecord, readGames, START_FEN } from '../index.ts';

const MOVES = ['h2e2', 'h9g7', 'h0g2', 'i9h9', 'i0h0', 'b9c7', 'c3c4', 'g6g5'];
const CHINESE = '炮二平五 马8进7 马二进三 车9平8 车一平二 马2进3 兵七进一 卒7进1'.split(' ');
const WXF = 'C2=5 H8+7 H2+3 R9=8 R1=2 H2+3 P7+1 P7+1'.split(' ');

/** `A` to `H` in a template stand for the eight moves. */
const fill = (template, moves = CHINESE) =>
  template.replace(/(?<![A-Za-z])[A-H](?![A-Za-z])/g, (letter) => moves[letter.charCodeAt(0) - 65]);
const rounds = (row, joint = '\n') =>
  ['AB', 'CD', 'EF', 'GH'].map(([red, black], at) => row(at + 1, red, black)).join(joint);
const NUMBERED = rounds((n, red, black) => `${n}. ${red} ${black}`);
const PLAIN = 'A B C D E F G H';
const commentsOf = (game) => [game.comment, ...game.moves.map(({ comment }) => comment)].join('|');

function expectGame(text) {
  const { games, problems } = readGames(text);
  expect({ lines: games.map(mainLine), problems }, text).toEqual({ lines: [MOVES], problems: [] });
  return games[0];
}

describe.each([
  ['Chinese', CHINESE],
  ['WXF', WXF],
])('in %s', (_, moves) => {
  test.each([
    ...[
      '（#）',
      '(#) ',
      '[#] ',
      '【#】',
      '#、',
      '#) ',
      '#：',
      '# ',
      '#,',
      '#．',
      '0#. ',
      '#\t',
      '#\n',
      '#.\n',
    ],
    ...[
      '第#回合 ',
      '第#回合：',
      '第 # 回合\n',
      '回合#：',
      '#回合 ',
      'Move #: ',
      'Nước #: ',
      '- #. ',
      '> #. ',
      '**#.** ',
      '# - ',
    ],
  ])('rounds numbered %j', (form) => {
    const game = expectGame(
      fill(
        rounds((n, red, black) => `${form.replace('#', n)}${red} ${black}`),
        moves,
      ),
    );
    expect([commentsOf(game), game.tags]).toEqual(['||||||||', {}]);
  });

  test.each([
    rounds((n, red, black) => `第${'一二三四'[n - 1]}回合：${red}，${black}。`),
    rounds((n, red, black) => `${'一二三四'[n - 1]}、${red} ${black}`),
    rounds((n, red, black) => `（${'一二三四'[n - 1]}）${red} ${black}`, ' '),
    rounds((n, red, black) => `${'①②③④'[n - 1]} ${red} ${black}`),
    rounds((n, red, black) => `${n}. ${red} ${black}`, '；'),
    rounds((n, red, black) => `${n}. ${red} ${black}`, '; '),
    rounds((n, red, black) => `${n}. ${red} ${black}`, ' ; '),
    rounds((n, red, black) => `${n}. ${red}；${black}；`),
    rounds((n, red, black) => `${n}. 红：${red} 黑：${black}`),
    rounds((n, red, black) => `${n}. Red: ${red}, Black: ${black}`),
    rounds((_, red, black) => `红方：${red}\n黑方：${black}`),
    rounds((_, red, black) => `红方${red}，黑方${black}；`, ''),
    rounds((n, red, black) => `${n}. ${red} ……\n${n}. …… ${black}`),
    rounds((n, red, black) => `${n}. ${red}\n${n}... ${black}`),
    rounds((n, red, black) => `第${2 * n - 1}步 ${red}\n第${2 * n}步 ${black}`),
    rounds((n, red, black) => `${n}\n${red}\n${black}`, '\n\n'),
    ...['；', ';', ' ; ', '、', ' → ', ' - ', ' / ', '\n', '\n\n', '|'].map((joint) =>
      PLAIN.replaceAll(' ', joint),
    ),
    `\`\`\`text\n${NUMBERED}\n\`\`\``,
    `着法：${PLAIN}`,
    '1. A B    3. E F\n2. C D    4. G H',
    '1. A B\t4. G H\n2. C D\n3. E F',
    '1 A B 3 E F\n2 C D 4 G H',
    '1.A B 3.E F 4.G H\n2.C D',
    '1. A B\n3. E F\n2. C D\n4. G H',
    '1. A   3. E\n   B      F\n2. C   4. G\n   D      H',
    '红方：A C E G\n黑方：B D F H',
    ...[',', ';', '\t', '，', '  '].map(
      (joint) =>
        `${['回合', '红方', '黑方'].join(joint)}\n${rounds((...cells) => cells.join(joint))}`,
    ),
    `"No.","Red","Black"\r\n${rounds((...cells) => `"${cells.join('","')}"`, '\r\n')}\r\n,,`,
    `| # | 红方 | 黑方 |\n|:--|---|--:|\n${rounds((...cells) => `| ${cells.join(' | ')} |`)}`,
    `| Move | Red | Black |\n|---|---|---|\n${rounds((...cells) => `| ${cells.join(' | ')} |`)}`,
    rounds((...cells) => `| ${cells.join(' | ')} |`),
    `回合,方,着法\n${rounds((n, red, black) => `${n},红,${red}\n${n},黑,${black}`)}`,
    '回合,红方,黑方,回合,红方,黑方\n1,A,B,3,E,F\n2,C,D,4,G,H',
    `<html><head><style>p{}</style></head><body><table>${rounds((...cells) => `<tr>\n<td>${cells.join('</td>\n<td>')}</td></tr>`)}</table>`,
    `<p>${NUMBERED.replaceAll('\n', '<br>').replaceAll(' ', '&nbsp;')}</p>`,
  ])('laid out as %j', (template) => {
    const game = expectGame(fill(template, moves));
    expect([commentsOf(game), game.tags]).toEqual(['||||||||', {}]);
  });

  test.each([
    ['1. A【好棋】 B\n2. C D\n3. E F 4. G H', 1, '好棋'],
    ['1. A（当头炮） B 2. C D 3. E F 4. G H', 1, '当头炮'],
    ['1. A [a common start] B 2. C D 3. E F 4. G H', 1, 'a common start'],
    ['1. A B (如改走B，则成另一路变化) 2. C D 3. E F 4. G H', 2, '如改走B，则成另一路变化'],
    ['1. A B (B is the usual reply) 2. C D 3. E F 4. G H', 2, 'B is the usual reply'],
    ['1. A 好棋 B\n2. C D\n3. E F 4. G H', 1, '好棋'],
    ['1. A good move B\n2. C D\n3. E F 4. G H', 1, 'good move'],
    ['1. A B 正着\n2. C D\n3. E F 4. G H', 2, '正着'],
    ['1. A B ; solid\n2. C D\n3. E F 4. G H', 2, 'solid'],
    ['1. A B // solid\n2. C D\n3. E F 4. G H', 2, 'solid'],
    ['1. A B\n黑方也可走H，另有攻守。\n2. C D\n3. E F 4. G H', 2, '黑方也可走H，另有攻守。'],
    ['1. A B\nB是最常见的应法。\n2. C D\n3. E F 4. G H', 2, 'B是最常见的应法。'],
    ['1. A B\nH is also played here.\n2. C D\n3. E F 4. G H', 2, 'H is also played here.'],
    ['1. A B\n如改走2.G H，双方平稳。\n2. C D\n3. E F 4. G H', 2, '如改走2.G H，双方平稳。'],
    [
      '1. A B\nAfter 2. G H the game is level.\n2. C D\n3. E F 4. G H',
      2,
      'After 2. G H the game is level.',
    ],
    ['1. A B\n2. G is a quieter choice.\n2. C D\n3. E F 4. G H', 2, '2. G is a quieter choice.'],
    ['1. A B\n评注：屏风马\n2. C D\n3. E F 4. G H', 2, '评注：屏风马'],
    ['1. A\n红方A架中炮，攻势直接。\nB\n2. C D\n3. E F 4. G H', 1, '红方A架中炮，攻势直接。'],
    ['1. A B 双方常见开局。2. C D 3. E F 4. G H', 2, '双方常见开局。'],
    ['1. A B 2. C D 3. E F 4. G H\n红方下一步可走C。', 8, '红方下一步可走C。'],
    ['A B\n此时红方如走G，局势较缓。\nC D E F G H', 2, '此时红方如走G，局势较缓。'],
    ['A 好棋\nB 正着\nC D E F G H', 2, '正着'],
    ['A B 开局 C D E F G H', 2, '开局'],
    [
      '1. A central cannon opening\n1... B screen horse defence\n2. C D 3. E F 4. G H',
      2,
      'screen horse defence',
    ],
    ['1. A 0:35 B 0:12\n2. C D 3. E F 4. G H', 2, '0:12'],
    ['回合,红方,黑方,备注\n1,A,B,"也可走H, 平稳"\n2,C,D,\n3,E,F,\n4,G,H,', 2, '也可走H, 平稳'],
    ['1. A B①\n2. C D 3. E F 4. G H\n\n①也可走H。', 2, '①也可走H。'],
    [`本局以A、B开局，十分精彩。\n${NUMBERED}`, 0, '本局以A、B开局，十分精彩。'],
  ])('a remark in %j', (template, ply, comment) => {
    const game = expectGame(fill(template, moves));
    expect((game.moves[ply - 1] ?? game).comment).toContain(fill(comment, moves));
  });
});

test.each([
  '1. P2-5 M8.7 2. M2.3 X9-8 3. X1-2 M2.3 4. B7.1 B7.1',
  '1. P2-5 m8.7 2. M2.3 x9-8 3. X1-2 m2.3 4. C7.1 c7.1',
  '1) P2-5, M8.7\n2) M2.3, X9-8\n3) X1-2, M2.3\n4) B7.1, B7.1',
  '1.P2-5 M8.7 2.M2.3 X9-8 3.X1-2 M2.3 4.B7.1 B7.1',
  'Pháo 2 bình 5, Mã 8 tấn 7, Mã 2 tấn 3, Xe 9 bình 8, Xe 1 bình 2, Mã 2 tiến 3, Binh 7 tấn 1, Tốt 7 tấn 1',
  '1. phao 2 binh 5 ma 8 tan 7\n2. ma 2 tan 3 xe 9 binh 8\n3. xe 1 binh 2 ma 2 tan 3\n4. binh 7 tan 1 tot 7 tan 1',
  '1. Pháo 2 bình 5 - Mã 8 tấn 7\n2. M2.3 X9-8\nĐen có thể đi B7.1 trước.\n3. X1-2 M2.3 4. B7.1 B7.1'.normalize(
    'NFD',
  ),
  MOVES.join(''),
  MOVES.join('').toUpperCase(),
  WXF.join(''),
  CHINESE.join(''),
  `https://example.org/?fen=${encodeURIComponent(START_FEN)}&moves=${MOVES.join(',')}`,
  `https://example.org/query?${START_FEN.replaceAll(' ', '%20')}%20moves%20${MOVES.join('%20')}`,
  `http://localhost:3000/#/analysis?moves=${MOVES.join('')}`,
  `see file:///C:/xiangqi.html#/analysis?pgn=${encodeURIComponent(fill(`[Red "甲"]\n${NUMBERED} *`))}`,
  `https://example.org/#/analysis?${new URLSearchParams(linkQuery(makeRecord({ moves: MOVES, result: '1-0' })))}`,
])('%j', (text) => void expectGame(text));

test.each([
  ['红胜', '1-0'],
  ['（红胜）', '1-0'],
  ['【黑胜】', '0-1'],
  ['黑方认输', '1-0'],
  ['红方超时判负', '0-1'],
  ['至此，黑方认负。', '1-0'],
  ['（余略，红胜）', '1-0'],
  ['双方同意和棋', '1/2-1/2'],
  ['和', '1/2-1/2'],
  ['红先和', '1/2-1/2'],
  ['1:0', '1-0'],
  ['0–1', '0-1'],
  ['½–½', '1/2-1/2'],
  ['Black resigns.', '1-0'],
  ['Red wins on time', '1-0'],
  ['Draw', '1/2-1/2'],
  ['Đỏ thắng', '1-0'],
  ['Hòa', '1/2-1/2'],
  ['红方胜势', '*'],
  ['如退马则红胜', '*'],
])('the ending %s', (ending, result) => {
  for (const moves of [NUMBERED, PLAIN]) {
    for (const joint of [' ', '\n', '\n\n'])
      expect(expectGame(fill(moves) + joint + ending).result).toBe(result);
  }
});

test.each([
  '红方：甲\n黑方：乙',
  '红方：甲 黑方：乙',
  '红：甲，黑：乙',
  '红方 甲\n黑方 乙',
  '红方 甲 黑方 乙',
  '【红方】甲\n【黑方】乙',
  '- **红方**：甲\n- **黑方**：乙',
  'Red: 甲; Black: 乙',
  'Đỏ: 甲\nĐen: 乙',
  '红方,甲,\n黑方,乙,',
  '| 红方 | 甲 |\n| 黑方 | 乙 |',
  '[Red "甲"] [Black "乙"]',
  "[Red '甲']\n[Black '乙']",
  '[Red “甲”]\n[Black ”乙“]',
  '[Red 甲]\n[Black 乙]',
  '[Red "甲]\n[Black 乙"]',
  '[Red "甲"\n[Black "乙"',
  '[Red: "甲"]\n[Black="乙"]',
  '【Red "甲"】\n[Black 「乙」]',
  '[Red ""甲""]\n[Black \\"乙\\"]',
  '［Red＂甲＂］\n[ black  "乙" ]',
])('the names in %j, above or below the moves', (names) => {
  for (const moves of [fill(NUMBERED), fill(PLAIN), `${fill(NUMBERED)} 1-0`]) {
    for (const joint of ['\n', '\n\n']) {
      for (const text of [names + joint + moves, moves + joint + names])
        expect(expectGame(text).tags, text).toEqual({ Red: '甲', Black: '乙' });
    }
  }
});

test('a title can name the players and the result', () => {
  expect(expectGame(fill(`广东 甲 (先胜) 湖北 乙\n${NUMBERED}`))).toMatchObject({
    tags: { Red: '广东 甲', Black: '湖北 乙' },
    result: '1-0',
  });
});

describe('variations below the main line', () => {
  const variationsOf = (game) =>
    game.moves.map(
      ({ variations }) =>
        variations?.map((line) => line.map(({ move }) => move).join(' ')).join('/') ?? '',
    );

  test.each([
    '变①接主变第1回合\n1. ………… 炮8平5\n2. 马二进三',
    '【变①：接主变】\n1. …… 炮8平5 2. 马二进三',
    '变1：\n1... 炮8平5 2. 马二进三',
    '变着一：1. …… 炮8平5 2. 马二进三',
    '变①\n炮8平5 马二进三',
    'Variation 1:\n1... c8=5 2. h2+3',
    '① 1. …… 炮8平5 2. 马二进三',
  ])('%j', (variation) => {
    const game = expectGame(fill(`1. A B ①\n2. C D\n3. E F\n4. G H\n红胜\n\n${variation}`));
    expect([variationsOf(game), game.result]).toEqual([
      ['', 'h7e7 h0g2', '', '', '', '', '', ''],
      '1-0',
    ]);
  });

  test('one can start at the first move, or from another', () => {
    const game = expectGame(
      fill(`【主变: 红胜】\n${NUMBERED}\n变①接主变第1回合\n1. G H\n变②接变①第1回合\n1. …… 炮2平3`),
    );
    expect([game.moves[0].variations, game.result]).toEqual([
      [[{ move: 'c3c4' }, { move: 'g6g5', variations: [[{ move: 'b7c7' }]] }]],
      '1-0',
    ]);
  });
});

test.each([
  ['missing-moves', '1. A B\n2. C D\n5. G H'],
  ['missing-moves', '1. A B\n3. G H'],
  ['missing-moves', '（1）A B （3）G H'],
  ['missing-moves', '1. A B\n2. C\n3. G H'],
  ['missing-moves', '1. A B\n2. G H\n2. G H'],
  ['missing-moves', '1. A B 4. G H\n2. C D'],
  ['missing-moves', '1. A 好棋 B\n4. G 好棋 H'],
  ['missing-moves', '3. G H'],
  ['missing-moves', 'A B C G H'],
  ['cut-short', '[Result "1-0"]\n1. A B 2. C'],
  ['cut-short', '[PlyCount "8"]\n1. A B'],
  ['cut-short', '1. A B\n2.'],
  ['bad-move', '1. A B\n2. 马二'],
  ['bad-move', '1. A B\n2. 马二进'],
  ['bad-move', '1. A B\n2. 馿二迸三 辀九年八'],
  ['bad-move', '1. h2e2 h9g'],
  ['no-game', '[Event "a"]\n1. A B *\n\n[Event "b"]\n[Red "甲'],
  ['unclosed-bracket', '1. A B {好'],
  ['unclosed-bracket', '1. A B (1... H'],
  ['unplayed-moves', '1. A B\n红方接着走2.C，黑方应以D。'],
  ['unplayed-moves', 'A B\n红方接着走C继续出子。'],
  ['repeated-tag', '[Event "a"]\n[Red "甲"]\n[Red "乙"]\n1. A B *'],
  ['results-differ', '结果：黑胜\n1. A B 红胜'],
  ['garbled-text', '[Red "\ufffd\ufffd甲"]\n1. A B *'],
  ['garbled-text', '[Red "绾㈡柟妫嬫墜"]\n1. A B *'],
  ['garbled-text', '[Red "ÐíÒø´¨"]\n1. A B *'],
  ['garbled-text', '1. A {å¥½æ£‹} B *'],
  ['garbled-text', '[Red "???"]\n1. A B *'],
  [
    'two-notations',
    '3k5/9/9/9/4P4/4C4/9/9/9/5K3 w\nP5.4'
      .replace('4P4/4C4/9/9/9', '4P4/9/9/9/9')
      .replace('5K3', '4CK3'),
  ],
])('%s is reported for %j', (cause, template) => {
  const { problems } = readGames(fill(template));
  expect(problems.flatMap(({ code, reason }) => [code, reason])).toContain(cause);
});

// Nothing in a text vanishes: each piece ends up as a move, a tag, a comment or a reported problem.
import { expect, test } from 'vitest';
import { pick, seeded } from '../../test/random.ts';
import { eachGame, formatMoves, NotationError, START_FEN } from '../index.ts';

/** `XQ_FUZZ=100 pnpm vitest run accounting` runs a hundred times as long. */
const EFFORT = Number(process.env.XQ_FUZZ ?? 1);
const MOVES = 'h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8'.split(' ');
const FENS = ['3k5/9/2P6/9/9/9/9/9/9/4K4 w', '4k4/9/9/9/9/9/9/9/1R7/R2K5 w'];
/** `@` becomes a word that occurs nowhere else. */
const WORDS = [
  '@',
  '@ @',
  '@。',
  '{@}',
  '(@)',
  '（@）',
  '【@】',
  '[@]',
  '; @\n',
  '；@',
  '/* @ */',
  '"@"',
  '@|@',
  '@，如改走炮八平五，@',
  '{@\n@}',
];
const LINES = [
  ...[
    '红方：@',
    '黑方：@ 赛事：@',
    '评注：@',
    '@：@',
    '结果：@',
    '[Red "@"]',
    "[Black '@']",
    '[Site @',
    '[Event "@"]',
    '# @',
    '第3局 @',
    '% @',
    '1. @',
  ],
  ...[
    '红方 @',
    '| 黑方 | @ |',
    '变①接主变第1回合 @',
    '①@',
    `@|${FENS[0]}|@`,
    `FEN: ${FENS[1]}`,
    `${FENS[0]} @`,
    'https://example.org/@',
  ],
  ...['', '', '-----', '红胜', '1-0', '*', '红先和', '回合,红方,黑方', '着法：', '主变', '变1：'],
];
const NUMBERS = ['#. ', '#.', '（#）', '第#回合 ', '# ', '#,', ''];

function randomText(random) {
  const words = [];
  const written = [];
  const mark = (template) =>
    template.replaceAll('@', () => {
      const name = [...String(1000 + words.length)]
        .map((digit) => '甲乙丙丁戊己庚辛壬癸'[digit])
        .join('');
      words.push(random(2) ? name : `zz${name}`);
      return words.at(-1);
    });
  const extra = (odds) =>
    random(odds) > 0
      ? ''
      : random(2)
        ? ` ${mark(pick(random, WORDS))} `
        : `\n${mark(pick(random, LINES))}\n`;
  let text = '';
  for (let games = 1 + random(3); games > 0; games--) {
    const number = pick(random, NUMBERS);
    const moves = formatMoves(
      START_FEN,
      MOVES.slice(0, random(13)),
      pick(random, ['chinese', 'wxf', 'iccs', 'vietnamese']),
    );
    text += extra(2) + extra(2) + extra(2);
    for (const [ply, move] of moves.entries()) {
      text += ply % 2 ? ' ' : pick(random, ['\n', '\n', ' ']) + number.replace('#', 1 + ply / 2);
      text += move + extra(8);
      written.push(move);
    }
    text += `${extra(2)}\n`;
  }
  return { text, words, written };
}

function movesIn(line) {
  return line.reduce(
    (sum, { variations = [] }) =>
      sum + 1 + variations.reduce((inner, other) => inner + movesIn(other), 0),
    0,
  );
}

test('every word and every move of a text is accounted for', () => {
  const random = seeded(1);
  let whole = 0;
  for (let round = 0; round < 2000 * EFFORT; round++) {
    const { text, words, written } = randomText(random);
    let entries = [];
    try {
      entries = [...eachGame(text)];
    } catch (error) {
      expect(error, text).toBeInstanceOf(NotationError);
      continue;
    }
    // An error, or a dropped variation, says that the rest of that line of play is left out.
    const problems = entries.flatMap((entry) => entry.problems);
    if (
      problems.some(({ severity, message }) => severity === 'error' || message.includes('dropped'))
    )
      continue;
    whole++;
    const kept = JSON.stringify(entries, (key, value) => (key === 'move' ? undefined : value));
    expect(
      words.filter((word) => !kept.includes(word)),
      text,
    ).toEqual([]);
    const quoted = [...new Set(written)].reduce(
      (sum, move) => sum + kept.split(move).length - 1,
      0,
    );
    const played = entries.reduce((sum, { record }) => sum + movesIn(record?.moves ?? []), 0);
    expect(played + quoted, text).toBeGreaterThanOrEqual(written.length);
  }
  expect(whole).toBeGreaterThan(500 * EFFORT);
});

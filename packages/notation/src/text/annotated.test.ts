// Whole games in numbered layouts, with sentences that name other moves between the rounds.
import { Game, START_FEN } from '@xq/rules';
import { expect, test } from 'vitest';
import { pick, seeded } from '../../test/random.ts';
import { formatMoves, mainLine, readGames } from '../index.ts';

/** `@` becomes a move from elsewhere in the game. */
const CHINESE = [
  '如改走@，@，@，红方易走。',
  '黑方@是正着。',
  '@也是一种选择。',
  '此时红有@的手段。',
  '以往多走@，@，红先。',
  '@！好棋。',
  '（图1）',
  '软着，应@，黑@，红胜。',
  '红方 @ 更好',
  '1998年曾出现@、@的变化，结果和棋。',
];
const LATIN = [
  'Better was @.',
  '@ was the alternative.',
  'After @ @ Red wins a piece.',
  'The point: @ fails to @.',
  'Black resigns too early in such games.',
  'Nếu @ thì @, Đỏ thắng.',
];
const LAYOUTS = {
  'on lines of their own': (round, note) => `${round}\n${note && `${note}\n`}`,
  'beside the moves': (round, note) => `${round}  ${note}\n`,
  'in one paragraph': (round, note) => `${round} ${note} `,
  'in brackets': (round, note) => `${round}${note && `【${note}】`}\n`,
};

function randomMoves(random) {
  const game = new Game();
  while (game.ply() < 40 && game.legalMoves().length > 0)
    game.play(pick(random, game.legalMoves()));
  return game.history();
}

test.each(Object.keys(LAYOUTS))('notes %s leave the moves as they were played', (layout) => {
  const random = seeded(1);
  for (let games = 0; games < 40; games++) {
    const moves = randomMoves(random);
    const notation = pick(random, ['chinese', 'chinese', 'wxf', 'iccs', 'vietnamese']);
    const written = formatMoves(START_FEN, moves, notation);
    let text = '';
    for (let ply = 0; ply < written.length; ply += 2) {
      const hasNote = random(3) === 0 && ply + 2 < written.length;
      const note = hasNote ? pick(random, notation === 'chinese' ? CHINESE : LATIN) : '';
      const round = `${1 + ply / 2}. ${written.slice(ply, ply + 2).join(' ')}`;
      text += LAYOUTS[layout](
        round,
        note.replaceAll('@', () => pick(random, written)),
      );
    }
    const { games: read, problems } = readGames(text);
    expect([read.map(mainLine), problems], text).toEqual([[moves], []]);
  }
});

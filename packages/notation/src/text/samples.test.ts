// Reads the texts of `test/fixtures/pasted.txt`, which explains its own format.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countMoves, mainLine, NotationError, readGames, START_FEN } from '../index.ts';

const MOVES = 'h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5'.split(' ');
const CHINESE = '炮二平五 马8进7 马二进三 车9平8 车一平二 马2进3 兵七进一 卒7进1'.split(' ');
const FENS = {
  X: '3k5/9/2P6/9/9/9/9/9/9/4K4 w - - 0 1',
  Y: '4k4/9/9/9/9/9/9/9/1R7/R2K5 w - - 0 1',
  Z: 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w - - 0 1',
};

const SAMPLES = readFileSync(new URL('../../test/fixtures/pasted.txt', import.meta.url), 'utf8')
  .split(/^@@ /m)
  .slice(1)
  .map((block) => {
    const [expected, ...lines] = block.split(/\r?\n/);
    const text = lines
      .join('\n')
      .replace(/%([XYZ])(b?)\b/g, (_, name, isBoard) =>
        isBoard ? FENS[name].split(' ')[0] : FENS[name],
      )
      .replace(/%([A-H])(?![\dA-F])/g, (_, letter) => CHINESE[letter.charCodeAt(0) - 65]);
    return [text, expected];
  });

function describeGame(game) {
  const { fen, tags, result } = game;
  const moves = mainLine(game);
  const inVariations = countMoves(game.moves) - moves.length;
  const name = Object.keys(FENS).find((key) => FENS[key] === fen) ?? fen.split(' ', 2).join(' ');
  return [
    fen !== START_FEN && name,
    moves.every((move, at) => move === MOVES[at]) ? String(moves.length) : moves.join(' '),
    inVariations > 0 && `v${inVariations}`,
    result !== '*' && result,
    tags.Red && `R=${tags.Red}`,
    tags.Black && `B=${tags.Black}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function outcomeOf(text) {
  try {
    const { games, problems } = readGames(text);
    return games.map(describeGame).join(' , ') + (problems.length > 0 ? ' !' : '');
  } catch (error) {
    if (error instanceof NotationError) return '!';
    throw error;
  }
}

test.each(SAMPLES)('%j', (text, expected) => {
  const outcome = outcomeOf(text);
  expect(expected === '!' ? outcome.at(-1) : outcome).toBe(expected);
});

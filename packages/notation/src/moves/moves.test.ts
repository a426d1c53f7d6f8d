import { Game, START_FEN } from '@xq/rules';
import { describe, expect, test } from 'vitest';
import { randomFen, seeded } from '../../test/random.ts';
import { formatMove, formatMoves, NOTATIONS, parseMove } from './index.ts';

const TWO_STACKS = '4k4/9/9/2P3P2/2P3P2/9/9/9/9/3K5 w';
const BLACK_STACKS = '3k5/9/9/9/9/2p3p2/2p3p2/2p6/9/4K4 b';
const THREE_PAWNS = '5k3/4P4/4P4/4P4/9/9/9/9/9/3K5 w';
const FOUR_PAWNS = '5k3/4P4/4P4/4P4/4P4/9/P8/9/9/3K5 w';
const TWO_CANNONS = '3k5/9/9/9/9/2C6/9/2C6/9/4K4 w';
const TWO_ADVISORS = '3ak4/9/3a5/9/9/9/9/9/9/5K3 b';
const ONE_CANNON_MAY = '2bakc3/2C1a4/4b1R2/4p3p/p5p2/2C6/P3P3P/4B1r2/3r5/2BAKR3 w';
const BLACK_START = START_FEN.replace(' w', ' b');

describe('writing', () => {
  test.each([
    [START_FEN, 'h2e2', '炮二平五', '炮二平五', 'C2=5', 'P2-5'],
    [START_FEN, 'b0c2', '马八进七', '馬八進七', 'H8+7', 'M8.7'],
    [BLACK_START, 'i9i7', '车９进２', '車９進２', 'R9+2', 'X9.2'],
    [BLACK_START, 'e9e8', '将５进１', '將５進１', 'K5+1', 'Tg5.1'],
    [TWO_STACKS, 'g6f6', '一兵平四', '一兵平四', '13=4', 'Bt3-4'],
    [TWO_STACKS, 'g5f5', '二兵平四', '二兵平四', '23=4', 'Bs3-4'],
    [TWO_STACKS, 'c6d6', '三兵平六', '三兵平六', '17=6', 'Bt7-6'],
    [BLACK_STACKS, 'c3d3', '二卒平４', '二卒平４', '23=4', 'Bg3-4'],
    [BLACK_STACKS, 'g3g2', '四卒进１', '四卒進１', '17+1', 'Bt7.1'],
    [THREE_PAWNS, 'e7d7', '中兵平六', '中兵平六', '25=6', 'Bg-6'],
    [THREE_PAWNS, 'e6d6', '后兵平六', '後兵平六', '35=6', 'Bs-6'],
    [FOUR_PAWNS, 'e5d5', '四兵平六', '四兵平六', '45=6', 'B45-6'],
    [FOUR_PAWNS, 'a3a4', '兵九进一', '兵九進一', 'P9+1', 'B9.1'],
    [TWO_CANNONS, 'c4e4', '前炮平五', '前炮平五', 'C+=5', 'Pt-5'],
    [TWO_CANNONS, 'c2c0', '后炮退二', '後炮退二', 'C--2', 'Ps/2'],
    [TWO_ADVISORS, 'd9e8', '士４进５', '士４進５', 'A4+5', 'S4.5'],
    [TWO_ADVISORS, 'd7e8', '士４退５', '士４退５', 'A4-5', 'S4/5'],
  ])('%s: %s is %s', (fen, move, ...texts) => {
    expect(NOTATIONS.map((notation) => formatMove(fen, move, notation))).toEqual(
      texts.toSpliced(3, 0, move),
    );
  });

  test('a line alternates sides', () => {
    expect(formatMoves(START_FEN, ['h2e2', 'h9g7'])).toEqual(['炮二平五', '马８进７']);
  });

  test('refuses an illegal move and an unknown notation', () => {
    expect(() => formatMove(START_FEN, 'b0d1')).toThrow("the horse's leg is blocked");
    expect(() => formatMove(START_FEN, '炮二平五')).toThrow('not an ICCS move');
    expect(() => formatMove(START_FEN, 'h2e2', 'san' as never)).toThrow('no notation');
  });
});

describe('reading', () => {
  test.each([
    [START_FEN, 'h2e2', '炮二平五 砲2平5 包贰平伍 C2.5 c2=5 Ｃ２＝５ C2=5!? H2-E2 H2E2 h3e3 7747'],
    [START_FEN, 'h2e2', 'Che2 Che3 che2 CHE2 P2-5 p2-5'],
    [START_FEN, 'h0g2', '傌二進三 N2+3 Hg2 Ng3'],
    [START_FEN, 'c0e2', '象七进五 B7+5 Ece2 Bce3'],
    [START_FEN, 'c3c4', '卒七进一 c4 Pc5'],
    [START_FEN, 'h2h9', 'Cxh9 Cxh10+ h3h10 h2xh9'],
    [BLACK_START, 'h9g7', '马8进7 马八进七 h8+7 h10g8 7062'],
    [
      TWO_STACKS,
      'c6d6',
      '三兵平六 3兵平6 前七平六 前兵七平六 一七平六 前兵平六 17=6 17.6 Pc.6 c6d6',
    ],
    [TWO_STACKS, 'g6g7', '13+1 一兵进一 Pa+1 兵三进一'],
    [THREE_PAWNS, 'e7d7', '中兵平六 二兵平六 中五平六 25=6 P..6 Pb=6'],
    [FOUR_PAWNS, 'e5d5', '后兵平六 四兵平六 P-.6 Pd.6'],
    [TWO_CANNONS, 'c4e4', '前炮平五 炮前平五 C+.5 +C.5 +C=5 fC=5 fc.5 Cf=5 Pt-5'],
    [TWO_CANNONS, 'c2e2', 'rC=5 rc=5 Cr=5 bC=5 Ps-5'],
    [TWO_ADVISORS, 'd9e8', '士4进5 后士进5 A-+5'],
    [ONE_CANNON_MAY, 'c4e4', '炮七平五 C7=5'],
    ['4k4/9/9/9/9/2B6/9/9/9/2B2K3 w', 'c0a2', 'E0a2 E1a3 E-+9'],
  ])('%s: %s from %s', (fen, move, texts) => {
    for (const text of texts.split(' ')) expect(parseMove(fen, text), text).toBe(move);
  });

  test('text with two legal readings lists both', () => {
    expect(() => parseMove(TWO_CANNONS, '炮七平五')).toThrow(
      expect.objectContaining({
        code: 'ambiguous-move',
        candidates: ['c2e2', 'c4e4'],
        message: expect.stringContaining('c2e2 or c4e4'),
      }),
    );
    expect(() => parseMove(START_FEN, 'Ra2')).toThrow('a0a1 or a0a2');
  });

  test.each([
    [START_FEN, 'Pháo 2 bình 5', 'h2e2'],
    [START_FEN, 'PHAO 2 BINH 5', 'h2e2'],
    [START_FEN, 'Mã 8 tiến 7'.normalize('NFD'), 'b0c2'],
    [START_FEN, 'Binh 7 tấn 1', 'c3c4'],
    [START_FEN, 'tuong 3 tan 5', 'g0e2'],
    [START_FEN, 'tuong 5 tan 1', 'e0e1'],
    [TWO_CANNONS, 'Pháo trước bình 5', 'c4e4'],
    [TWO_CANNONS, 'Hậu pháo thoái 2', 'c2c0'],
  ])('%s: %s is %s', (fen, text, move) => expect(parseMove(fen, text)).toBe(move));

  test('the expected notation settles a text that is both WXF and Vietnamese', () => {
    const fen = '3k5/9/9/9/4P4/9/9/9/4C4/5K3 w';
    expect(parseMove(fen, 'P5.4')).toBe('e5f5');
    expect(parseMove(fen.replace('4P4/9', '9/9'), 'P5.4')).toBe('e1e5');
    expect(parseMove(fen, 'P5.2', { notation: 'vietnamese' })).toBe('e1e3');
    expect(() => parseMove(fen, 'P5.2', { notation: 'wxf' })).toThrow('illegal');
  });

  test('the first rank can be stated', () => {
    expect(parseMove(TWO_STACKS, 'c6d6', { firstRank: 1 })).toBe('c5d5');
    expect(() => parseMove(START_FEN, 'h3e3', { firstRank: 0 })).toThrow('no piece on h3');
  });

  test.each([
    ['炮二平十', 'bad-move', 'not a move'],
    ['', 'bad-move', 'not a move'],
    ['马二进四', 'illegal-move', 'leg is blocked'],
    ['马二平三', 'illegal-move', 'illegal'],
    ['炮三平五', 'illegal-move', 'red has no piece'],
    ['前炮平五', 'illegal-move', 'red has no piece'],
    ['车一退一', 'illegal-move', 'red has no piece'],
  ])('refuses %j', (text, code, words) => {
    expect(() => parseMove(START_FEN, text)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(words) }),
    );
  });
});

test('every legal move reads back as itself, and no two share a text', () => {
  const random = seeded(1);
  const pawnNames = new Set<string>();
  for (let round = 0; round < 400; round++) {
    const fen = randomFen(random);
    const moves = new Game(fen).legalMoves();
    for (const notation of NOTATIONS) {
      const texts = moves.map((move) => formatMove(fen, move, notation));
      expect(new Set(texts).size, fen).toBe(moves.length);
      expect(
        texts.map((text) => parseMove(fen, text, { notation })),
        fen,
      ).toEqual(moves);
      for (const text of texts) if (/^.[兵卒]/.test(text)) pawnNames.add(text[0]);
    }
  }
  expect(pawnNames).toEqual(new Set('前中后後一二三四五'));
});

import { readFileSync } from 'node:fs';
import { makeRecord } from '@xq/notation';
import { Game, mirrorMove, START_FEN } from '@xq/rules';
import { Position } from '@xq/rules/core';
import { describe, expect, test } from 'vitest';
import { eleeyeKey } from './eleeye.ts';
import { BookBuilder, BookError, openBook, writeEleeye, writeEleeyeText } from './index.ts';
import { mastersBook } from './masters.ts';

function build(games: string[], options = { minWeight: 1 }) {
  const builder = new BookBuilder(options);
  for (const text of games) {
    const moves = text.split(' ');
    builder.add(makeRecord({ result: moves.pop(), moves }));
  }
  const { bytes, summary } = builder.finish();
  return { bytes, summary, book: openBook(bytes) };
}

function after(moves: string) {
  const game = new Game();
  for (const move of moves.split(' ')) game.play(move);
  return game;
}

const weights = (book, fen) =>
  Object.fromEntries(book.moves(fen).map(({ move, weight }) => [move, weight]));
const GAMES = [
  'h2e2 h9g7 c3c4 i9h9 1-0',
  'b2e2 b9c7 g3g4 c6c5 1/2-1/2',
  'c3c4 h9g7 h2e2 i9h9 0-1',
  'h2e2 h7e7 1-0',
];

describe('building', () => {
  test('weighs moves for the mover, and merges mirror images and transpositions', () => {
    const { book } = build(GAMES);
    expect(book.moves(START_FEN)).toEqual(
      ['b2e2', 'h2e2'].map((move) => ({ move, weight: 7, wins: 2, draws: 1, losses: 0 })),
    );
    expect(weights(book, after('h2e2 h9g7 c3c4').fen())).toEqual({ i9h9: 2, g6g5: 1 });
    expect(weights(book, after('b2e2 b9c7 g3g4').fen())).toEqual({ a9b9: 2, c6c5: 1 });
    expect(book.moves(after('a3a4').fen())).toEqual([]);
  });

  test('gives the same bytes in any order', () => {
    expect(build(GAMES.toReversed()).bytes).toEqual(build(GAMES).bytes);
  });

  test('counts a game once; the majority settles its result, and a tie is a draw', () => {
    const { book, summary } = build([
      'e3e4 h9g7 1-0',
      'e3e4 b9c7 0-1',
      'e0e1 1-0',
      'e0e1 1-0',
      'e0e1 0-1',
      'e0e1 *',
      'a3a4 *',
    ]);
    expect(weights(book, START_FEN)).toEqual({ e0e1: 3, e3e4: 1 });
    expect(summary).toMatchObject({ games: 2, duplicates: 4, disputed: 2, unfinished: 1 });
  });

  test('keeps to the threshold and the depth, and refuses an illegal game', () => {
    expect(build(GAMES, {}).summary).toMatchObject({ moves: 2 });
    expect(build(GAMES, { minWeight: 1, plies: 1 }).summary).toMatchObject({ positions: 1 });
    expect(() => build(['h2e2 h2e2 1-0'])).toThrow('ply 2');
  });
});

describe('choosing', () => {
  test('goes by weight', () => {
    const book = openBook(`e3e4 3 ${START_FEN}\ne0e1 1 ${START_FEN}`);
    expect([0, 0.74, 0.76, 0.999].map((lot) => book.choose(new Game(), () => lot))).toEqual([
      'e3e4',
      'e3e4',
      'e0e1',
      'e0e1',
    ]);
  });

  test('never repeats a position', () => {
    const game = after('h0g2 h9g7 g2h0');
    const book = openBook(`g7h9 100 ${game.fen()}\ng6g5 1 ${game.fen()}`);
    expect(book.choose(game, () => 0)).toBe('g6g5');
  });
});

describe('files', () => {
  test('version 1 still opens', () => {
    const book = openBook(readFileSync(new URL('../test/fixtures/version-1.xqb', import.meta.url)));
    expect(weights(book, START_FEN)).toEqual({ b2e2: 6, h2e2: 6, c3c4: 1, g3g4: 1 });
    expect(weights(book, after('h2e2 h9g7').fen())).toEqual({ h0g2: 6 });
  });

  test('any cut, and any changed byte, is refused', () => {
    const { bytes } = build(GAMES);
    for (let at = 0; at < bytes.length; at++) {
      expect(() => openBook(bytes.subarray(0, at))).toThrow(BookError);
      expect(() => openBook(bytes.with(at, bytes[at] ^ 1))).toThrow(BookError);
    }
    expect(() => openBook('[Event "a game"]\n1. h2e2 *')).toThrow('not an opening book');
    expect(() => openBook('7747\n77477747')).toThrow('line 2');
  });

  test("ElephantEye's key for the start is the published one", () => {
    expect(eleeyeKey(Position.fromFen(START_FEN), false)).toBe(0x052656d5);
    expect(eleeyeKey(Position.fromFen(START_FEN.replace(' w', ' b')), false)).toBe(
      0x052656d5 ^ 0x671e068a,
    );
  });

  test.each([writeEleeye, writeEleeyeText])(
    "the masters' book keeps its weights through %o",
    (write) => {
      const copy = openBook(write(mastersBook()));
      const entries = [...mastersBook().entries()].filter((_, index) => index % 50 === 0);
      expect(entries.length).toBeGreaterThan(600);
      for (const { fen, moves } of entries) {
        expect(weights(copy, fen)).toEqual(weights(mastersBook(), fen));
        expect(
          copy
            .moves(new Game(fen).mirror().fen())
            .map(({ move }) => mirrorMove(move))
            .sort(),
        ).toEqual(moves.map(({ move }) => move).sort());
      }
    },
  );

  test('lines of four-digit moves count as often as they come', () => {
    const book = openBook('My lines\r\n774770627967\r\n\r\n17471022\r\n7747 7242\r\n');
    expect(weights(book, after('h2e2').fen())).toEqual({ h9g7: 2, h7e7: 1 });
  });
});

import { expect, test } from 'vitest';
import { awkwardText, pick, randomRecord, seeded } from '../../test/random.ts';
import {
  eachGame,
  makeRecord,
  NOTATIONS,
  NotationError,
  OUTPUT_FORMATS,
  readGames,
  writeGame,
} from '../index.ts';

/** `XQ_FUZZ=100 pnpm vitest run write` runs a hundred times as long. */
const EFFORT = Number(process.env.XQ_FUZZ ?? 1);

test.each(OUTPUT_FORMATS)('%s reads back equal, whatever its texts hold', (format) => {
  const random = seeded(1);
  for (let round = 0; round < 300 * EFFORT; round++) {
    const record = randomRecord(random);
    const { data, losses } = writeGame(record, format, { notation: pick(random, NOTATIONS) });
    const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
    const { games, problems } = readGames(bytes);
    expect({ games, problems, losses }, String(data)).toEqual({
      games: [record],
      problems: [],
      losses: [],
    });
  }
});

test.each(['pgn', 'text', 'json'])(
  '%s keeps any tag, glyphs and move counters, and joins into one file',
  (format) => {
    const random = seeded(2);
    const records = Array.from({ length: 200 }, () => {
      const record = randomRecord(random);
      record.tags[awkwardText(random).slice(0, 8)] = awkwardText(random);
      record.fen = record.fen.replace('0 1', `${random(3)} ${1 + random(60)}`);
      if (record.moves[0]) record.moves[0].nags = [1 + random(20)];
      return record;
    });
    const text = records
      .map((record) => writeGame(record, format, { notation: pick(random, NOTATIONS) }).data)
      .join('\n');
    expect(readGames(text).games).toEqual(records);
  },
);

test('what a format cannot hold is said', () => {
  const record = {
    ...makeRecord({ tags: { Red: '一个很长很长很长的名字', ECCO: 'C00' } }),
    moves: [{ move: 'h2e2', nags: [1] }],
  };
  expect(writeGame(record, 'xqf').losses).toEqual([
    'XQF has no place for the tags ECCO',
    'XQF has no place for marks such as ! and ?',
    "the tag Red is cut to XQF's 15 bytes",
  ]);
});

test('an illegal move is never written', () => {
  expect(() => writeGame(makeRecord({ moves: ['h2e2', 'h2e2'] }), 'xqf')).toThrow(/h2e2.*illegal/);
});

test.each(OUTPUT_FORMATS)('a line of 32,000 moves goes through %s', (format) => {
  const moves = Array.from(
    { length: 32_000 },
    (_, ply) => ['h0g2', 'h9g7', 'g2h0', 'g7h9'][ply % 4],
  );
  expect(readGames(writeGame(makeRecord({ moves }), format).data).games[0].moves).toHaveLength(
    32_000,
  );
});

test.each(OUTPUT_FORMATS)(
  'damaged %s gives games that can be written, or a typed error',
  (format) => {
    const random = seeded(3);
    let read = 0;
    for (let round = 0; round < 1000 * EFFORT; round++) {
      const { data } = writeGame(randomRecord(random), format, {
        notation: pick(random, NOTATIONS),
      });
      const bytes = [...(typeof data === 'string' ? new TextEncoder().encode(data) : data)];
      for (let cuts = 1 + random(4); cuts > 0; cuts--) {
        const from = random(bytes.length);
        bytes.splice(
          random(bytes.length),
          pick(random, [0, 1, 1, 9, 999]),
          ...pick(random, [[random(256)], [], bytes.slice(from, from + 12)]),
        );
      }
      let entries = [];
      try {
        entries = [...eachGame(Uint8Array.from(bytes))];
      } catch (error) {
        expect(error).toBeInstanceOf(NotationError);
      }
      for (const { record } of entries) if (record && writeGame(record, 'pgn').data) read++;
    }
    expect(read).toBeGreaterThan(50);
  },
);

import { Game, START_FEN } from '@xq/rules';
import { expect, test } from 'vitest';
import { randomFen, seeded } from '../../test/random.ts';
import { NotationError } from '../errors.ts';
import {
  comparePacked,
  packCanonical,
  packedFromText,
  packedToText,
  packPosition,
  unpackPosition,
} from './index.ts';

test('positions round-trip, and mirror images share the smaller form', () => {
  const random = seeded(1);
  for (let round = 0; round < 2000; round++) {
    const fen = randomFen(random).replace(/\d+$/, '1');
    const [bytes, image] = [fen, new Game(fen).mirror().fen()].map(packPosition);
    expect(unpackPosition(packedFromText(packedToText(bytes)))).toBe(fen);
    expect(Math.sign(comparePacked(bytes, image))).toBe(Buffer.compare(bytes, image));
    expect(packCanonical(fen).bytes).toEqual(Buffer.compare(bytes, image) < 0 ? bytes : image);
  }
});

test('other bytes are refused, or are the one form of their position', () => {
  const random = seeded(2);
  let refused = 0;
  for (let round = 0; round < 2000; round++) {
    const bytes = packPosition(randomFen(random)).with(random(18), random(256));
    let fen: string;
    try {
      fen = unpackPosition(bytes);
    } catch (error) {
      expect(error).toBeInstanceOf(NotationError);
      refused++;
      continue;
    }
    expect(packPosition(fen)).toEqual(bytes);
  }
  expect(refused).toBeGreaterThan(100);
  expect(refused).toBeLessThan(1900);
  expect(() => unpackPosition(new Uint8Array(18))).toThrow('version 0');
  expect(() => unpackPosition(packPosition(START_FEN).subarray(1))).toThrow('17 bytes');
});

test('version 1 still opens', () => {
  expect(unpackPosition(packedFromText('IlYHEHcZoWgvyVgcQdxmhaC_'))).toBe(START_FEN);
  expect(unpackPosition(packedFromText('MoEACYqw4AGCihwALdwBgGzY'))).toBe(
    '2bakc3/2C1a4/4b1R2/4p3p/p5p2/2C6/P3P3P/4B1r2/3r5/2BAKR3 b - - 0 1',
  );
});

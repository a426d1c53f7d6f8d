import { expect, it } from 'vitest';
import { piecesOf } from '../test/pieces.ts';
import { findOrigins } from './origins.ts';

it.each([
  ['a move past a twin', 'Ra0 Ri1', 'Ri0 Ri1', { i0: 'a0', i1: 'i1' }],
  ['a capture', 'Ra0 ra9', 'Ra9', { a9: 'a0' }],
  ['a capture taken back', 'Ra9', 'Ra0 ra9', { a0: 'a9' }],
  ['two moves', 'Pa3 Pi3', 'Pi4 Pa4', { a4: 'a3', i4: 'i3' }],
])('follows the pieces through %s', (_, before, after, origins) => {
  expect(Object.fromEntries(findOrigins(piecesOf(before), piecesOf(after)))).toEqual(origins);
});

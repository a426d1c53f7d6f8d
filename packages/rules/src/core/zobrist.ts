import { roleOf, sideOf } from './board.ts';

// Each half of a key has 30 bits, so that browsers too keep it as a small integer, unboxed.
const KEY_MASK = 0x3fffffff;

/** A multiplying mixer: a linear generator would let a few keys cancel each other. */
function scramble(index: number): number {
  let bits = Math.imul(index + 1, 0x9e3779b9);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) & KEY_MASK;
}

function makeKeys(): Int32Array {
  const keys = new Int32Array(14 * 256 * 2);
  for (let index = 0; index < keys.length; index++) keys[index] = scramble(index);
  return keys;
}

/** Low and high halves, in pairs: see `keyIndex`. */
export const PIECE_KEYS = makeKeys();
export const TURN_KEY_LOW = scramble(PIECE_KEYS.length);
export const TURN_KEY_HIGH = scramble(PIECE_KEYS.length + 1);

export function keyIndex(piece: number, square: number): number {
  return ((roleOf(piece) * 2 + sideOf(piece)) << 9) + square * 2;
}

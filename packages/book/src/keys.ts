import { packCanonical } from '@xq/notation/packed';
import type { Position } from '@xq/rules/core';
import { mirrorIf } from './book.ts';

/** Packed bytes as a string, to key a map with. */
export function keyOf(bytes: Uint8Array): string {
  return String.fromCharCode.apply(null, bytes as unknown as number[]);
}

export function bytesOf(key: string): Uint8Array {
  return Uint8Array.from(key, (character) => character.charCodeAt(0));
}

/** A position and a move, mirrored where needed, so that a mirror image gives the same key and move. */
export function canonical(position: Position, move: number): { key: string; move: number } {
  const { bytes, mirrored, symmetrical } = packCanonical(position);
  const turned = symmetrical ? Math.min(move, mirrorIf(true, move)) : mirrorIf(mirrored, move);
  return { key: keyOf(bytes), move: turned };
}

import { Position } from '@xq/rules/core';
import { TablebaseError } from './errors.ts';
import { materialAt, materialsNeeded, nameOf, parseMaterial, strongerFirst } from './material.ts';
import { MOST_POSITIONS } from './table-file.ts';
import { countIndices } from './table-index.ts';

/** One table, which serves both colours. */
export interface TableInfo {
  /** With the stronger side first, such as `KRvKAABB`. */
  material: string;
  /** Generating takes about a microsecond and four bytes for each. */
  positions: number;
}

/** The material of a position, with the stronger side first. Throws a `FenError`. */
export function materialOf(fen: string): string {
  return nameOf(strongerFirst(materialAt(Position.fromFen(fen).squares)));
}

/**
 * A material's table and all that captures can lead to, each after those that it needs. There are
 * none where neither side has an attacker. The list for a full board is very long: call `checkSize` first.
 */
export function tablesNeeded(material: string): TableInfo[] {
  return materialsNeeded(parseMaterial(material)).map((needed) => ({
    material: nameOf(needed),
    positions: countIndices(needed),
  }));
}

/**
 * Throws a `TablebaseError` that gives the size if a material's table would have more positions than
 * the limit. It takes no time, whatever the material.
 */
export function checkSize(material: string, maxPositions: number = 250_000_000): void {
  const parsed = parseMaterial(material);
  const [positions, limit] = [countIndices(parsed), Math.min(maxPositions, MOST_POSITIONS)];
  if (positions <= limit) return;
  const [size, most] = [positions, limit].map((count) =>
    count.toLocaleString('en', {
      notation: Number.isSafeInteger(count) ? 'standard' : 'scientific',
    }),
  );
  const message = `${nameOf(parsed)} has ${size} positions, and the limit is ${most}`;
  throw new TablebaseError('too-large', message);
}

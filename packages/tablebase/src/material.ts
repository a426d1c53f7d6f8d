// A material says how many pieces of each role the two sides have. It is written like KRvKAABB.
import {
  ADVISOR,
  BLACK,
  CANNON,
  CHARIOT,
  ELEPHANT,
  HORSE,
  KING,
  kingOf,
  NOWHERE,
  OFF_BOARD,
  PAWN,
  RED,
  roleOf,
  sideOf,
} from '@xq/rules/core';
import { TablebaseError } from './errors.ts';

/** Counts by side, then by role. */
export type Material = readonly (readonly number[])[];

export const ATTACKERS: readonly number[] = [CHARIOT, HORSE, CANNON, PAWN];
export const GUARDS: readonly number[] = [ADVISOR, ELEPHANT];
const WRITTEN_ORDER = [KING, ...ATTACKERS, ...GUARDS];

// By role.
const LETTERS = 'KABNRCP';
const MOST = [1, 2, 2, 2, 2, 2, 5];
/** Only to decide which side is written first. Any attacker outweighs all the guards. */
const WORTH = [0, 1, 1, 40, 90, 45, 10];
/** What a piece adds to its side's half of a key. */
const UNITS = [0, 1, 4, 16, 64, 256, 1024];
const SIDE_BITS = 13;

export function nameOf(material: Material): string {
  return material
    .map((counts) => WRITTEN_ORDER.map((role) => LETTERS[role].repeat(counts[role])).join(''))
    .join('v');
}

export function parseMaterial(text: string): Material {
  const sides = /^(K[ABNRCP]*)V(K[ABNRCP]*)$/.exec(String(text).trim().toUpperCase())?.slice(1);
  const material = sides?.map((side) =>
    [...LETTERS].map((letter) => side.split(letter).length - 1),
  );
  const quoted = JSON.stringify(String(text).slice(0, 40));
  if (!material) {
    const form = 'write it like KRvKAABB, with the letters K R N C P A B';
    throw new TablebaseError('bad-material', `${quoted} is not a material: ${form}`);
  }
  if (material.some((counts) => counts.some((count, role) => count > MOST[role]))) {
    throw new TablebaseError('bad-material', `${quoted} has more pieces of a kind than a side has`);
  }
  return material;
}

export function materialAt(squares: Uint8Array): Material {
  const material = [RED, BLACK].map(() => MOST.map(() => 0));
  for (let piece = kingOf(RED); piece < OFF_BOARD; piece++) {
    if (squares[piece] !== NOWHERE) material[sideOf(piece)][roleOf(piece)]++;
  }
  return material;
}

function sumOf(counts: readonly number[], values: readonly number[]): number {
  return counts.reduce((sum, count, role) => sum + count * values[role], 0);
}

/** One table serves both colours. It is made with the stronger side as Red. */
export function strongerFirst([red, black]: Material): Material {
  const lead = sumOf(red, WORTH) - sumOf(black, WORTH) || sumOf(red, UNITS) - sumOf(black, UNITS);
  return lead >= 0 ? [red, black] : [black, red];
}

/** Without any, the rules call the game drawn, and no table is needed. */
export function hasAttackers(material: Material): boolean {
  return material.some((counts) => ATTACKERS.some((role) => counts[role] > 0));
}

/** The material and all that captures can lead to, each after those that it needs. */
export function materialsNeeded(material: Material): Material[] {
  const found = new Map<string, Material>();
  const visit = (given: Material): void => {
    const own = strongerFirst(given);
    if (!hasAttackers(own) || found.has(nameOf(own))) return;
    for (const side of [RED, BLACK]) {
      for (const role of [...GUARDS, ...ATTACKERS].filter((taken) => own[side][taken] > 0)) {
        const lesser = own.map((counts) => [...counts]);
        lesser[side][role]--;
        visit(lesser);
      }
    }
    found.set(nameOf(own), own);
  };
  visit(material);
  return [...found.values()];
}

/** The material as one integer. */
export function keyOf([red, black]: Material): number {
  return sumOf(red, UNITS) + (sumOf(black, UNITS) << SIDE_BITS);
}

const UNIT_OF_PIECE = Int32Array.from(
  { length: OFF_BOARD },
  (_, piece) => UNITS[roleOf(piece)] << (SIDE_BITS * sideOf(piece)),
);

/** `keyOf(materialAt(squares))`, without allocating. */
export function keyAt(squares: Uint8Array): number {
  let key = 0;
  for (let piece = kingOf(RED); piece < OFF_BOARD; piece++) {
    if (squares[piece] !== NOWHERE) key += UNIT_OF_PIECE[piece];
  }
  return key;
}

const ATTACKER_BITS = (1 << SIDE_BITS) - UNITS[HORSE];

export function keyHasAttackers(key: number): boolean {
  return ((key | (key >> SIDE_BITS)) & ATTACKER_BITS) !== 0;
}

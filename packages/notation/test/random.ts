import { Game, makeFen, type Piece, type Role, type Side, validateFen } from '@xq/rules';

export type Random = (below: number) => number;

/** A seeded source of whole numbers. */
export function seeded(seed: number): Random {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random(items.length)];
}

const HOMES: Partial<Record<Role, string[]>> = {
  king: ['d0', 'e0', 'f0', 'd1', 'e1', 'f1', 'd2', 'e2', 'f2'],
  advisor: ['d0', 'f0', 'e1', 'd2', 'f2'],
  elephant: ['c0', 'g0', 'a2', 'e2', 'i2', 'c4', 'g4'],
};
const ARMY: [Role, number][] = [
  ['advisor', 2],
  ['elephant', 2],
  ['horse', 2],
  ['chariot', 2],
  ['cannon', 2],
  ['pawn', 5],
  ['king', 1],
];

/** A valid position. Each side keeps to few files, so that like pieces often share one. */
export function randomFen(random: Random): string {
  for (;;) {
    const pieces = new Map<string, Piece>();
    for (const side of ['red', 'black'] as Side[]) {
      const files = Array.from({ length: 1 + random(4) }, () => pick(random, [...'abcdefghi']));
      for (const [role, most] of ARMY) {
        const count = role === 'king' || role === 'pawn' ? most : random(most + 1);
        for (let placed = 0; placed < count; placed++) {
          const rank = role === 'pawn' ? 5 + random(5) : random(10);
          const [file, ahead] = pick(random, HOMES[role] ?? [pick(random, files) + rank]);
          pieces.set(file + (side === 'red' ? ahead : 9 - Number(ahead)), { side, role });
        }
      }
    }
    const turn = pick<Side>(random, ['red', 'black']);
    const fen = makeFen({ pieces, turn, quietPlies: 0, moveNumber: 1 + random(40) });
    if (validateFen(fen).ok && new Game(fen).legalMoves().length > 0) return fen;
  }
}

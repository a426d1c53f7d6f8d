import { makeFen, validateFen } from '@xq/rules';
import { canStand, SQUARES, squareName } from '@xq/rules/core';

const ROLES = ['king', 'advisor', 'elephant', 'horse', 'chariot', 'cannon', 'pawn'];

/** Every valid position of a material as a FEN, or with `every`, one in so many placements. */
export function* positionsOf(material: string, every = 1) {
  const pieces = material.split('v').flatMap((letters, side) =>
    [...letters].map((letter) => {
      const role = 'KABNRCP'.indexOf(letter);
      const points = SQUARES.filter((square) => canStand(side, role, square)).map(squareName);
      return { piece: { side: side ? 'black' : 'red', role: ROLES[role] }, points };
    }),
  );
  const count = pieces.reduce((product, { points }) => product * points.length, 1);
  for (let number = 0; number < count; number += every) {
    const placed = new Map();
    let left = number;
    for (const { piece, points } of pieces) {
      placed.set(points[left % points.length], piece);
      left = Math.floor(left / points.length);
    }
    if (placed.size < pieces.length) continue;
    for (const turn of ['red', 'black']) {
      const fen = makeFen({ pieces: placed, turn, quietPlies: 0, moveNumber: 1 });
      if (validateFen(fen).ok) yield fen;
    }
  }
}

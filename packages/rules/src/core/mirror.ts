import { fileOf, fromOf, moveOf, rankOf, squareAt, toOf } from './board.ts';

/** The same square on the other wing. */
export function mirrorSquare(square: number): number {
  return squareAt(8 - fileOf(square), rankOf(square));
}

/** The same move on the other wing. */
export function mirrorMove(move: number): number {
  return moveOf(mirrorSquare(fromOf(move)), mirrorSquare(toOf(move)));
}

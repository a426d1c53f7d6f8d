import { ADVISOR, ELEPHANT, fileOf, KING, PAWN, RED, rankOf } from './board.ts';

/** Whether a piece can ever stand on a square of the board. */
export function canStand(side: number, role: number, square: number): boolean {
  const aside = Math.abs(fileOf(square) - 4);
  const ahead = side === RED ? rankOf(square) : 9 - rankOf(square);
  switch (role) {
    case KING:
      return aside <= 1 && ahead <= 2;
    case ADVISOR:
      return aside <= 1 && ahead <= 2 && (aside + ahead) % 2 === 1;
    case ELEPHANT:
      return ahead <= 4 && ahead % 2 === 0 && (aside + ahead) % 4 === 2;
    case PAWN:
      return ahead >= 5 || (ahead >= 3 && aside % 2 === 0);
    default:
      return true;
  }
}

// The ways in which the file formats name points and list pieces.
import { makeFen, type Piece, parseFen, type Role, type Side } from '@xq/rules';
import { NotationError } from '../errors.ts';

/** In the order of the 32 entries of DhtmlXQ and XQF, Red's and then Black's. */
const LINE_UP: Role[] = [
  ...(['chariot', 'horse', 'elephant', 'advisor', 'king'] as const),
  ...(['advisor', 'elephant', 'horse', 'chariot', 'cannon', 'cannon'] as const),
  ...Array<Role>(5).fill('pawn'),
];

/** A point's name, or `undefined` off the board. */
export function pointAt(file: number, rank: number): string | undefined {
  return file >= 0 && file <= 8 && rank >= 0 && rank <= 9 ? 'abcdefghi'[file] + rank : undefined;
}

export function coordinatesOf(point: string): [file: number, rank: number] {
  return ['abcdefghi'.indexOf(point[0]), Number(point[1])];
}

/** ICCS text, with `??` for a point off the board. */
export function moveBetween(from: string | undefined, to: string | undefined): string {
  return (from ?? '??') + (to ?? '??');
}

export function fenOf(pieces: Map<string, Piece>, turn: Side): string {
  return makeFen({ pieces, turn, quietPlies: 0, moveNumber: 1 });
}

export function fenOfLineUp(points: readonly (string | undefined)[], turn: Side): string {
  const pieces = new Map<string, Piece>();
  points.forEach((point, index) => {
    if (point === undefined) return;
    if (pieces.has(point)) throw new NotationError('bad-position', `two pieces stand on ${point}`);
    pieces.set(point, { side: index < 16 ? 'red' : 'black', role: LINE_UP[index % 16] });
  });
  return fenOf(pieces, turn);
}

/** The 32 entries for a position. Like pieces are listed from their owner's right. */
export function lineUpOf(fen: string): (string | undefined)[] {
  const pieces = [...parseFen(fen).pieces].sort(([a], [b]) => (a < b ? -1 : 1));
  return (['red', 'black'] as const).flatMap((side) => {
    const own = pieces.filter(([, piece]) => piece.side === side);
    if (side === 'red') own.reverse();
    return LINE_UP.map((role) => {
      const index = own.findIndex(([, piece]) => piece.role === role);
      return index < 0 ? undefined : own.splice(index, 1)[0][0];
    });
  });
}

// The moves as the rule book words them, with no thought for speed. It shares no code with the core.
import type { Piece, Side } from '../src/index.ts';

type Board = Map<string, Piece>;

const POINTS = [...'abcdefghi'].flatMap((file) => [...'0123456789'].map((rank) => file + rank));
const xy = (point: string) => [point.charCodeAt(0) - 97, Number(point[1])];
const at = (x: number, y: number) => 'abcdefghi'[x] + y;

function between(board: Board, from: string, to: string) {
  const [[x, y], [toX, toY]] = [xy(from), xy(to)];
  const steps = Math.abs(toX - x) + Math.abs(toY - y);
  let count = 0;
  for (let step = 1; step < steps; step++) {
    if (board.has(at(x + step * Math.sign(toX - x), y + step * Math.sign(toY - y)))) count++;
  }
  return count;
}

function reaches(board: Board, from: string, to: string, { side, role }: Piece) {
  const [[x, y], [toX, toY]] = [xy(from), xy(to)];
  const [dx, dy] = [toX - x, toY - y];
  const shape = [Math.abs(dx), Math.abs(dy)].sort().join('');
  const depth = (rank: number) => (side === 'red' ? rank : 9 - rank);
  const inPalace = toX >= 3 && toX <= 5 && depth(toY) <= 2;
  const isStraight = shape[0] === '0' && from !== to;
  if (role === 'king') return shape === '01' && inPalace;
  if (role === 'advisor') return shape === '11' && inPalace;
  if (role === 'elephant')
    return shape === '22' && depth(toY) <= 4 && !board.has(at(x + dx / 2, y + dy / 2));
  if (role === 'horse')
    return shape === '12' && !board.has(at(x + Math.trunc(dx / 2), y + Math.trunc(dy / 2)));
  if (role === 'chariot') return isStraight && between(board, from, to) === 0;
  if (role === 'cannon') return isStraight && between(board, from, to) === (board.has(to) ? 1 : 0);
  return shape === '01' && (depth(toY) > depth(y) || (dy === 0 && depth(y) >= 5));
}

function isExposed(board: Board, side: Side) {
  const [king] = [...board].find(([, piece]) => piece.side === side && piece.role === 'king') ?? [
    '',
  ];
  return [...board].some(([from, piece]) => {
    if (piece.side === side) return false;
    return piece.role === 'king'
      ? from[0] === king[0] && between(board, from, king) === 0
      : reaches(board, from, king, piece);
  });
}

export function slowLegalMoves(board: Board, turn: Side) {
  return [...board].flatMap(([from, piece]) =>
    POINTS.filter((to) => {
      if (piece.side !== turn || board.get(to)?.side === turn || !reaches(board, from, to, piece))
        return false;
      const after = new Map(board).set(to, piece);
      after.delete(from);
      return !isExposed(after, turn);
    }).map((to) => from + to),
  );
}

import {
  EMPTY,
  firstPiece,
  fromOf,
  moveOf,
  NOWHERE,
  OFF_BOARD,
  RED,
  roleOf,
  sideOf,
  toOf,
} from '../../core/board.ts';
import { SQUARES } from '../../core/iccs.ts';
import type { Mailbox } from '../../core/mailbox.ts';
import { COLOR_SWAP, IDENTITY, MIRROR } from '../../symmetry.ts';

/**
 * A move and its position, turned so that Red makes it and mirrored in one fixed way. Ties and node
 * limits depend on the order of moves, so this is what makes a name the same from every side.
 */
export interface View {
  /** The same text for the same move in the same position, however it is turned. */
  key: string;
  /** The pieces' squares by id, before the move. */
  squares: Uint8Array;
  move: number;
  /** Takes a square to the real board, or back. */
  turn(square: number): number;
}

function viewThrough(position: Mailbox, move: number, turn: (square: number) => number): View {
  const squares = new Uint8Array(OFF_BOARD);
  for (const square of SQUARES) {
    const piece = position.board[turn(square)];
    if (piece === EMPTY) continue;
    let id = firstPiece(sideOf(piece) ^ position.side, roleOf(piece));
    while (squares[id] !== NOWHERE) id++;
    squares[id] = square;
  }
  const turned = moveOf(turn(fromOf(move)), turn(toOf(move)));
  return { key: String.fromCharCode(turned, ...squares), squares, move: turned, turn };
}

/** The view of a move that the side to move is about to play. */
export function viewOf(position: Mailbox, move: number): View {
  const upright = position.side === RED ? IDENTITY.square : COLOR_SWAP.square;
  const plain = viewThrough(position, move, upright);
  const mirrored = viewThrough(position, move, (square) => MIRROR.square(upright(square)));
  return plain.key <= mirrored.key ? plain : mirrored;
}

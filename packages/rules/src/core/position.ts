import { FenError } from '../errors.ts';
import { makeFen, parseFen, type Setup } from '../fen.ts';
import { type Piece, pieceOf, ROLES, SIDES } from '../pieces.ts';
import { checkPlacement } from '../placement.ts';
import { aligned, countBetween } from './attacks.ts';
import { EMPTY, firstPiece, kingOf, NOWHERE } from './board.ts';
import { parseSquare, SQUARES, squareName } from './iccs.ts';
import { Mailbox } from './mailbox.ts';

/** A valid position with the moves that led to it. Its methods trust their caller. */
export class Position extends Mailbox {
  /** The first position's ply, counted from Red's first move of the game. */
  private readonly firstPly: number;

  /** Reads and validates a FEN. Throws a `FenError`. */
  static fromFen(fen: string): Position {
    return new Position(parseFen(fen), fen);
  }

  /** Validates a setup. Throws a `FenError`. */
  static fromSetup(setup: Setup): Position {
    return new Position(setup);
  }

  private constructor(setup: Setup, fen?: string) {
    super();
    checkPlacement(setup, fen);
    for (const [name, { side, role }] of setup.pieces) {
      let piece = firstPiece(SIDES.indexOf(side), ROLES.indexOf(role));
      while (this.squares[piece] !== NOWHERE) piece++;
      this.place(piece, parseSquare(name));
    }
    this.start(Number(setup.turn === 'black'), setup.quietPlies);
    this.firstPly = 2 * (setup.moveNumber - 1) + this.side;
    if (this.isAttacked(this.side ^ 1)) throw this.exposedKingError(fen ?? makeFen(setup));
  }

  /** The position as plain values. */
  toSetup(): Setup {
    const pieces = new Map<string, Piece>();
    for (const square of SQUARES) {
      if (this.board[square] !== EMPTY) pieces.set(squareName(square), pieceOf(this.board[square]));
    }
    const moveNumber = Math.floor((this.firstPly + this.ply) / 2) + 1;
    return { pieces, turn: SIDES[this.side], quietPlies: this.quietPlies, moveNumber };
  }

  /** The position as a FEN with all six fields. */
  fen(): string {
    return makeFen(this.toSetup());
  }

  private exposedKingError(fen: string): FenError {
    const king = this.squares[kingOf(this.side ^ 1)];
    const other = this.squares[kingOf(this.side)];
    if (aligned(king, other) && countBetween(this.board, king, other) === 0) {
      return new FenError('kings-facing', fen, 'the kings face each other', squareName(king));
    }
    const reason = `${SIDES[this.side ^ 1]} is in check, but it is ${SIDES[this.side]}'s turn`;
    return new FenError('opponent-in-check', fen, reason, squareName(king));
  }
}

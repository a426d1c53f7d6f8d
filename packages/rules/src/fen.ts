import { squareAt } from './core/board.ts';
import { squareName } from './core/iccs.ts';
import { FenError, quote, show } from './errors.ts';
import { PIECES, type Piece, ROLES, type Side } from './pieces.ts';

/** The position that a game starts from. */
export const START_FEN: string =
  'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1';

/** Whatever an editor can produce: pieces on points, whether or not a game could get there. */
export interface Setup {
  /** By point, such as `h2`. */
  pieces: Map<string, Piece>;
  turn: Side;
  /** Plies since the last capture. */
  quietPlies: number;
  /** Starts at 1, and grows after Black's move. */
  moveNumber: number;
}

const LONGEST_FEN = 1000;
const LETTERS = 'kabnrcp';
const WXF_LETTERS = 'kaehrcp';

/**
 * Reads a FEN without judging the position. It accepts H and E for N and B, `r` for Red,
 * missing fields and stray white space. Throws a `FenError`.
 */
export function parseFen(fen: string): Setup {
  if (typeof fen !== 'string' || fen.length > LONGEST_FEN) {
    throw new FenError('bad-field', show(fen), `expected text of up to ${LONGEST_FEN} characters`);
  }
  const [board, ...fields] = fen
    .trim()
    .replace(/\s*\/\s*/g, '/')
    .split(/\s+/);
  const pieces = parseBoard(board, fen);
  const [turn = 'w', ...rest] = fields;
  if (!/^(w|r|b|red|black)$/i.test(turn)) {
    throw new FenError('bad-field', fen, `the side to move is ${quote(turn)}, not w, r or b`);
  }
  const counters = rest.filter((field) => field !== '-');
  const stray = counters.find((field, index) => index > 1 || !/^\d{1,9}$/.test(field));
  if (stray !== undefined) {
    throw new FenError('bad-field', fen, `${quote(stray)} is not one of the two move counters`);
  }
  return {
    pieces,
    turn: /^b/i.test(turn) ? 'black' : 'red',
    quietPlies: Number(counters[0] ?? 0),
    moveNumber: Math.max(1, Number(counters[1] ?? 1)),
  };
}

function parseBoard(board: string, fen: string): Map<string, Piece> {
  const rows = board.split('/');
  if (rows.length !== 10) {
    throw new FenError('rank-count', fen, `expected 10 ranks, found ${board ? rows.length : 0}`);
  }
  const pieces = new Map<string, Piece>();
  rows.forEach((row, index) => {
    const rank = 9 - index;
    let file = 0;
    for (const letter of row) {
      if (letter >= '1' && letter <= '9') {
        file += Number(letter);
        continue;
      }
      const lower = letter.toLowerCase();
      const role = Math.max(LETTERS.indexOf(lower), WXF_LETTERS.indexOf(lower));
      if (role < 0) {
        throw new FenError('unknown-piece', fen, `${quote(letter)} on rank ${rank} is no piece`);
      }
      pieces.set(squareName(squareAt(file++, rank)), PIECES[Number(letter === lower)][role]);
    }
    if (file !== 9)
      throw new FenError('rank-length', fen, `rank ${rank} has ${file} points, not 9`);
  });
  return pieces;
}

/** The ten ranks from Black's side, with a piece's FEN letter or a dot for each point. */
export function letterRows(pieces: ReadonlyMap<string, Piece>): string[] {
  const rows: string[] = [];
  for (let rank = 9; rank >= 0; rank--) {
    let row = '';
    for (let file = 0; file < 9; file++) {
      const piece = pieces.get(squareName(squareAt(file, rank)));
      const letter = piece ? LETTERS[ROLES.indexOf(piece.role)] : '.';
      row += piece?.side === 'red' ? letter.toUpperCase() : letter;
    }
    rows.push(row);
  }
  return rows;
}

/** Writes a setup as a FEN with all six fields. */
export function makeFen({ pieces, turn, quietPlies, moveNumber }: Setup): string {
  const board = letterRows(pieces)
    .join('/')
    .replace(/\.+/g, (gap) => String(gap.length));
  return `${board} ${turn === 'red' ? 'w' : 'b'} - - ${quietPlies} ${moveNumber}`;
}

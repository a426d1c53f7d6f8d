/*
 * The board is a mailbox 16 wide with a three-point border, so that no step or leap can wrap
 * round or leave the array. A cell holds a piece's id, which it keeps as it moves: 16-31 for Red,
 * 32-47 for Black. The border has both sides' bits, so one test rejects "mine" and "off the board".
 */

/** Red, as a side index. The other side is always `side ^ 1`. */
export const RED = 0;
/** Black, as a side index. */
export const BLACK = 1;

/** The king's role. Roles are numbered in the order of their slots. */
export const KING = 0;
/** The advisor's role. */
export const ADVISOR = 1;
/** The elephant's role. */
export const ELEPHANT = 2;
/** The horse's role. */
export const HORSE = 3;
/** The chariot's role. */
export const CHARIOT = 4;
/** The cannon's role. */
export const CANNON = 5;
/** The pawn's role. */
export const PAWN = 6;

/** A cell with no piece on it. */
export const EMPTY = 0;
/** A cell of the border. */
export const OFF_BOARD = 48;
/** The square of a piece that is not on the board. */
export const NOWHERE = 0;
/** The integer that is no move. */
export const NO_MOVE = 0;
/** The step from a square to the one above it, towards Black. */
export const RANK_STEP = 16;

// A piece's id is its king's id plus its slot: one king, two of each officer, five pawns.
export const ADVISOR_SLOT = 1;
export const ELEPHANT_SLOT = 3;
export const HORSE_SLOT = 5;
export const CHARIOT_SLOT = 7;
export const CANNON_SLOT = 9;
export const PAWN_SLOT = 11;
export const SLOTS = 16;

/** The id of a side's king. It is also the bit that all of that side's ids have. */
export function kingOf(side: number): number {
  return 16 << side;
}

/** The id of a side's first piece in a role. The others follow it. */
export function firstPiece(side: number, role: number): number {
  return kingOf(side) + (role === KING ? 0 : 2 * role - 1);
}

const ROLE_IN_SLOT = Uint8Array.of(0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6, 6);

/** The role of a piece id. */
export function roleOf(piece: number): number {
  return ROLE_IN_SLOT[piece & 15];
}

/** The side of a piece id. */
export function sideOf(piece: number): number {
  return piece >> 5;
}

/** A piece's bit in a set of one side's pieces. */
export function slotBit(piece: number): number {
  return 1 << (piece & 15);
}

/** The square on a file (0-8, from Red's left) and a rank (0-9, from Red's side). */
export function squareAt(file: number, rank: number): number {
  return (rank + 3) * RANK_STEP + file + 3;
}

/** The file of a square, 0-8. */
export function fileOf(square: number): number {
  return (square & 15) - 3;
}

/** The rank of a square, 0-9. */
export function rankOf(square: number): number {
  return (square >> 4) - 3;
}

/** The side on whose half of the board a square lies. */
export function halfOf(square: number): number {
  return square >> 7;
}

/** The step that takes a side's pawn forward. */
export function forwardOf(side: number): number {
  return RANK_STEP - 2 * RANK_STEP * side;
}

function makePalaces(): Uint8Array {
  const palaces = new Uint8Array(256);
  for (let rank = 0; rank < 10; rank++) {
    if (rank <= 2 || rank >= 7) palaces.fill(1, squareAt(3, rank), squareAt(6, rank));
  }
  return palaces;
}

const PALACE = makePalaces();

/** Whether a square is in either palace. */
export function inPalace(square: number): boolean {
  return PALACE[square] !== 0;
}

/** The integer move between two squares. It fits in 16 bits. */
export function moveOf(from: number, to: number): number {
  return from | (to << 8);
}

/** The square that an integer move leaves. */
export function fromOf(move: number): number {
  return move & 255;
}

/** The square that an integer move reaches. */
export function toOf(move: number): number {
  return move >> 8;
}

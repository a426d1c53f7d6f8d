import { ALL_PIECES, riskyPieces } from './attacks.ts';
import {
  ADVISOR_SLOT,
  CANNON_SLOT,
  CHARIOT_SLOT,
  ELEPHANT_SLOT,
  EMPTY,
  forwardOf,
  fromOf,
  HORSE_SLOT,
  halfOf,
  inPalace,
  kingOf,
  moveOf,
  NOWHERE,
  PAWN_SLOT,
  RANK_STEP,
  SLOTS,
  slotBit,
  squareAt,
  toOf,
} from './board.ts';
import { exposesKing } from './legality.ts';
import { Mailbox } from './mailbox.ts';

/** Room enough for the moves of any one position. */
export const MAX_MOVES = 128;

/*
 * A set of cell kinds that a move may end on. A cell's kind is `cell >> 4`:
 * empty, Red, Black or off the board.
 */
const EMPTY_CELLS = 1;

function enemyCells(side: number): number {
  return 4 >> side;
}

/** The wanted cells, or none. This compiles without a branch. */
function onlyIf(condition: boolean, wanted: number): number {
  return condition ? wanted : 0;
}

/** Adds the move if it ends on a wanted cell. Always writing saves a branch that is hard to predict. */
function add(
  board: Uint8Array,
  wanted: number,
  from: number,
  to: number,
  moves: Uint16Array,
  end: number,
): number {
  moves[end] = moveOf(from, to);
  return end + ((wanted >> (board[to] >> 4)) & 1);
}

/** Writes the legal moves into `moves` from index `start`, and returns the index after the last. */
export function generateMoves(position: Mailbox, moves: Uint16Array, start: number): number {
  return generate(position, enemyCells(position.side) | EMPTY_CELLS, moves, start);
}

/** Like `generateMoves`, for the captures alone. */
export function generateCaptures(position: Mailbox, moves: Uint16Array, start: number): number {
  return generate(position, enemyCells(position.side), moves, start);
}

/** Like `generateMoves`, for the moves that capture nothing. */
export function generateQuiets(position: Mailbox, moves: Uint16Array, start: number): number {
  return generate(position, EMPTY_CELLS, moves, start);
}

function generate(position: Mailbox, wanted: number, moves: Uint16Array, start: number): number {
  const board = position.board;
  const squares = position.squares;
  const side = position.side;
  let end = addSliders(position, wanted, moves, start);
  end = addHorsesAndPawns(position, wanted, moves, end);
  end = addGuards(position, wanted, moves, end);
  if (end > start) {
    const risky = position.inCheck() ? ALL_PIECES : riskyPieces(board, squares, side);
    if (risky !== 0) end = keepSafe(position, risky, moves, start, end);
  }
  return addKing(position, wanted, moves, end);
}

// The directions are written out, since constant steps compile to far fewer instructions than a loop.

function addSliders(position: Mailbox, wanted: number, moves: Uint16Array, start: number): number {
  const board = position.board;
  const squares = position.squares;
  const own = kingOf(position.side);
  let end = start;
  for (let slot = CHARIOT_SLOT; slot < PAWN_SLOT; slot++) {
    const from = squares[own + slot];
    if (from === NOWHERE) continue;
    const jumps = slot >= CANNON_SLOT;
    end = addSlides(board, wanted, from, RANK_STEP, jumps, moves, end);
    end = addSlides(board, wanted, from, -1, jumps, moves, end);
    end = addSlides(board, wanted, from, 1, jumps, moves, end);
    end = addSlides(board, wanted, from, -RANK_STEP, jumps, moves, end);
  }
  return end;
}

function addSlides(
  board: Uint8Array,
  wanted: number,
  from: number,
  step: number,
  jumps: boolean,
  moves: Uint16Array,
  start: number,
): number {
  let end = start;
  let to = from + step;
  if ((wanted & EMPTY_CELLS) === 0) while (board[to] === EMPTY) to += step;
  else for (; board[to] === EMPTY; to += step) moves[end++] = moveOf(from, to);
  if (wanted === EMPTY_CELLS) return end;
  if (jumps) {
    do to += step;
    while (board[to] === EMPTY);
  }
  return add(board, wanted, from, to, moves, end);
}

function addLeaps(
  board: Uint8Array,
  wanted: number,
  from: number,
  leg: number,
  aside: number,
  moves: Uint16Array,
  start: number,
): number {
  const open = onlyIf(board[from + leg] === EMPTY, wanted);
  const end = add(board, open, from, from + (2 * leg - aside), moves, start);
  return add(board, open, from, from + (2 * leg + aside), moves, end);
}

function addHorsesAndPawns(
  position: Mailbox,
  wanted: number,
  moves: Uint16Array,
  start: number,
): number {
  const board = position.board;
  const squares = position.squares;
  const side = position.side;
  const own = kingOf(side);
  let end = start;
  for (let slot = HORSE_SLOT; slot < CHARIOT_SLOT; slot++) {
    const from = squares[own + slot];
    if (from === NOWHERE) continue;
    end = addLeaps(board, wanted, from, RANK_STEP, 1, moves, end);
    end = addLeaps(board, wanted, from, -1, RANK_STEP, moves, end);
    end = addLeaps(board, wanted, from, 1, RANK_STEP, moves, end);
    end = addLeaps(board, wanted, from, -RANK_STEP, 1, moves, end);
  }
  for (let slot = PAWN_SLOT; slot < SLOTS; slot++) {
    const from = squares[own + slot];
    if (from === NOWHERE) continue;
    end = add(board, wanted, from, from + forwardOf(side), moves, end);
    if (halfOf(from) === side) continue;
    end = add(board, wanted, from, from - 1, moves, end);
    end = add(board, wanted, from, from + 1, moves, end);
  }
  return end;
}

function addGuards(position: Mailbox, wanted: number, moves: Uint16Array, start: number): number {
  const board = position.board;
  const squares = position.squares;
  const side = position.side;
  const own = kingOf(side);
  let end = start;
  const centre = squareAt(4, 1 + 7 * side);
  for (let slot = ADVISOR_SLOT; slot < ELEPHANT_SLOT; slot++) {
    const from = squares[own + slot];
    if (from === NOWHERE) continue;
    if (from !== centre) end = add(board, wanted, from, centre, moves, end);
    else {
      end = add(board, wanted, from, from + (RANK_STEP - 1), moves, end);
      end = add(board, wanted, from, from + (RANK_STEP + 1), moves, end);
      end = add(board, wanted, from, from - (RANK_STEP + 1), moves, end);
      end = add(board, wanted, from, from - (RANK_STEP - 1), moves, end);
    }
  }
  for (let slot = ELEPHANT_SLOT; slot < HORSE_SLOT; slot++) {
    const from = squares[own + slot];
    if (from === NOWHERE) continue;
    const upwards = onlyIf(halfOf(from + RANK_STEP) === side, wanted);
    const downwards = onlyIf(halfOf(from - RANK_STEP) === side, wanted);
    end = addElephantMove(board, upwards, from, RANK_STEP - 1, moves, end);
    end = addElephantMove(board, upwards, from, RANK_STEP + 1, moves, end);
    end = addElephantMove(board, downwards, from, -RANK_STEP - 1, moves, end);
    end = addElephantMove(board, downwards, from, -RANK_STEP + 1, moves, end);
  }
  return end;
}

function addElephantMove(
  board: Uint8Array,
  wanted: number,
  from: number,
  eye: number,
  moves: Uint16Array,
  end: number,
): number {
  return add(board, onlyIf(board[from + eye] === EMPTY, wanted), from, from + 2 * eye, moves, end);
}

function addKing(position: Mailbox, wanted: number, moves: Uint16Array, start: number): number {
  const from = position.squares[kingOf(position.side)];
  let end = addKingMove(position, wanted, from, from + RANK_STEP, moves, start);
  end = addKingMove(position, wanted, from, from - 1, moves, end);
  end = addKingMove(position, wanted, from, from + 1, moves, end);
  return addKingMove(position, wanted, from, from - RANK_STEP, moves, end);
}

function addKingMove(
  position: Mailbox,
  wanted: number,
  from: number,
  to: number,
  moves: Uint16Array,
  end: number,
): number {
  if (add(position.board, wanted, from, to, moves, end) === end || !inPalace(to)) return end;
  return exposesKing(position, from, to) ? end : end + 1;
}

function keepSafe(
  position: Mailbox,
  risky: number,
  moves: Uint16Array,
  start: number,
  end: number,
): number {
  let kept = start;
  for (let index = start; index < end; index++) {
    const move = moves[index];
    const from = fromOf(move);
    if ((risky & slotBit(position.board[from])) === 0 || !exposesKing(position, from, toOf(move))) {
      moves[kept++] = move;
    }
  }
  return kept;
}

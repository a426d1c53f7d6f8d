import { ALL_PIECES, ASIDE, riskyPieces, STRAIGHT } from './attacks.ts';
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
  OFF_BOARD,
  PAWN_SLOT,
  RANK_STEP,
  SLOTS,
  slotBit,
  toOf,
} from './board.ts';
import { exposesKing } from './legality.ts';
import { Mailbox } from './mailbox.ts';

/** Room enough for the moves of any one position. */
export const MAX_MOVES = 128;

const DIAGONAL = Int8Array.of(RANK_STEP - 1, RANK_STEP + 1, -RANK_STEP - 1, -RANK_STEP + 1);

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
  const risky = position.inCheck() ? ALL_PIECES : riskyPieces(board, squares, side);
  if (risky !== 0) end = keepSafe(position, risky, moves, start, end);
  return addKing(position, wanted, moves, end);
}

function addSliders(position: Mailbox, wanted: number, moves: Uint16Array, start: number): number {
  const board = position.board;
  const squares = position.squares;
  const own = kingOf(position.side);
  const quiet = wanted & EMPTY_CELLS;
  let end = start;
  for (let slot = CHARIOT_SLOT; slot < PAWN_SLOT; slot++) {
    const from = squares[own + slot];
    if (from === NOWHERE) continue;
    for (let direction = 0; direction < 4; direction++) {
      const step = STRAIGHT[direction];
      let to = from + step;
      for (; board[to] === EMPTY; to += step) {
        moves[end] = moveOf(from, to);
        end += quiet;
      }
      if (board[to] === OFF_BOARD) continue;
      if (slot >= CANNON_SLOT) {
        do to += step;
        while (board[to] === EMPTY);
      }
      end = add(board, wanted, from, to, moves, end);
    }
  }
  return end;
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
    for (let direction = 0; direction < 4; direction++) {
      const leg = STRAIGHT[direction];
      const open = onlyIf(board[from + leg] === EMPTY, wanted);
      end = add(board, open, from, from + 2 * leg - ASIDE[direction], moves, end);
      end = add(board, open, from, from + 2 * leg + ASIDE[direction], moves, end);
    }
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
  for (let slot = ADVISOR_SLOT; slot < ELEPHANT_SLOT; slot++) {
    const from = squares[own + slot];
    if (from === NOWHERE) continue;
    for (let direction = 0; direction < 4; direction++) {
      const to = from + DIAGONAL[direction];
      end = add(board, onlyIf(inPalace(to), wanted), from, to, moves, end);
    }
  }
  for (let slot = ELEPHANT_SLOT; slot < HORSE_SLOT; slot++) {
    const from = squares[own + slot];
    if (from === NOWHERE) continue;
    for (let direction = 0; direction < 4; direction++) {
      const eye = from + DIAGONAL[direction];
      const open = onlyIf(board[eye] === EMPTY, onlyIf(halfOf(eye) === side, wanted));
      end = add(board, open, from, eye + DIAGONAL[direction], moves, end);
    }
  }
  return end;
}

function addKing(position: Mailbox, wanted: number, moves: Uint16Array, start: number): number {
  const from = position.squares[kingOf(position.side)];
  let end = start;
  for (let direction = 0; direction < 4; direction++) {
    const to = from + STRAIGHT[direction];
    if (add(position.board, onlyIf(inPalace(to), wanted), from, to, moves, end) === end) continue;
    if (!exposesKing(position, from, to)) end++;
  }
  return end;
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

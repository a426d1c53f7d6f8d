/**
 * The rules for engines: integer squares and moves, make and unmake, and no allocation.
 * Only making a `Position` validates; every other call trusts its caller.
 * @module
 */
export { Arbiter, DRAWN } from './arbiter.ts';
export { aligned, legStep, stepTowards } from './attacks.ts';
export {
  ADVISOR,
  BLACK,
  CANNON,
  CHARIOT,
  ELEPHANT,
  EMPTY,
  fileOf,
  firstPiece,
  forwardOf,
  fromOf,
  HORSE,
  halfOf,
  inPalace,
  KING,
  kingOf,
  moveOf,
  NO_MOVE,
  NOWHERE,
  OFF_BOARD,
  PAWN,
  RANK_STEP,
  RED,
  rankOf,
  roleOf,
  SQUARES,
  sideOf,
  squareAt,
  toOf,
} from './board.ts';
export { moveName, parseMove, parseSquare, squareName } from './iccs.ts';
export { isLegalMove } from './legality.ts';
export { generateCaptures, generateMoves, generateQuiets, MAX_MOVES } from './movegen.ts';
export { Position } from './position.ts';

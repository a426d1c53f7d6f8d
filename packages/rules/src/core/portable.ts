// The part of the core that also compiles to WebAssembly. These files, and all that they import,
// keep to the subset of TypeScript that docs/architecture.md describes.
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
  sideOf,
  squareAt,
  toOf,
} from './board.ts';
export { countLeaves } from './count-leaves.ts';
export { DRAWN, Judge } from './judge.ts';
export { isLegalMove } from './legality.ts';
export { Mailbox } from './mailbox.ts';
export { generateCaptures, generateMoves, generateQuiets, MAX_MOVES } from './movegen.ts';

// What the attackers bear on, and how freely they move. A small network learns these from placements
// only with far more games than we have, so they get weights of their own, which are trained with it.
import {
  CANNON,
  CHARIOT,
  EMPTY,
  forwardOf,
  HORSE,
  halfOf,
  kingOf,
  Mailbox,
  NOWHERE,
  OFF_BOARD,
  PAWN,
  RANK_STEP,
  RED,
  roleOf,
  sideOf,
} from '@xq/rules/core';
import { ROLES } from '../points.ts';
import { lowestBit, Occupancy } from './occupancy.ts';

// A piece's id is its king's plus its slot.
const HORSE_SLOT = 2 * HORSE - 1;
const CHARIOT_SLOT = 2 * CHARIOT - 1;
const CANNON_SLOT = 2 * CANNON - 1;
const PAWN_SLOT = 2 * PAWN - 1;
const SLOTS = 16;

// The kind of a cell, as one side sees it: an own role, an enemy's role, or one of these.
export const FREE = 2 * ROLES;
export const BORDER = FREE + 1;
export const KINDS = 16;

// One side's terms.
/** By chariot or cannon, by rank or file, and by the first and the second piece in one direction. */
const SLIDER_TARGETS = 0;
export const SLIDER_TERMS = 4 * KINDS * KINDS;
// By the kind of a cell.
const PAWN_TARGETS = SLIDER_TERMS;
const HORSE_LEGS = PAWN_TARGETS + KINDS;
const HORSE_TARGETS = HORSE_LEGS + KINDS;
/** By the number of moves. */
const HORSE_MOBILITY = HORSE_TARGETS + KINDS;
/** By chariot or cannon, by rank or file, and by the number of free points. */
const SLIDER_MOBILITY = HORSE_MOBILITY + 16;
/** By the set of roles among its attackers that no attacker protects. */
const LOOSE = SLIDER_MOBILITY + 48;
/** The same for those that are attacked as well. */
const HANGING = LOOSE + 16;
/** The side to move has the first so many terms, and the other side as many more. */
export const SIDE_TERMS = HANGING + 16;
export const TERMS = 2 * SIDE_TERMS;
/** Of one position. */
export const MOST_TERMS = 2 * 67;

function makeKinds(side: number): Uint8Array {
  const kinds = new Uint8Array(OFF_BOARD + 1);
  kinds[EMPTY] = FREE;
  kinds[OFF_BOARD] = BORDER;
  for (let piece = 16; piece < OFF_BOARD; piece++) {
    kinds[piece] = roleOf(piece) + (sideOf(piece) === side ? 0 : ROLES);
  }
  return kinds;
}

const RED_KINDS = makeKinds(RED);
const BLACK_KINDS = makeKinds(RED ^ 1);
/** Two places on is a step at right angles. */
const LEG = Int8Array.of(RANK_STEP, -RANK_STEP, 1, -1);

/** One bit each for horses, chariots, cannons and pawns, from a set of one side's slots. */
function rolesIn(slots: number): number {
  const pairs = slots | (slots >> 1);
  const horses = (pairs >> HORSE_SLOT) & 1;
  const chariots = (pairs >> CHARIOT_SLOT) & 1;
  const cannons = (pairs >> CANNON_SLOT) & 1;
  return horses + 2 * chariots + 4 * cannons + 8 * Math.min(1, (slots >> PAWN_SLOT) & 31);
}

/** 1 for a piece, and 0 for a free cell or the border. Those are counted as mobility. */
function isPiece(kind: number): number {
  return (kind - FREE) >>> 31;
}

/** Lists a position's terms. It has few branches, since they would be mispredicted. */
export class Activity {
  /** Its owner keeps this in step with the position. */
  readonly occupancy: Occupancy = new Occupancy();
  readonly terms: Uint16Array = new Uint16Array(MOST_TERMS);
  /**
   * The ids, modulo 32, of the pieces that one side's attackers attack or protect. An empty cell
   * and the border give the kings' bits, which are not used.
   */
  private reached: number = 0;
  /** The same for those attackers themselves. */
  private attackers: number = 0;

  /** Fills `terms`, and says how many there are. */
  list(position: Mailbox): number {
    const mover = position.side;
    let end = this.listSide(position, mover, 0, 0);
    const reached = this.reached;
    const loose = this.attackers & ~reached;
    end = this.listSide(position, mover ^ 1, SIDE_TERMS, end);
    end = this.listLoose(mover, 0, loose, this.reached, end);
    return this.listLoose(mover ^ 1, SIDE_TERMS, this.attackers & ~this.reached, reached, end);
  }

  // Each of these adds terms from the index `end` on, and gives the new end. `first` is the side's first term.

  private listLoose(
    side: number,
    first: number,
    loose: number,
    attacked: number,
    end: number,
  ): number {
    this.terms[end] = first + LOOSE + rolesIn(loose >> kingOf(side));
    this.terms[end + 1] = first + HANGING + rolesIn((loose & attacked) >> kingOf(side));
    return end + 2;
  }

  private listSide(position: Mailbox, side: number, first: number, start: number): number {
    const board = position.board;
    const squares = position.squares;
    const occupancy = this.occupancy;
    const king = kingOf(side);
    const kinds = side === RED ? RED_KINDS : BLACK_KINDS;
    let end = start;
    let slots = 0;
    this.reached = 0;
    for (let slot = HORSE_SLOT; slot < CHARIOT_SLOT; slot++) {
      const square = squares[king + slot];
      if (square === NOWHERE) continue;
      slots |= 1 << slot;
      end = this.listHorse(board, kinds, square, first, end);
    }
    for (let slot = CHARIOT_SLOT; slot < PAWN_SLOT; slot++) {
      const square = squares[king + slot];
      if (square === NOWHERE) continue;
      const line = slot >= CANNON_SLOT ? 2 : 0;
      const rank = occupancy.rankThrough(square);
      const file = occupancy.fileThrough(square);
      slots |= 1 << slot;
      end = this.listLine(board, kinds, square, first, line, rank, square & 15, 1, end);
      end = this.listLine(board, kinds, square, first, line + 1, file, square >> 4, RANK_STEP, end);
    }
    for (let slot = PAWN_SLOT; slot < SLOTS; slot++) {
      const square = squares[king + slot];
      if (square === NOWHERE) continue;
      slots |= 1 << slot;
      end = this.listPawn(board, kinds, square, first + PAWN_TARGETS, side, end);
    }
    this.attackers = slots << king;
    return end;
  }

  private listPiece(table: number, kind: number, end: number): number {
    this.terms[end] = table + kind;
    return end + isPiece(kind);
  }

  private listPawn(
    board: Uint8Array,
    kinds: Uint8Array,
    square: number,
    table: number,
    side: number,
    start: number,
  ): number {
    const ahead = board[square + forwardOf(side)];
    const end = this.listPiece(table, kinds[ahead], start);
    this.reached |= 1 << ahead;
    if (halfOf(square) === side) return end;
    const left = board[square - 1];
    const right = board[square + 1];
    this.reached |= (1 << left) | (1 << right);
    return this.listPiece(table, kinds[right], this.listPiece(table, kinds[left], end));
  }

  private listHorse(
    board: Uint8Array,
    kinds: Uint8Array,
    square: number,
    first: number,
    start: number,
  ): number {
    let end = start;
    let reached = 0;
    let moves = 0;
    for (let direction = 0; direction < 4; direction++) {
      const leg = LEG[direction];
      const aside = LEG[direction ^ 2];
      const blocker = board[square + leg];
      // Every bit if the leg is free. Behind a blocked one, both cells read as empty.
      const isFree = (blocker - 1) >> 31;
      const one = board[square + 2 * leg - aside] & isFree;
      const other = board[square + 2 * leg + aside] & isFree;
      end = this.listPiece(first + HORSE_LEGS, kinds[blocker], end);
      end = this.listPiece(first + HORSE_TARGETS, kinds[one], end);
      end = this.listPiece(first + HORSE_TARGETS, kinds[other], end);
      reached |= (1 << one) | (1 << other);
      moves += (((one - 1) >>> 31) + ((other - 1) >>> 31)) & isFree;
    }
    this.reached |= reached;
    this.terms[end] = first + HORSE_MOBILITY + moves;
    return end + 1;
  }

  /** `line` counts a chariot's rank and file, then a cannon's. `at` is the piece's own bit in `bits`. */
  private listLine(
    board: Uint8Array,
    kinds: Uint8Array,
    square: number,
    first: number,
    line: number,
    bits: number,
    at: number,
    step: number,
    end: number,
  ): number {
    const terms = this.terms;
    const above = bits >> (at + 1);
    const below = bits << (32 - at);
    const up = lowestBit(above);
    const down = Math.clz32(below) + 1;
    const nearUp = board[square + up * step];
    const nearDown = board[square - down * step];
    const farUp = board[square + lowestBit(above & (above - 1)) * step];
    const farDown = board[square - (down + Math.clz32(below << down) + 1) * step];
    const targets = first + SLIDER_TARGETS + KINDS * KINDS * line;
    this.reached |= line < 2 ? (1 << nearUp) | (1 << nearDown) : (1 << farUp) | (1 << farDown);
    terms[end] = first + SLIDER_MOBILITY + 10 * line + up + down - 2;
    terms[end + 1] = targets + KINDS * kinds[nearUp] + kinds[farUp];
    terms[end + 2] = targets + KINDS * kinds[nearDown] + kinds[farDown];
    return end + 3;
  }
}

// What the policy knows of a quiet move: what surrounds the point that it leaves, and the one that it
// reaches. A move and its mirror image have the same terms.
import {
  CANNON,
  EMPTY,
  fileOf,
  forwardOf,
  fromOf,
  HORSE,
  halfOf,
  kingOf,
  Mailbox,
  NOWHERE,
  OFF_BOARD,
  PAWN,
  RANK_STEP,
  rankOf,
  roleOf,
  squareAt,
  toOf,
} from '@xq/rules/core';
import { BORDER, FREE, KINDS } from '../eval/activity.ts';
import { lowestBit, Occupancy } from '../eval/occupancy.ts';
import { POINTS, ROLES } from '../points.ts';
import { ATTACKER, AttackMap, BLOCKINGS, ifEmpty } from './attack-map.ts';
import { CLASS_OF_ROLE, dangerOf, SAFETIES, safetyOf } from './safety.ts';

// A cell's state is its kind, and for a piece these two flags.
const LOOSE = KINDS;
const ATTACKED = 2 * KINDS;
const STATES = 4 * KINDS;
/** Of the left half of the board, with the middle file. */
const HALF_POINTS = 50;

// The terms of the point that is reached.
/** By role and point. */
const PLACE = 0;
const SAFETY = PLACE + ROLES * HALF_POINTS;
const BLOCKING = SAFETY + ROLES * SAFETIES;
/** By the first and the second piece in one direction. */
const RAY = BLOCKING + BLOCKINGS;
/** By the two pieces that it stands between. */
const BETWEEN = RAY + KINDS * KINDS;
/** By the state of what a chariot or cannon bears on, or of another piece's neighbour on a line. */
const LINE_TARGET = BETWEEN + KINDS * KINDS;
/** The point that is left has as many terms again. */
const ORIGIN = LINE_TARGET + 3 * STATES;

// The terms of only one of them.
/** As `LINE_TARGET`, if the piece is in danger there. */
const RISKY_LINE_TARGET = 2 * ORIGIN;
/** By whether the piece is in danger there, and by state. */
const HORSE_TARGET = RISKY_LINE_TARGET + 3 * STATES;
const PAWN_TARGET = HORSE_TARGET + 2 * STATES;
/** By role, and by the best class of piece that the mover has in danger. */
const URGENCY = PAWN_TARGET + 2 * STATES;
/** By the files and ranks to the piece that moved last. */
const LAST_MOVE = URGENCY + ROLES * 5;
export const MOVE_TERMS = LAST_MOVE + 9 * 19;
/** Of one point. */
export const MOST_POINT_TERMS = 22;
/** The terms of places, of which every move has one. */
export const PLACE_TERMS = SAFETY;

// A set of the lines through a point.
const RANK = 1;
const FILE = 2;
/** Below this, a number for a piece and the lines that it leaves. */
export const ORIGINS = 32;

/** By side and square. */
function makeHalfPoints(): Uint8Array {
  const halfPoints = new Uint8Array(512);
  for (let point = 0; point < POINTS; point++) {
    const file = point % 9;
    const rank = (point / 9) | 0;
    halfPoints[squareAt(file, rank)] = 5 * rank + Math.min(file, 8 - file);
    halfPoints[256 + squareAt(file, rank)] = 5 * (9 - rank) + Math.min(file, 8 - file);
  }
  return halfPoints;
}

const HALF_POINT = makeHalfPoints();
/** By role: its part of the lines' targets. */
const LINE_TARGETS_OF_ROLE = Uint8Array.of(0, 0, 0, 0, STATES, 2 * STATES, 0);

/** The lines that a move changes. It stays on the one along which it moves. */
function linesOf(move: number): number {
  const change = fromOf(move) ^ toOf(move);
  return (change >= RANK_STEP ? RANK : 0) | ((change & 15) !== 0 ? FILE : 0);
}

/** Moves with the same number have the same terms for the point that they leave. */
export function originOf(position: Mailbox, move: number): number {
  return 2 * (position.board[fromOf(move)] & 15) + (linesOf(move) & RANK);
}

/** Lists the terms of one position's quiet moves. Each method that lists says how many there are. */
export class MoveTerms {
  readonly terms: Uint16Array = new Uint16Array(MOST_POINT_TERMS);
  private readonly occupancy: Occupancy;
  private readonly attacks: AttackMap = new AttackMap();
  /** By the content of a cell, as the mover sees it. */
  private readonly states: Uint8Array = new Uint8Array(OFF_BOARD + 1);
  private urgency: number = 0;
  /** Where the last move ended, or `NOWHERE`. */
  private lastSquare: number = NOWHERE;

  /** Its owner keeps `occupancy` in step with the position. */
  constructor(occupancy: Occupancy) {
    this.occupancy = occupancy;
    this.states[EMPTY] = FREE;
    this.states[OFF_BOARD] = BORDER;
  }

  /** Comes before the moves of a position are listed. */
  start(position: Mailbox): void {
    const attacks = this.attacks;
    const mover = position.side;
    attacks.update(position);
    this.lastSquare = position.ply > 0 ? toOf(position.moveAt(position.ply - 1)) : NOWHERE;
    let urgency = 0;
    for (let slot = 0; slot < 16; slot++) {
      const role = roleOf(slot);
      const own = position.squares[kingOf(mover) + slot];
      const enemy = position.squares[kingOf(mover ^ 1) + slot];
      this.states[kingOf(mover) + slot] = role + this.flagsAt(own, mover);
      this.states[kingOf(mover ^ 1) + slot] = ROLES + role + this.flagsAt(enemy, mover ^ 1);
      const danger = dangerOf(this.safetyAt(own, role, mover, 0));
      urgency = Math.max(urgency, danger * CLASS_OF_ROLE[role]);
    }
    this.urgency = urgency;
  }

  listOrigin(position: Mailbox, move: number): number {
    const from = fromOf(move);
    const role = roleOf(position.board[from]);
    this.listPoint(ORIGIN, from, role, position.side, this.safetyAt(from, role, position.side, 0));
    this.terms[3] = URGENCY + 5 * role + this.urgency;
    return this.listLines(position.board, ORIGIN, ORIGIN + LINE_TARGET, from, role, move, 4);
  }

  listDestination(position: Mailbox, move: number): number {
    const board = position.board;
    const side = position.side;
    const to = toOf(move);
    const role = roleOf(board[fromOf(move)]);
    // Only a cannon does not attack the points to which it moves.
    const safety = this.safetyAt(to, role, side, role === CANNON ? 0 : ATTACKER[role]);
    const danger = dangerOf(safety);
    this.listPoint(0, to, role, side, safety);
    const last = this.lastSquare === NOWHERE ? to : this.lastSquare;
    const ranks = (rankOf(last) - rankOf(to)) * (1 - 2 * side);
    this.terms[3] = LAST_MOVE + 19 * Math.abs(fileOf(last) - fileOf(to)) + 9 + ranks;
    const targets = LINE_TARGET + danger * (RISKY_LINE_TARGET - LINE_TARGET);
    const end = this.listLines(board, 0, targets, to, role, move, 4);
    if (role === HORSE) return this.listHorse(board, HORSE_TARGET + danger * STATES, to, end);
    return role === PAWN ? this.listPawn(board, PAWN_TARGET + danger * STATES, to, side, end) : end;
  }

  private flagsAt(square: number, side: number): number {
    const loose = LOOSE & ifEmpty(this.attacks.attackers(square, side));
    return loose + (ATTACKED & ~ifEmpty(this.attacks.attackers(square, side ^ 1)));
  }

  /** `itself` is what the piece adds to the point's defenders. */
  private safetyAt(square: number, role: number, side: number, itself: number): number {
    const attacks = this.attacks;
    const defenders = attacks.attackers(square, side) - itself;
    return safetyOf(role, attacks.attackers(square, side ^ 1), defenders);
  }

  /** Sets the first three terms. */
  private listPoint(
    first: number,
    square: number,
    role: number,
    side: number,
    safety: number,
  ): void {
    const terms = this.terms;
    terms[0] = first + PLACE + HALF_POINTS * role + HALF_POINT[256 * side + square];
    terms[1] = first + SAFETY + safety;
    terms[2] = first + BLOCKING + this.attacks.blocking(square, side);
  }

  // Each of these adds terms from the index `start` on, and gives the new end.

  private listLines(
    board: Uint8Array,
    first: number,
    targets: number,
    square: number,
    role: number,
    move: number,
    start: number,
  ): number {
    const terms = this.terms;
    const states = this.states;
    const table = targets + LINE_TARGETS_OF_ROLE[role];
    let end = start;
    for (let lines = linesOf(move); lines !== 0; lines &= lines - 1) {
      const isRank = (lines & RANK) !== 0;
      const step = isRank ? 1 : RANK_STEP;
      const at = isRank ? square & 15 : square >> 4;
      const bits = this.occupancy.lineThrough(square, isRank);
      const above = bits >> (at + 1);
      const below = bits << (32 - at);
      const down = Math.clz32(below) + 1;
      const nearUp = states[board[square + lowestBit(above) * step]];
      const nearDown = states[board[square - down * step]];
      const farUp = states[board[square + lowestBit(above & (above - 1)) * step]];
      const farDown = states[board[square - (down + Math.clz32(below << down) + 1) * step]];
      const up = nearUp & (KINDS - 1);
      const low = nearDown & (KINDS - 1);
      terms[end] = first + RAY + KINDS * up + (farUp & (KINDS - 1));
      terms[end + 1] = first + RAY + KINDS * low + (farDown & (KINDS - 1));
      terms[end + 2] = first + BETWEEN + KINDS * Math.min(up, low) + Math.max(up, low);
      terms[end + 3] = table + (role === CANNON ? farUp : nearUp);
      terms[end + 4] = table + (role === CANNON ? farDown : nearDown);
      end += 5;
    }
    return end;
  }

  private listHorse(board: Uint8Array, table: number, square: number, start: number): number {
    this.listLeaps(board, table, square, RANK_STEP, 1, start);
    this.listLeaps(board, table, square, -RANK_STEP, 1, start + 2);
    this.listLeaps(board, table, square, 1, RANK_STEP, start + 4);
    this.listLeaps(board, table, square, -1, RANK_STEP, start + 6);
    return start + 8;
  }

  /** Behind a blocked leg, both cells read as the border. */
  private listLeaps(
    board: Uint8Array,
    table: number,
    square: number,
    leg: number,
    aside: number,
    start: number,
  ): void {
    const isFree = ifEmpty(board[square + leg]);
    const blocked = OFF_BOARD & ~isFree;
    this.terms[start] = table + this.states[(board[square + 2 * leg - aside] & isFree) | blocked];
    this.terms[start + 1] =
      table + this.states[(board[square + 2 * leg + aside] & isFree) | blocked];
  }

  private listPawn(
    board: Uint8Array,
    table: number,
    square: number,
    side: number,
    start: number,
  ): number {
    this.terms[start] = table + this.states[board[square + forwardOf(side)]];
    this.terms[start + 1] = table + this.states[board[square - 1]];
    this.terms[start + 2] = table + this.states[board[square + 1]];
    return start + 1 + 2 * (halfOf(square) ^ side);
  }
}

import {
  ADVISOR,
  aligned,
  CANNON,
  CHARIOT,
  ELEPHANT,
  EMPTY,
  fileOf,
  firstPiece,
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
  rankOf,
  roleOf,
  stepTowards,
} from '@xq/rules/core';
import { ROLES } from '../points.ts';
import { CLASSICAL_WEIGHTS } from './classical-weights.generated.ts';
import { armyOf, countOf, FULL_PHASE, ONE_PAWN, phaseOf } from './material.ts';
import {
  ADVISOR_MISSING,
  ADVISOR_MISSING_AGAINST_CHARIOTS,
  ATTACKS,
  CANNON_MOBILITY,
  CANNON_ON_KING,
  CHARIOT_MOBILITY,
  CHARIOT_ON_KING,
  ELEPHANT_MISSING,
  HALF_OPEN_FILE,
  HORSE_MOBILITY,
  INVASION,
  MATERIAL,
  OPEN_FILE,
  PAWN_MOBILITY,
  PLACE,
  PROTECTS,
  TERM_COUNT,
} from './terms.ts';

const STRAIGHT = Int8Array.of(RANK_STEP, -1, 1, -RANK_STEP);
const ASIDE = Int8Array.of(1, RANK_STEP, RANK_STEP, 1);

function packWeights(): Int32Array {
  const weights = new Int32Array(TERM_COUNT);
  for (let term = 0; term < TERM_COUNT; term++) {
    weights[term] = CLASSICAL_WEIGHTS[2 * term] + (CLASSICAL_WEIGHTS[2 * term + 1] << 16);
  }
  return weights;
}

/** The ending's weight in the high half and the opening's in the low, to add both at once. */
const WEIGHTS = packWeights();

/** A square's cell in a role's `PLACE` table. */
function placeCell(side: number, square: number): number {
  const rank = side === RED ? rankOf(square) : 9 - rankOf(square);
  return rank * 5 + 4 - Math.abs(fileOf(square) - 4);
}

/** The classical evaluation: a sum of weighted terms, blended between opening and ending. */
export class Classical {
  private sum: number = 0;
  /** 1 while the terms of the side to move are added, -1 for the other's. */
  protected sign: number = 1;

  evaluate(position: Mailbox, material: number): number {
    this.sum = 0;
    this.sign = 1;
    this.addSide(position, position.side, material);
    this.sign = -1;
    this.addSide(position, position.side ^ 1, material);
    const opening = (this.sum << 16) >> 16;
    const ending = (this.sum - opening) >> 16;
    const phase = phaseOf(material);
    return ((opening * phase + ending * (FULL_PHASE - phase)) / FULL_PHASE) | 0;
  }

  /** The tuner overrides this to learn which terms a position has. */
  protected add(term: number, count: number): void {
    this.sum = (this.sum + Math.imul(WEIGHTS[term], this.sign * count)) | 0;
  }

  private addSide(position: Mailbox, side: number, material: number): void {
    const board = position.board;
    const squares = position.squares;
    const enemyKing = squares[kingOf(side ^ 1)];
    let invaders = 0;
    for (let piece = kingOf(side); piece < kingOf(side) + 16; piece++) {
      const square = squares[piece];
      if (square === NOWHERE) continue;
      const role = roleOf(piece);
      this.add(MATERIAL + role, 1);
      this.add(PLACE + role * 50 + placeCell(side, square), 1);
      if (role < HORSE) continue;
      if (halfOf(square) !== side) invaders += role === CHARIOT ? 2 : 1;
      if (role === PAWN) this.addPawn(board, side, square);
      else if (role === HORSE) this.addHorse(board, side, square);
      else {
        this.addSlider(board, side, role, square);
        if (aligned(square, enemyKing)) this.addAim(board, role, square, enemyKing);
        if (role === CHARIOT) this.addFile(squares, side, square);
      }
    }
    const enemy = armyOf(material, side ^ 1);
    const guards = countOf(enemy, ADVISOR) + countOf(enemy, ELEPHANT);
    this.add(INVASION + Math.min(invaders, 7) * 5 + guards, 1);
    this.addMissingGuards(armyOf(material, side), enemy);
  }

  private addPawn(board: Uint8Array, side: number, square: number): void {
    const own = kingOf(side);
    let moves = (board[square + forwardOf(side)] & own) === 0 ? 1 : 0;
    if (halfOf(square) !== side) {
      if ((board[square - 1] & own) === 0) moves++;
      if ((board[square + 1] & own) === 0) moves++;
    }
    this.add(PAWN_MOBILITY + moves, 1);
  }

  private addHorse(board: Uint8Array, side: number, square: number): void {
    let moves = 0;
    for (let direction = 0; direction < 4; direction++) {
      const leg = STRAIGHT[direction];
      if (board[square + leg] !== EMPTY) continue;
      moves += this.addReach(side, HORSE, board[square + 2 * leg - ASIDE[direction]]);
      moves += this.addReach(side, HORSE, board[square + 2 * leg + ASIDE[direction]]);
    }
    this.add(HORSE_MOBILITY + moves, 1);
  }

  private addSlider(board: Uint8Array, side: number, role: number, square: number): void {
    let moves = 0;
    for (let direction = 0; direction < 4; direction++) {
      const step = STRAIGHT[direction];
      let to = square + step;
      for (; board[to] === EMPTY; to += step) moves++;
      if (board[to] === OFF_BOARD) continue;
      if (role === CANNON) {
        do to += step;
        while (board[to] === EMPTY);
      }
      moves += this.addReach(side, role, board[to]);
    }
    this.add((role === CANNON ? CANNON_MOBILITY : CHARIOT_MOBILITY) + moves, 1);
  }

  /** Scores bearing on a cell, and returns 1 if the piece could move there. */
  private addReach(side: number, role: number, cell: number): number {
    if (cell === EMPTY) return 1;
    if (cell === OFF_BOARD) return 0;
    const isOwn = (cell & kingOf(side)) !== 0;
    this.add((isOwn ? PROTECTS : ATTACKS) + (role - HORSE) * ROLES + roleOf(cell), 1);
    return isOwn ? 0 : 1;
  }

  private addAim(board: Uint8Array, role: number, square: number, king: number): void {
    const step = stepTowards(square, king);
    let between = 0;
    for (let at = square + step; at !== king; at += step) if (board[at] !== EMPTY) between++;
    const first = role === CANNON ? CANNON_ON_KING : CHARIOT_ON_KING;
    if (between < 4) this.add(first + (Math.abs(step) === 1 ? 4 : 0) + between, 1);
  }

  private addFile(squares: Uint8Array, side: number, square: number): void {
    if (hasPawnOnFile(squares, side, square)) return;
    this.add(hasPawnOnFile(squares, side ^ 1, square) ? HALF_OPEN_FILE : OPEN_FILE, 1);
  }

  private addMissingGuards(army: number, enemy: number): void {
    const advisors = 2 - countOf(army, ADVISOR);
    const elephants = 2 - countOf(army, ELEPHANT);
    if (advisors + elephants === 0) return;
    if (countOf(enemy, CHARIOT) === 2) this.add(ADVISOR_MISSING_AGAINST_CHARIOTS, advisors);
    for (let role = HORSE; role <= PAWN; role++) {
      const attackers = role === PAWN ? (enemy / ONE_PAWN) | 0 : countOf(enemy, role);
      this.add(ADVISOR_MISSING + role - HORSE, advisors * attackers);
      this.add(ELEPHANT_MISSING + role - HORSE, elephants * attackers);
    }
  }
}

function hasPawnOnFile(squares: Uint8Array, side: number, square: number): boolean {
  const first = firstPiece(side, PAWN);
  for (let pawn = first; pawn < first + 5; pawn++) {
    if (fileOf(squares[pawn]) === fileOf(square)) return true;
  }
  return false;
}

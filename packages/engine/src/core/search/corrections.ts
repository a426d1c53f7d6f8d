import {
  CANNON,
  EMPTY,
  fromOf,
  HORSE,
  Mailbox,
  NOWHERE,
  OFF_BOARD,
  roleOf,
  sideOf,
  toOf,
} from '@xq/rules/core';
import { stageOf } from '../eval/layout.ts';
import { PLACEMENTS, placementOf } from '../points.ts';
import { MAX_HEIGHT } from '../score.ts';
import { HISTORY_LIMIT, updateCell } from './history.ts';
import { SearchParameters } from './parameters.ts';

const BITS = 13;
/** Corrections are kept in this fraction of a point, so that `HISTORY_LIMIT` is about a pawn. */
const GRAIN = 96;
const FULL_WEIGHT = 64;

// The tables. The first three go by where a group of pieces stands.
const RED_OFFICERS = 0;
const BLACK_OFFICERS = 1;
const STRUCTURE = 2;
const GROUPS = 3;
const MATERIAL = 3;
const LAST_MOVES = 4;
const TABLES = 5;

function makeKeys(): Int32Array {
  const keys = new Int32Array(PLACEMENTS);
  let state = 1;
  for (let placement = 0; placement < PLACEMENTS; placement++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    keys[placement] = state;
  }
  return keys;
}

function makeGroups(): Uint8Array {
  const groups = new Uint8Array(OFF_BOARD);
  for (let piece = 16; piece < OFF_BOARD; piece++) {
    const isOfficer = roleOf(piece) >= HORSE && roleOf(piece) <= CANNON;
    groups[piece] = isOfficer ? RED_OFFICERS + sideOf(piece) : STRUCTURE;
  }
  return groups;
}

const KEYS = makeKeys();
const GROUP = makeGroups();

function cellOf(table: number, key: number, side: number): number {
  return (((table << BITS) + (Math.imul(key, 0x9e3779b1) >>> (32 - BITS))) << 1) + side;
}

/** Correction history: by how much searches have beaten the evaluation in positions of the same kind. */
export class Corrections {
  private readonly parameters: SearchParameters;
  private readonly cells: Int16Array = new Int16Array((2 * TABLES) << BITS);
  /** By height, then by group. */
  private readonly keys: Int32Array = new Int32Array((MAX_HEIGHT + 2) * GROUPS);

  constructor(parameters: SearchParameters) {
    this.parameters = parameters;
  }

  clear(): void {
    this.cells.fill(0);
  }

  /** Starts at a root. */
  reset(position: Mailbox): void {
    this.keys.fill(0, 0, GROUPS);
    for (let piece = 16; piece < OFF_BOARD; piece++) {
      const square = position.squares[piece];
      if (square !== NOWHERE) this.toggle(0, piece, square);
    }
  }

  /** Notes a move that is about to be made at a height. */
  push(position: Mailbox, move: number, height: number): void {
    const piece = position.board[fromOf(move)];
    const captured = position.board[toOf(move)];
    this.pushNull(height);
    this.toggle(height + 1, piece, fromOf(move));
    this.toggle(height + 1, piece, toOf(move));
    if (captured !== EMPTY) this.toggle(height + 1, captured, toOf(move));
  }

  pushNull(height: number): void {
    const keys = this.keys;
    const at = height * GROUPS;
    keys[at + GROUPS + RED_OFFICERS] = keys[at + RED_OFFICERS];
    keys[at + GROUPS + BLACK_OFFICERS] = keys[at + BLACK_OFFICERS];
    keys[at + GROUPS + STRUCTURE] = keys[at + STRUCTURE];
  }

  /** `lastMoves` is any number that stands for the last two moves. */
  valueAt(height: number, side: number, material: number, lastMoves: number): number {
    const parameters = this.parameters;
    const cells = this.cells;
    const officers =
      cells[this.groupCell(height, RED_OFFICERS, side)] +
      cells[this.groupCell(height, BLACK_OFFICERS, side)];
    const sum =
      parameters.officersCorrection * officers +
      parameters.structureCorrection * cells[this.groupCell(height, STRUCTURE, side)] +
      parameters.materialCorrection * cells[cellOf(MATERIAL, material, side)] +
      parameters.lastMovesCorrection * cells[cellOf(LAST_MOVES, lastMoves, side)];
    // Most lines of a drawn ending leave the defender in disorder, which says little about the rest.
    const weight = stageOf(material) === 0 ? FULL_WEIGHT : parameters.endingCorrection;
    return ((sum * weight) / (GRAIN * FULL_WEIGHT * FULL_WEIGHT)) | 0;
  }

  /** `error` is how far a search was above the corrected evaluation, times its depth. */
  update(height: number, side: number, material: number, lastMoves: number, error: number): void {
    const step = Math.imul(error, this.parameters.correctionRate) >> 6;
    const bonus = Math.max(-HISTORY_LIMIT / 4, Math.min(HISTORY_LIMIT / 4, step));
    for (let group = 0; group < GROUPS; group++) {
      updateCell(this.cells, this.groupCell(height, group, side), bonus);
    }
    updateCell(this.cells, cellOf(MATERIAL, material, side), bonus);
    updateCell(this.cells, cellOf(LAST_MOVES, lastMoves, side), bonus);
  }

  private groupCell(height: number, group: number, side: number): number {
    return cellOf(group, this.keys[height * GROUPS + group], side);
  }

  private toggle(height: number, piece: number, square: number): void {
    this.keys[height * GROUPS + GROUP[piece]] ^= KEYS[placementOf(piece, square)];
  }
}

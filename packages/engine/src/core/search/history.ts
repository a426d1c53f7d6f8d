import { fromOf, roleOf, toOf } from '@xq/rules/core';
import { PLACEMENTS, POINTS, placementOf, pointOf, ROLES } from '../points.ts';

const LIMIT = 8192;
const CORRECTION_BITS = 13;
/** Corrections are kept in this fraction of a point, so that `LIMIT` is about a pawn. */
const CORRECTION_GRAIN = 96;

/** The context of a position that no move led to: the root, or after a null move. */
export const NO_CONTEXT = PLACEMENTS * PLACEMENTS;

/** The row of the continuation table that follows a piece's arrival on a square. */
export function contextOf(piece: number, to: number): number {
  return placementOf(piece, to) * PLACEMENTS;
}

/** Moves a cell by `bonus`, the less the nearer it already is to the limit. */
function update(table: Int16Array, cell: number, bonus: number): void {
  table[cell] += bonus - ((Math.imul(table[cell], Math.abs(bonus)) / LIMIT) | 0);
}

function quietIndex(piece: number, move: number): number {
  return placementOf(piece, fromOf(move)) * POINTS + pointOf(toOf(move));
}

function captureIndex(board: Uint8Array, move: number): number {
  return placementOf(board[fromOf(move)], toOf(move)) * ROLES + roleOf(board[toOf(move)]);
}

function correctionIndex(material: number, side: number): number {
  return (Math.imul(material, 0x9e3779b1) >>> (32 - CORRECTION_BITS)) * 2 + side;
}

/** What the search has learnt about which moves cut off, and where the evaluation errs. */
export class History {
  private readonly quiets: Int16Array = new Int16Array(PLACEMENTS * POINTS);
  /** By an earlier move's context, then by the reply's placement. */
  private readonly continuations: Int16Array = new Int16Array(NO_CONTEXT + PLACEMENTS);
  private readonly captures: Int16Array = new Int16Array(PLACEMENTS * ROLES);
  private readonly corrections: Int16Array = new Int16Array(2 << CORRECTION_BITS);

  clear(): void {
    this.quiets.fill(0);
    this.continuations.fill(0);
    this.captures.fill(0);
    this.corrections.fill(0);
  }

  /** A quiet move's history, alone and after the last two moves. */
  quietScore(board: Uint8Array, move: number, last: number, beforeLast: number): number {
    const continuations = this.continuations;
    const piece = board[fromOf(move)];
    const reply = placementOf(piece, toOf(move));
    const followUps = continuations[last + reply] + continuations[beforeLast + reply];
    return this.quiets[quietIndex(piece, move)] + followUps;
  }

  updateQuiet(
    board: Uint8Array,
    move: number,
    last: number,
    beforeLast: number,
    bonus: number,
  ): void {
    const piece = board[fromOf(move)];
    const reply = placementOf(piece, toOf(move));
    update(this.quiets, quietIndex(piece, move), bonus);
    if (last !== NO_CONTEXT) update(this.continuations, last + reply, bonus);
    if (beforeLast !== NO_CONTEXT) update(this.continuations, beforeLast + reply, bonus);
  }

  captureScore(board: Uint8Array, move: number): number {
    return this.captures[captureIndex(board, move)];
  }

  updateCapture(board: Uint8Array, move: number, bonus: number): void {
    update(this.captures, captureIndex(board, move), bonus);
  }

  /** By how much searches have beaten the evaluation with this material. */
  correction(material: number, side: number): number {
    return (this.corrections[correctionIndex(material, side)] / CORRECTION_GRAIN) | 0;
  }

  updateCorrection(material: number, side: number, error: number, depth: number): void {
    const bonus = Math.max(-LIMIT / 4, Math.min(LIMIT / 4, Math.imul(error, depth)));
    update(this.corrections, correctionIndex(material, side), bonus);
  }
}

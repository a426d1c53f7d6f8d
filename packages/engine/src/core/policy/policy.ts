import { fromOf, Mailbox, NOWHERE, OFF_BOARD, roleOf, toOf } from '@xq/rules/core';
import { Occupancy } from '../eval/occupancy.ts';
import { PLACEMENTS, placementOf, swapPlacement } from '../points.ts';
import { moveOutput, sumRows } from './kernel.ts';
import {
  FIRST_ARRIVAL_ROW,
  FIRST_BOARD_ROW,
  FIRST_ROLE_ROW,
  POLICY_LENGTH,
  POLICY_ONE,
  POLICY_WIDTH,
} from './layout.ts';
import { MoveTerms, ORIGINS, originOf } from './move-terms.ts';
import { LEAST_PRIOR, PriorCache } from './prior-cache.ts';

/** A move whose prior is greater by this much is twice as likely to be best. */
export const DOUBLING = 16;
/** The logit is a logarithm to the base 2. */
const OUTPUT_PER_PRIOR = (POLICY_ONE * POLICY_ONE) / DOUBLING;
/** A move that is less likely than the best by more than this counts as only that much less. */
const WIDEST_GAP = 12 * DOUBLING;
const CERTAIN = 1 << 20;

/** By the gap between two priors: how likely the lesser is, if the greater is `CERTAIN`. */
function makeChances(): Int32Array {
  const chances = new Int32Array(WIDEST_GAP + 1);
  chances[0] = CERTAIN;
  // 981 / 1024 is the sixteenth root of a half.
  for (let gap = 1; gap <= WIDEST_GAP; gap++) chances[gap] = (chances[gap - 1] * 981) >> 10;
  return chances;
}

/** By side and placement. */
function makeViews(): Uint16Array {
  const views = new Uint16Array(2 * PLACEMENTS);
  for (let placement = 0; placement < PLACEMENTS; placement++) {
    views[placement] = placement;
    views[PLACEMENTS + placement] = swapPlacement(placement);
  }
  return views;
}

const CHANCE = makeChances();
const VIEW = makeViews();

/** The placement of a piece as the side to move sees it. */
export function moversPlacement(position: Mailbox, piece: number, square: number): number {
  return VIEW[PLACEMENTS * position.side + placementOf(piece, square)];
}

/** `DOUBLING` times the logarithm of `value / CERTAIN`, with straight lines between the powers of two. */
function logarithmOf(value: number): number {
  const zeros = Math.clz32(value);
  return DOUBLING * (Math.clz32(CERTAIN) - zeros) + (((value << zeros) >>> 27) & (DOUBLING - 1));
}

/** Shifts logits so that their chances add up to one. */
function normalise(priors: Int32Array, start: number, end: number, greatest: number): void {
  let total = 0;
  for (let index = start; index < end; index++) {
    total += CHANCE[Math.min(WIDEST_GAP, greatest - priors[index])];
  }
  const shift = logarithmOf(total);
  for (let index = start; index < end; index++) {
    priors[index] = Math.max(LEAST_PRIOR, priors[index] - greatest - shift);
  }
}

/** A small network that says how likely each quiet move is to be the best of them. */
export class Policy {
  private readonly weights: Int16Array;
  private readonly base: number;
  private readonly lister: MoveTerms;
  private readonly cache: PriorCache = new PriorCache();
  /** The board's units, and then those of each origin. */
  private readonly units: Int16Array = new Int16Array((1 + ORIGINS) * POLICY_WIDTH);
  private readonly boardRows: Uint16Array = new Uint16Array(OFF_BOARD);

  constructor(weights: Int16Array, occupancy: Occupancy) {
    this.weights = weights;
    this.base = weights.length - POLICY_LENGTH;
    this.lister = new MoveTerms(occupancy);
  }

  /** Sets the priors of all the quiet moves, which lie from `start` to `end`. A certain move's is 0. */
  rate(
    position: Mailbox,
    moves: Uint16Array,
    priors: Int32Array,
    start: number,
    end: number,
  ): void {
    if (this.cache.read(position, moves, priors, start, end)) return;
    normalise(priors, start, end, this.setLogits(position, moves, priors, start, end));
    this.cache.write(priors, start, end);
  }

  /** Gives the greatest. */
  private setLogits(
    position: Mailbox,
    moves: Uint16Array,
    logits: Int32Array,
    start: number,
    end: number,
  ): number {
    const lister = this.lister;
    const units = this.units;
    const weights = this.weights;
    const base = this.base;
    lister.start(position);
    sumRows(units, 0, weights, base, this.boardRows, this.listBoard(position));
    let known = 0;
    let greatest = 0 - CERTAIN;
    for (let index = start; index < end; index++) {
      const move = moves[index];
      const origin = originOf(position, move);
      if (((known >> origin) & 1) === 0) {
        known |= 1 << origin;
        sumRows(units, 1 + origin, weights, base, lister.terms, lister.listOrigin(position, move));
      }
      const piece = position.board[fromOf(move)];
      const count = lister.listDestination(position, move);
      const role = FIRST_ROLE_ROW + roleOf(piece);
      const arrival = FIRST_ARRIVAL_ROW + moversPlacement(position, piece, toOf(move));
      const output = moveOutput(
        units,
        1 + origin,
        weights,
        base,
        lister.terms,
        count,
        role,
        arrival,
      );
      logits[index] = (output / OUTPUT_PER_PRIOR) | 0;
      greatest = Math.max(greatest, logits[index]);
    }
    return greatest;
  }

  private listBoard(position: Mailbox): number {
    let count = 0;
    for (let piece = 16; piece < OFF_BOARD; piece++) {
      const square = position.squares[piece];
      this.boardRows[count] = FIRST_BOARD_ROW + moversPlacement(position, piece, square);
      count += square === NOWHERE ? 0 : 1;
    }
    return count;
  }
}

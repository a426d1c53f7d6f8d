import { Mailbox, toOf } from '@xq/rules/core';

const SLOTS = 1 << 13;
const SLOT_MOVES = 64;
/** No prior is lower, so that each fits in a byte. */
export const LEAST_PRIOR = -255;

/** The priors of recent positions. Each new depth meets a third of them again. */
export class PriorCache {
  private readonly checks: Int32Array = new Int32Array(SLOTS);
  private readonly losses: Uint8Array = new Uint8Array(SLOTS * SLOT_MOVES);
  /** Of the latest `read`. */
  private slot: number = 0;
  private check: number = 0;

  /** Sets the priors of the moves from `start` to `end`, and says whether it knew them. */
  read(
    position: Mailbox,
    moves: Uint16Array,
    priors: Int32Array,
    start: number,
    end: number,
  ): boolean {
    // Priors depend on the last move, and the moves' order on which of two like pieces stands where.
    let check = position.ply > 0 ? toOf(position.moveAt(position.ply - 1)) : 0;
    const slot = (position.keyLow ^ check) & (SLOTS - 1);
    for (let index = start; index < end; index++) check = (Math.imul(check, 33) + moves[index]) | 0;
    this.slot = slot;
    this.check = check ^ position.keyHigh;
    if (this.checks[slot] !== this.check) return false;
    const first = slot * SLOT_MOVES - start;
    for (let index = start; index < end; index++) priors[index] = 0 - this.losses[first + index];
    return true;
  }

  /** Keeps the priors that the latest `read` did not know. */
  write(priors: Int32Array, start: number, end: number): void {
    if (end - start > SLOT_MOVES) return;
    const first = this.slot * SLOT_MOVES - start;
    this.checks[this.slot] = this.check;
    for (let index = start; index < end; index++) this.losses[first + index] = 0 - priors[index];
  }
}

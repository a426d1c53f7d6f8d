import { ADVISOR_SLOT, BLACK, kingOf, OFF_BOARD, RED, SLOTS } from './board.ts';
import { ChaseFinder } from './chase-finder.ts';
import { Mailbox } from './mailbox.ts';

/** The verdict on a repetition that neither side loses. */
export const DRAWN = -1;

// How badly a side behaved. The higher grade loses.
export const ALLOWED = 0;
const PERPETUAL_CHASE = 1;
export const PERPETUAL_CHECK = 2;

/**
 * Rules on repetitions by the WXF rule book, and on the move limit, without allocating. It compiles to WebAssembly;
 * `Arbiter` sets one up from a rule set.
 */
export class Judge {
  /** @internal Each side's grade in the last ruling. */
  readonly grades: Uint8Array = new Uint8Array(2);
  /** @internal By side: the set of enemy pieces that it chased with every move. */
  readonly victims: Uint16Array = new Uint16Array(2);
  /** @internal By victim's id: the set of pieces that chased it. */
  readonly chasers: Uint16Array = new Uint16Array(OFF_BOARD);
  private readonly chases: ChaseFinder = new ChaseFinder();
  private moveLimit: number = 0;
  private countedChecks: number = 0;

  /** Takes the fields of a rule set. With `countedChecks` of -1, every check counts. */
  setRules(moveLimit: number, countedChecks: number, pawnsChased: boolean): void {
    this.moveLimit = moveLimit;
    this.countedChecks = countedChecks;
    this.chases.pawnsChased = pawnsChased;
  }

  /** How many more plies without a capture draw the game, if all of them count. */
  pliesToMoveLimit(position: Mailbox): number {
    const left = this.moveLimit - position.quietPlies;
    if (this.countedChecks < 0) return left;
    const uncounted =
      Math.max(0, position.checksBy(RED) - this.countedChecks) +
      Math.max(0, position.checksBy(BLACK) - this.countedChecks);
    return left + uncounted;
  }

  /** Whether so many plies have passed without a capture that the game is drawn. */
  reachedMoveLimit(position: Mailbox): boolean {
    return this.pliesToMoveLimit(position) <= 0;
  }

  /**
   * Judges the moves since ply `first`, where the same position stood.
   * Returns the side that loses, or `DRAWN`. The position is left as it was.
   */
  judge(position: Mailbox, first: number): number {
    const grades = this.grades;
    const victims = this.victims;
    this.grade(position, first, RED, 0);
    this.grade(position, first, BLACK, 0);
    if (grades[RED] === PERPETUAL_CHASE && grades[BLACK] === PERPETUAL_CHASE) {
      // When both sides chase, judge again: a chased piece that does not move makes no chase with
      // a capture that it could already make before (WXF diagrams 39-41).
      const chasedByRed = victims[RED];
      this.grade(position, first, RED, victims[BLACK]);
      this.grade(position, first, BLACK, chasedByRed);
    }
    if (grades[RED] === grades[BLACK]) return DRAWN;
    return grades[RED] > grades[BLACK] ? RED : BLACK;
  }

  private grade(position: Mailbox, first: number, side: number, excused: number): void {
    const last = position.ply - (position.side === side ? 2 : 1);
    const checks = position.inCheck(last + 1);
    this.grades[side] = ALLOWED;
    this.victims[side] = 0;
    for (let ply = last - 2; ply >= first; ply -= 2) {
      // A check is never a chase, so a mix of checks and other moves is neither offence.
      if (position.inCheck(ply + 1) !== checks) return;
    }
    if (checks) {
      this.grades[side] = PERPETUAL_CHECK;
      return;
    }
    this.victims[side] = this.perpetualVictims(position, first, last, side, excused);
    if (this.victims[side] !== 0) this.grades[side] = PERPETUAL_CHASE;
  }

  /** Steps back through a side's moves, until no piece is left that all of them chase. */
  private perpetualVictims(
    position: Mailbox,
    first: number,
    last: number,
    side: number,
    excused: number,
  ): number {
    const end = position.ply;
    const enemy = kingOf(side ^ 1);
    const chases = this.chases;
    let victims = chases.possibleVictims(position, side ^ 1);
    this.chasers.fill(0, enemy, enemy + SLOTS);
    for (let ply = last; ply >= first && victims !== 0; ply -= 2) {
      while (position.ply > ply + 1) position.unmakeMove();
      // The very last move has no reply yet, so it gets the one that began the repetition.
      const reply = position.moveAt(ply + 1 < end ? ply + 1 : first);
      victims = chases.newThreats(position, victims, excused);
      if (victims !== 0) victims = chases.threatsMetBy(position, reply, victims);
      for (let slot = ADVISOR_SLOT; victims >> slot !== 0; slot++) {
        if (((victims >> slot) & 1) !== 0) this.chasers[enemy + slot] |= chases.threats[slot];
      }
    }
    while (position.ply < end) position.makeMove(position.moveAt(position.ply));
    return victims;
  }
}

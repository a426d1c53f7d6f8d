import {
  ADVISOR_SLOT,
  BLACK,
  fromOf,
  kingOf,
  NOWHERE,
  OFF_BOARD,
  PAWN_SLOT,
  RED,
  SLOTS,
  slotBit,
} from './board.ts';
import { canCapture } from './legality.ts';
import { Mailbox } from './mailbox.ts';
import { isThreat } from './threats.ts';

/** The verdict on a repetition that neither side loses. */
export const DRAWN = -1;

// How badly a side behaved. The higher grade loses.
export const ALLOWED = 0;
const PERPETUAL_CHASE = 1;
export const PERPETUAL_CHECK = 2;

function lowestSlot(pieces: number): number {
  return 31 - Math.clz32(pieces & -pieces);
}

/**
 * Rules on repetitions and on the move limit, without allocating. It compiles to WebAssembly;
 * `Arbiter` sets one up from a rule set.
 */
export class Judge {
  /** @internal Each side's grade in the last ruling. */
  readonly grades: Uint8Array = new Uint8Array(2);
  /** @internal By side: the set of enemy pieces that it chased with every move. */
  readonly victims: Uint16Array = new Uint16Array(2);
  /** @internal By victim's id: the set of pieces that chased it. */
  readonly chasers: Uint16Array = new Uint16Array(OFF_BOARD);
  /** By victim's slot: the set of pieces that threaten it after the move under review. */
  private readonly threats: Uint16Array = new Uint16Array(SLOTS);
  private moveLimit: number = 0;
  private countedChecks: number = 0;
  private pawnsChased: boolean = true;

  /** Takes the fields of a rule set. With `countedChecks` of -1, every check counts. */
  setRules(moveLimit: number, countedChecks: number, pawnsChased: boolean): void {
    this.moveLimit = moveLimit;
    this.countedChecks = countedChecks;
    this.pawnsChased = pawnsChased;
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
    let victims = 0;
    for (let slot = ADVISOR_SLOT; slot < (this.pawnsChased ? SLOTS : PAWN_SLOT); slot++) {
      if (position.squares[enemy + slot] !== NOWHERE) victims |= 1 << slot;
      this.chasers[enemy + slot] = 0;
    }
    for (let ply = last; ply >= first && victims !== 0; ply -= 2) {
      while (position.ply > ply + 1) position.unmakeMove();
      // The very last move has no reply yet, so it gets the one that began the repetition.
      const reply = position.moveAt(ply + 1 < end ? ply + 1 : first);
      victims = this.newThreats(position, victims, excused);
      if (victims !== 0) victims = this.threatsMetBy(position, reply, victims);
    }
    while (position.ply < end) position.makeMove(position.moveAt(position.ply));
    return victims;
  }

  /** Fills `threats` with those that the last move made, and returns their victims. */
  private newThreats(position: Mailbox, candidates: number, excused: number): number {
    const threats = this.threats;
    const own = kingOf(position.side ^ 1);
    const enemy = kingOf(position.side);
    let victims = 0;
    for (let rest = candidates; rest !== 0; rest &= rest - 1) {
      const victim = lowestSlot(rest);
      threats[victim] = 0;
      for (let attacker = ADVISOR_SLOT; attacker < PAWN_SLOT; attacker++) {
        if (isThreat(position, own + attacker, enemy + victim)) threats[victim] |= 1 << attacker;
      }
      if (threats[victim] !== 0) victims |= 1 << victim;
    }
    if (victims === 0) return 0;

    const move = position.moveAt(position.ply - 1);
    position.unmakeMove();
    const standing = excused & ~slotBit(position.board[fromOf(move)]);
    for (let rest = victims; rest !== 0; rest &= rest - 1) {
      const victim = lowestSlot(rest);
      this.dropThreats(position, victim, standing);
      if (threats[victim] === 0) victims ^= 1 << victim;
    }
    position.makeMove(move);
    return victims;
  }

  /** Keeps the threats that the reply removes, which makes them chases, and returns their victims. */
  private threatsMetBy(position: Mailbox, reply: number, candidates: number): number {
    const enemy = kingOf(position.side);
    let victims = 0;
    position.makeMove(reply);
    for (let rest = candidates; rest !== 0; rest &= rest - 1) {
      const victim = lowestSlot(rest);
      this.dropThreats(position, victim, 0);
      if (this.threats[victim] !== 0) victims |= 1 << victim;
      this.chasers[enemy + victim] |= this.threats[victim];
    }
    position.unmakeMove();
    return victims;
  }

  /**
   * Forgets those threats on a victim that the side to move also has here.
   * For an `excused` attacker, being able to capture at all is enough.
   */
  private dropThreats(position: Mailbox, victimSlot: number, excused: number): void {
    const victim = kingOf(position.side ^ 1) + victimSlot;
    for (let rest = this.threats[victimSlot]; rest !== 0; rest &= rest - 1) {
      const attacker = kingOf(position.side) + lowestSlot(rest);
      const stands =
        (excused & slotBit(attacker)) !== 0
          ? canCapture(position, attacker, victim)
          : isThreat(position, attacker, victim);
      if (stands) this.threats[victimSlot] ^= slotBit(attacker);
    }
  }
}

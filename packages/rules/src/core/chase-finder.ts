import {
  ADVISOR_SLOT,
  CHARIOT,
  fromOf,
  HORSE,
  kingOf,
  NOWHERE,
  PAWN_SLOT,
  roleOf,
  SLOTS,
  slotBit,
} from './board.ts';
import { canCapture } from './legality.ts';
import { Mailbox } from './mailbox.ts';
import { isThreat } from './threats.ts';

function lowestSlot(pieces: number): number {
  return 31 - Math.clz32(pieces & -pieces);
}

/** Finds what one move chases, in the sense of the Asian rules. Sets of pieces are bits by slot. */
export class ChaseFinder {
  /** By victim's slot: the set of pieces that threaten it after the move under review. */
  readonly threats: Uint16Array = new Uint16Array(SLOTS);
  pawnsChased: boolean = true;
  /** Whether an advisor or elephant chases a chariot even if it is protected. */
  guardsChase: boolean = false;

  /** The set of a side's pieces that can be chased at all. */
  possibleVictims(position: Mailbox, side: number): number {
    let victims = 0;
    for (let slot = ADVISOR_SLOT; slot < (this.pawnsChased ? SLOTS : PAWN_SLOT); slot++) {
      if (position.squares[kingOf(side) + slot] !== NOWHERE) victims |= 1 << slot;
    }
    return victims;
  }

  isThreat(position: Mailbox, attacker: number, victim: number): boolean {
    if (this.guardsChase && roleOf(attacker) < HORSE && roleOf(victim) === CHARIOT) {
      return canCapture(position, attacker, victim);
    }
    return isThreat(position, attacker, victim);
  }

  /** Fills `threats` with those that the last move made, and returns their victims. */
  newThreats(position: Mailbox, candidates: number, excused: number): number {
    const threats = this.threats;
    const own = kingOf(position.side ^ 1);
    const enemy = kingOf(position.side);
    let victims = 0;
    for (let rest = candidates; rest !== 0; rest &= rest - 1) {
      const victim = lowestSlot(rest);
      threats[victim] = 0;
      for (let attacker = ADVISOR_SLOT; attacker < PAWN_SLOT; attacker++) {
        if (this.isThreat(position, own + attacker, enemy + victim))
          threats[victim] |= 1 << attacker;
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
  threatsMetBy(position: Mailbox, reply: number, candidates: number): number {
    let victims = 0;
    position.makeMove(reply);
    for (let rest = candidates; rest !== 0; rest &= rest - 1) {
      const victim = lowestSlot(rest);
      this.dropThreats(position, victim, 0);
      if (this.threats[victim] !== 0) victims |= 1 << victim;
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
          : this.isThreat(position, attacker, victim);
      if (stands) this.threats[victimSlot] ^= slotBit(attacker);
    }
  }
}

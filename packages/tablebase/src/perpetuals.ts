/*
 * Finds the positions that only a forbidden repetition would save. Their side can avoid a known
 * loss only by checking, or only by chasing one piece, and the opponent can always answer so that
 * it stays so, without offending as gravely.
 */
import {
  ADVISOR,
  EMPTY,
  firstPiece,
  generateMoves,
  isThreat,
  KING,
  kingOf,
  MAX_MOVES,
  type Mailbox,
  mirrorSquare,
  NOWHERE,
  PAWN,
  roleOf,
  toOf,
} from '@xq/rules/core';
import type { TableIndex } from './table-index.ts';
import { isWin } from './values.ts';

/** A table that is being solved. */
export interface Unfinished {
  readonly index: TableIndex;
  readonly values: Uint16Array;
  /** Above 0 for an undecided position. */
  readonly open: Uint8Array;
  load(at: number): Mailbox;
  valueInSmaller(position: Mailbox): number;
}

/** An answer to a check or a chase that leaves the offender with no other kind of move again. */
interface Reply {
  /** The key of the next offence. */
  next: number;
  /** The roles that the reply itself attacks, as bits. A check attacks the king. */
  attacks: number;
}

const SLOTS = 16;
/** In a set of victims' slots: the king, which stands for a check. */
const CHECK = 1;

/** An offence is a position and the square of the piece that is checked or chased there. */
function keyOf(at: number, victimSquare: number): number {
  return 256 * at + victimSquare;
}

/** The set of a side's pieces that threaten a victim. Kings and pawns may chase freely. */
function threatsOn(position: Mailbox, side: number, victim: number): number {
  let attackers = 0;
  for (let piece = firstPiece(side, ADVISOR); piece < firstPiece(side, PAWN); piece++) {
    if (position.squares[piece] === NOWHERE) continue;
    if (isThreat(position, piece, victim)) attackers |= 1 << (piece % SLOTS);
  }
  return attackers;
}

/** The same, for the threats that the last move made. */
function newThreatsOn(position: Mailbox, victim: number): number {
  const side = position.side ^ 1;
  const after = threatsOn(position, side, victim);
  if (after === 0) return 0;
  const move = position.moveAt(position.ply - 1);
  position.unmakeMove();
  const before = threatsOn(position, side, victim);
  position.makeMove(move);
  return after & ~before;
}

/** Those of some enemy slots that the last move checks or newly threatens. A check is no chase. */
function victimsOf(position: Mailbox, among: number): number {
  if (position.inCheck()) return among & CHECK;
  let victims = 0;
  for (let slot = 1; slot < SLOTS; slot++) {
    const victim = kingOf(position.side) + slot;
    if (((among >> slot) & 1) === 0 || position.squares[victim] === NOWHERE) continue;
    if (newThreatsOn(position, victim) !== 0) victims |= 1 << slot;
  }
  return victims;
}

function slotsIn(set: number): number[] {
  return Array.from({ length: SLOTS }, (_, slot) => slot).filter((slot) => (set >> slot) & 1);
}

function movesOf(position: Mailbox): Uint16Array {
  const moves = new Uint16Array(MAX_MOVES);
  return moves.subarray(0, generateMoves(position, moves, 0));
}

export class Perpetuals {
  private readonly table: Unfinished;
  /** By index: the slots of the victims that every move which does not lose attacks. */
  private readonly forced: Map<number, number> = new Map();
  private readonly moves: Uint16Array = new Uint16Array(MAX_MOVES);

  constructor(table: Unfinished) {
    this.table = table;
  }

  /** Notes a position if all its moves that do not lose attack one victim. */
  screen(at: number): void {
    if (this.table.open[at] === 0) return;
    const position = this.table.load(at);
    let victims = (1 << SLOTS) - 1;
    for (let left = generateMoves(position, this.moves, 0); left > 0 && victims !== 0; left--) {
      position.makeMove(this.moves[left - 1]);
      const isCapture = position.capturedAt(position.ply - 1) !== EMPTY;
      if (!this.hasLost(position)) victims = isCapture ? 0 : victimsOf(position, victims);
      position.unmakeMove();
    }
    if (victims !== 0) this.forced.set(at, victims);
  }

  /** The noted positions from which the opponent can keep the offence going for ever. */
  findLost(): number[] {
    const offences = new Map<number, Reply[][]>();
    for (const at of this.forced.keys()) if (this.table.open[at] === 0) this.forced.delete(at);
    for (const [at, victims] of this.forced) {
      const position = this.table.load(at);
      for (const slot of slotsIn(victims)) {
        const victim = kingOf(position.side ^ 1) + slot;
        const options = this.repliesByMove(position, victim);
        if (options) offences.set(keyOf(at, position.squares[victim]), options);
      }
    }
    for (let before = -1; before !== offences.size; ) {
      before = offences.size;
      for (let role = KING; role <= PAWN; role++) keepBlameless(offences, 1 << role);
    }
    return [...new Set([...offences.keys()].map((key) => Math.floor(key / 256)))];
  }

  /** Whether the move just made is known to lose. */
  private hasLost(position: Mailbox): boolean {
    const { index, values } = this.table;
    if (position.capturedAt(position.ply - 1) !== EMPTY)
      return isWin(this.table.valueInSmaller(position));
    return isWin(values[index.encode(position.squares, position.side, false)]);
  }

  /** For each move that does not lose, the replies to it; nothing if one of them has none. */
  private repliesByMove(position: Mailbox, victim: number): Reply[][] | undefined {
    const options: Reply[][] = [];
    for (const move of movesOf(position)) {
      position.makeMove(move);
      const replies = this.hasLost(position) ? undefined : this.repliesTo(position, victim);
      position.unmakeMove();
      if (replies?.length === 0) return undefined;
      if (replies) options.push(replies);
    }
    return options;
  }

  private repliesTo(position: Mailbox, victim: number): Reply[] {
    const { index } = this.table;
    const isCheck = roleOf(victim) === KING;
    const threats = isCheck ? 0 : newThreatsOn(position, victim);
    const replies: Reply[] = [];
    for (const move of movesOf(position)) {
      if (position.board[toOf(move)] !== EMPTY) continue;
      position.makeMove(move);
      const at = index.encode(position.squares, position.side, false);
      const square = position.squares[victim];
      const next = keyOf(at, index.isMirrored ? mirrorSquare(square) : square);
      // A threat is a chase only if the reply removes it.
      if (
        this.forced.has(at) &&
        (isCheck || (threats & ~threatsOn(position, position.side, victim)) !== 0)
      ) {
        const attacked = slotsIn(victimsOf(position, isCheck ? CHECK : (1 << SLOTS) - 1));
        replies.push({
          next,
          attacks: attacked.reduce((roles, slot) => roles | (1 << roleOf(slot)), 0),
        });
      }
      position.unmakeMove();
    }
    return replies;
  }
}

/** Keeps the offences from which the opponent can reach a kept one by a reply without this attack. */
function keepBlameless(offences: Map<number, Reply[][]>, attack: number): void {
  const reaching = new Set<number>();
  const serves = ({ next, attacks }: Reply): boolean =>
    (attacks & attack) === 0 ? offences.has(next) : reaching.has(next);
  for (let before = -1; before !== reaching.size; ) {
    before = reaching.size;
    for (const [key, options] of offences) {
      if (!reaching.has(key) && options.every((replies) => replies.some(serves))) reaching.add(key);
    }
  }
  for (const key of offences.keys()) if (!reaching.has(key)) offences.delete(key);
}

// Names one move that gives no check, as China's rules do: a mate threat, a chase, or idle.
import {
  BLACK,
  CHARIOT,
  EMPTY,
  fromOf,
  HORSE,
  KING,
  kingOf,
  NOWHERE,
  RED,
  roleOf,
  toOf,
} from '../../core/board.ts';
import type { MoveKind } from '../../named-move.ts';
import { checkersOf, piecesOf } from '../piece-lists.ts';
import { VALUES } from './threat-board.ts';
import { board, type Gain, ThreatFinder } from './threat-finder.ts';

// How grave a move is. A side's grade is that of its mildest move (articles 25 and 26.9).
export const IDLE = 0;
const LESSER_CHASE = 1;
const JOINT_CHARIOT_CHASE = 2;
/** A mate threat, or one piece's chase of a chariot or of an unprotected piece. */
export const GRAVE_ATTACK = 3;

/** The work that one move may take. */
export const MOVE_NODES = 50_000;

/** A threat, in the squares and moves of the position that was classified. */
export interface FoundThreat {
  square: number;
  line: readonly number[];
  terms?: { unprotected: boolean; joint: boolean };
}

export interface Classified {
  kind: MoveKind;
  grade: number;
  threats: FoundThreat[];
  nodes: number;
}

const NO_THREAT = { kind: 'idle', grade: IDLE, threats: [] } satisfies Partial<Classified>;

/** One move of Red's, and the threats on either side of it. */
interface Change {
  mover: number;
  squares: Uint8Array;
  before: ThreatFinder;
  after: ThreatFinder;
  answersCheck: boolean;
  /** Whether the side has only one piece that can cross the river. */
  hasOneAttacker: boolean;
}

/** A mate whose first move did not mate before (figure 19). */
function newMate({ before, after }: Change): number[] | undefined {
  const old: number[] = [];
  for (;;) {
    const mate = after.mate((move) => !old.includes(move));
    if (!mate || !before.mate((move) => move === mate[0])) return mate;
    old.push(mate[0]);
  }
}

function isNew(gain: Gain, earlier: readonly Gain[], change: Change): boolean {
  const same = earlier.filter(({ victim }) => victim === gain.victim);
  if (same.every(({ amount }) => gain.amount > amount)) return true;
  if (same.every(({ attacker }) => attacker !== gain.attacker)) return true;
  // A piece that escapes an attack renews the threats that it takes part in, and the joint ones.
  const { mover, before, after, answersCheck } = change;
  if (answersCheck || !before.isHanging(mover)) return false;
  return after.uses(gain, mover) || after.isJoint(gain);
}

function newGains(change: Change): Gain[] {
  const { before, after, answersCheck, hasOneAttacker } = change;
  const present = after.gains();
  const earlier = present.length > 0 ? before.gains() : [];
  const created = present.filter((gain) => isNew(gain, earlier, change));
  // A lone attacker that holds off mate may attack advisors and elephants (article 26.2).
  const ofAttackers = created.filter(({ victim }) => roleOf(victim) >= HORSE);
  const mayBeExcused = hasOneAttacker && ofAttackers.length < created.length;
  return mayBeExcused && (answersCheck || before.opponent().mate()) ? ofAttackers : created;
}

function gradeChase(victim: number, unprotected: boolean, joint: boolean): number {
  if (roleOf(victim) === CHARIOT) return joint ? JOINT_CHARIOT_CHASE : GRAVE_ATTACK;
  return unprotected && !joint ? GRAVE_ATTACK : LESSER_CHASE;
}

function classifyChange(change: Change): Omit<Classified, 'nodes'> {
  const { mover, squares, after, answersCheck } = change;
  // A king's move out of check is idle, whatever it threatens (article 26.1).
  if (answersCheck && roleOf(mover) === KING) return NO_THREAT;
  const line = newMate(change);
  if (line) {
    return {
      kind: 'mate-threat',
      grade: GRAVE_ATTACK,
      threats: [{ square: squares[kingOf(BLACK)], line }],
    };
  }
  const chases = newGains(change).map((gain) => {
    const terms = { unprotected: after.isUnprotected(gain), joint: after.isJoint(gain) };
    const grade = gradeChase(gain.victim, terms.unprotected, terms.joint);
    return {
      square: squares[gain.victim],
      line: gain.line,
      terms,
      grade,
      value: VALUES[roleOf(gain.victim)],
    };
  });
  // The most valuable victim decides.
  chases.sort((a, b) => b.value - a.value || b.grade - a.grade);
  return chases.length > 0 ? { kind: 'chase', grade: chases[0].grade, threats: chases } : NO_THREAT;
}

/** Classifies a move of Red's, from the pieces' squares by id. One that takes too long is idle. */
export function classify(start: Uint8Array, move: number): Classified {
  board.nodes = 0;
  board.lastNode = MOVE_NODES;
  board.setUp(start, RED);
  // The threats that a side in check already had are those it would have without the check.
  const checkers = checkersOf(board);
  const mover = board.board[fromOf(move)];
  const squares = start.slice();
  if (board.board[toOf(move)] !== EMPTY) squares[board.board[toOf(move)]] = NOWHERE;
  squares[mover] = toOf(move);
  const found = classifyChange({
    mover,
    squares,
    before: new ThreatFinder(start, RED, checkers),
    after: new ThreatFinder(squares, RED),
    answersCheck: checkers.length > 0,
    hasOneAttacker: piecesOf(board, RED).filter((piece) => roleOf(piece) >= HORSE).length === 1,
  });
  return { ...(board.isSpent ? NO_THREAT : found), nodes: board.nodes };
}

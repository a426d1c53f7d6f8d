import { ChaseFinder } from '../core/chase-finder.ts';
import { moveName } from '../core/iccs.ts';
import { generateMoves, MAX_MOVES } from '../core/movegen.ts';
import { type CapCode, MoveError } from '../errors.ts';
import type { NamedMove } from '../named-move.ts';
import { atPly } from '../occurrences.ts';
import type { Offence, Outcome } from '../outcome.ts';
import { SIDES } from '../pieces.ts';
import {
  type Attack,
  chasesOf,
  checksOf,
  isRenewed,
  nameLastMove,
  replyTo,
} from './asian-names.ts';
import { type JudgedGame, pliesSince, type RuleBook, sideAt } from './rule-book.ts';

/** The cap on chases of one piece, and on checks for each checking piece up to three. */
const CAP = 6;
const LONGEST_RUN = 3 * CAP;
const DRAWING_REPEATS = 4;
const LONGEST_GAME = 400;

const CAPPED: Record<CapCode, string> = {
  'too-many-checks': 'checks',
  'too-many-chases': 'chases of one piece',
  'too-many-attacks': 'checks and chases',
};

/** One move of a run. */
interface Step {
  isCheck: boolean;
  attacks: Attack[];
}

function areChecks(run: readonly Step[]): boolean {
  return run.every(({ isCheck }) => isCheck);
}

function chasesOnePiece(run: readonly Step[]): boolean {
  return run[0].attacks.some(([, victim]) =>
    run.every(({ isCheck, attacks }) => !isCheck && attacks.some((other) => other[1] === victim)),
  );
}

function countAttackers(run: readonly Step[]): number {
  return new Set(run.flatMap(({ attacks }) => attacks.map(([attacker]) => attacker))).size;
}

const generated = new Uint16Array(2 * MAX_MOVES);

/** An imitation of the house rules of 天天象棋, which cap runs of attacks and punish none. */
export class TiantianRules implements RuleBook {
  private readonly game: JudgedGame;
  private readonly finder: ChaseFinder = new ChaseFinder();

  constructor(game: JudgedGame) {
    this.game = game;
    this.finder.pawnsChased = game.rules.pawnsChased;
    this.finder.guardsChase = true;
  }

  nameMoves(first: number): NamedMove[] {
    const { position } = this.game;
    return pliesSince(first, position.ply).map((ply) => {
      const { attacks } = this.stepAt(ply);
      return atPly(position, ply + 1, () => nameLastMove(position, attacks));
    });
  }

  refusal(move: number): MoveError | undefined {
    const { position, occurrences } = this.game;
    if (this.quietPlies() < 2 * CAP) return undefined;
    position.makeMove(move);
    const [code, cap] = this.passedCap() ?? [];
    const isRefused = code && generateMoves(position, generated, MAX_MOVES) > MAX_MOVES;
    position.unmakeMove();
    occurrences.truncate();
    // A move that mates is never refused.
    if (!isRefused) return undefined;
    const reason = `at most ${cap} ${CAPPED[code]} in a row are allowed`;
    return Object.assign(new MoveError(code, moveName(move), reason), { cap });
  }

  ruling(): Outcome | undefined {
    const { position, occurrences } = this.game;
    const end = position.ply;
    const runs = [end - 2, end - 1].map((ply) => this.runTo(ply, CAP));
    if (runs.every((run) => run.length === CAP)) {
      const areMutualChecks = runs.every(areChecks);
      if (areMutualChecks || runs.every(chasesOnePiece)) {
        const offences = [end - 2, end - 1].map((ply) => this.offenceTo(ply));
        return { winner: null, reason: 'repetition', offences };
      }
    }
    const count = runs[0].length < CAP ? 0 : generateMoves(position, generated, 0);
    if (count > 0 && generated.subarray(0, count).every((move) => this.refusal(move))) {
      const offence = this.offenceTo(end - 2);
      const winner = SIDES[position.side ^ 1];
      return { winner, reason: offence.kind, offences: [offence], clause: 'no-permitted-move' };
    }
    const first = occurrences.before(end, DRAWING_REPEATS);
    if (first >= 0 && pliesSince(first, end).every((ply) => this.runTo(ply, 1).length === 0)) {
      return { winner: null, reason: 'repetition' };
    }
    if (end < LONGEST_GAME) return undefined;
    return { winner: null, reason: 'move-limit', clause: 'game-length' };
  }

  /** The cap that the last move passes, if any. */
  private passedCap(): [CapCode, number] | undefined {
    const last = this.game.position.ply - 1;
    const run = this.runTo(last, LONGEST_RUN + 1);
    if (run.length <= CAP) return undefined;
    const firstChase = run.findIndex(({ isCheck }) => !isCheck);
    const checks = firstChase < 0 ? run : run.slice(0, firstChase);
    const checksCap = CAP * Math.min(countAttackers(checks), 3);
    if (checks.length > checksCap) return ['too-many-checks', checksCap];
    // Against a perpetual check it is the checking side that must vary.
    const replies = this.runTo(last - 1, CAP);
    if (firstChase < 0 || (replies.length === CAP && areChecks(replies))) return undefined;
    if (chasesOnePiece(run.slice(0, CAP + 1))) return ['too-many-chases', CAP];
    const mixedCap = countAttackers(run) === 1 ? 2 * CAP : LONGEST_RUN;
    const isMixed = run.some(({ isCheck }) => isCheck);
    return isMixed && run.length > mixedCap ? ['too-many-attacks', mixedCap] : undefined;
  }

  /** How many of the game's last moves captured nothing. A capture restarts every count. */
  private quietPlies(): number {
    const { position } = this.game;
    return Math.min(position.ply, position.quietPlies);
  }

  /** One side's unbroken checks and chases, from the move at ply `last` backwards. */
  private runTo(last: number, longest: number): Step[] {
    const earliest = this.game.position.ply - this.quietPlies();
    const run: Step[] = [];
    for (let ply = last; ply >= earliest && run.length < longest; ply -= 2) {
      const step = this.stepAt(ply);
      if (step.attacks.length === 0) break;
      run.push(step);
    }
    return run;
  }

  private stepAt(ply: number): Step {
    const { finder } = this;
    const { position } = this.game;
    const reply = replyTo(this.game, ply);
    return atPly(position, ply + 1, () => {
      if (position.inCheck()) return { isCheck: true, attacks: checksOf(position) };
      const chases = chasesOf(position, finder, reply);
      return {
        isCheck: false,
        attacks: chases.filter((chase) => !isRenewed(position, finder, chase)),
      };
    });
  }

  private offenceTo(last: number): Offence {
    const { position } = this.game;
    const side = SIDES[sideAt(position, last)];
    const first = position.ply - 2 * CAP;
    const moves = this.nameMoves(first).filter((move) => move.side === side);
    const kind = moves.every((move) => move.kind === 'check')
      ? 'perpetual-check'
      : 'perpetual-chase';
    return { side, kind, firstPly: first + 1, lastPly: position.ply, chases: [], moves };
  }
}

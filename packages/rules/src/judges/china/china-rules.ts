import { BLACK, RED } from '../../core/board.ts';
import { DRAWN } from '../../core/judge.ts';
import type { NamedMove } from '../../named-move.ts';
import type { Clause, Offence, Outcome } from '../../outcome.ts';
import { SIDES } from '../../pieces.ts';
import { type JudgedGame, pliesSince, type RuleBook, sideAt } from '../rule-book.ts';
import { GRAVE_ATTACK, IDLE, MOVE_NODES } from './classify.ts';
import { MoveNamer } from './move-namer.ts';

const PERPETUAL_CHECK = GRAVE_ATTACK + 1;
/** Nine attacks in a row must be varied anyway (article 23.4), so no older move matters. */
const JUDGED_PLIES = 18;
const LAST_OPENING_MOVE = 25;
/** How far back an order to vary still stands. */
const WARNING_PLIES = 120;
/** The work that a ruling's moves may take together. The last one may pass it by `MOVE_NODES`. */
const RULING_NODES = 90_000;

/** Who must vary from the moves between two plies. */
interface Assessment {
  first: number;
  /** A side, or `DRAWN`. */
  offender: number;
  areBothAttacking: boolean;
  clause?: Clause;
}

/** Counts a ruling's work as if no move were remembered, so that memory cannot change a ruling. */
class Budget {
  private readonly counted: Set<string> = new Set();
  private nodes: number = 0;
  /** Whether a move went unnamed. Then only a perpetual check is an offence. */
  isSpent: boolean = false;

  count(key: string, nodes: number): void {
    if (!this.counted.has(key)) this.nodes += nodes;
    this.counted.add(key);
    this.isSpent ||= nodes >= MOVE_NODES || this.nodes > RULING_NODES;
  }
}

/** China's national rules (CXA 2020), as far as they are known without the book. */
export class ChinaRules implements RuleBook {
  private readonly game: JudgedGame;
  private readonly namer: MoveNamer;

  constructor(game: JudgedGame) {
    this.game = game;
    this.namer = new MoveNamer(game.position);
  }

  nameMoves(first: number): NamedMove[] {
    return pliesSince(first, this.game.position.ply).map((ply) => this.namer.name(ply));
  }

  ruling(): Outcome | undefined {
    const { position, occurrences } = this.game;
    const end = position.ply;
    if (occurrences.before(end) < 0) return undefined;
    const isThird = occurrences.before(end, 2) >= 0;
    if (!isThird && Math.min(end, position.quietPlies) < JUDGED_PLIES) return undefined;
    const budget = new Budget();
    const assessment = this.assess(end, budget);
    const { offender, clause } = assessment;
    if (offender === DRAWN) return isThird ? this.outcomeOf(assessment) : undefined;
    if (isThird) {
      if (this.wasTold(offender, budget)) return this.outcomeOf(assessment);
      return budget.isSpent ? { winner: null, reason: 'repetition' } : undefined;
    }
    const first = end - JUDGED_PLIES;
    const hasNineAttacks = !clause && this.grade(offender, first, end, budget) !== IDLE;
    if (!hasNineAttacks || !this.wasTold(offender, budget)) return undefined;
    return this.outcomeOf({ ...assessment, first, clause: 'nine-attacks' });
  }

  warning(): Outcome | undefined {
    const { position, occurrences } = this.game;
    if (occurrences.before(position.ply) < 0) return undefined;
    return this.outcomeOf(this.assess(position.ply, new Budget()));
  }

  /** Grades both sides over the last two loops that end at a ply, or the only one. */
  private assess(end: number, budget: Budget): Assessment {
    const { position, occurrences, rules } = this.game;
    const previous = occurrences.before(end);
    const third = occurrences.before(previous);
    const first = Math.max(third < 0 ? previous : third, end - JUDGED_PLIES);
    const sides = [RED, BLACK];
    const checks = sides.map((side) => this.alwaysChecks(side, first, end));
    const [red, black] = checks.includes(true)
      ? checks.map((always) => (always ? PERPETUAL_CHECK : IDLE))
      : sides.map((side) => this.grade(side, first, end, budget));
    const isClear = checks.includes(true) || !budget.isSpent;
    const areBothAttacking = isClear && red !== IDLE && black !== IDLE;
    if (isClear && red !== black)
      return { first, offender: red > black ? RED : BLACK, areBothAttacking };
    if (rules.openingClause) {
      const pliesPlayed = 2 * (position.toSetup().moveNumber - 1) + position.side;
      const isOpening = pliesPlayed - (position.ply - end) <= 2 * LAST_OPENING_MOVE;
      if (isOpening) return { first, offender: RED, areBothAttacking, clause: 'opening' };
    }
    return { first, offender: DRAWN, areBothAttacking };
  }

  /** Whether the side was told to vary during the last loop or nine moves, and has moved since. */
  private wasTold(side: number, budget: Budget): boolean {
    const { position, occurrences } = this.game;
    const end = position.ply;
    const earliest = Math.max(
      0,
      end - WARNING_PLIES,
      Math.min(occurrences.before(end), end - JUDGED_PLIES),
    );
    const lastTurn = position.side === side ? end - 2 : end - 1;
    for (let ply = lastTurn; ply >= earliest; ply--) {
      if (occurrences.before(ply) >= 0 && this.assess(ply, budget).offender === side) return true;
    }
    return false;
  }

  private turnsOf(side: number, first: number, end: number): number[] {
    return pliesSince(sideAt(this.game.position, first) === side ? first : first + 1, end, 2);
  }

  private alwaysChecks(side: number, first: number, end: number): boolean {
    return this.turnsOf(side, first, end).every((ply) => this.game.position.inCheck(ply + 1));
  }

  /** The grade of a side's mildest move. */
  private grade(side: number, first: number, end: number, budget: Budget): number {
    let grade = PERPETUAL_CHECK;
    for (const ply of this.turnsOf(side, first, end).reverse()) {
      if (this.game.position.inCheck(ply + 1)) continue;
      if (budget.isSpent) return IDLE;
      const view = this.namer.viewAt(ply);
      const move = this.namer.classify(view);
      budget.count(view.key, move.nodes);
      grade = Math.min(grade, move.grade);
      if (grade === IDLE) break;
    }
    return grade;
  }

  private outcomeOf({ first, offender, areBothAttacking, clause }: Assessment): Outcome {
    if (offender === DRAWN) {
      const offences = areBothAttacking && [RED, BLACK].map((side) => this.offenceOf(side, first));
      return { winner: null, reason: 'repetition', ...(offences && { offences }) };
    }
    const offence = this.offenceOf(offender, first, clause);
    const winner = SIDES[offender ^ 1];
    return { winner, reason: offence.kind, offences: [offence], ...(clause && { clause }) };
  }

  private offenceOf(side: number, first: number, clause?: Clause): Offence {
    const lastPly = this.game.position.ply;
    const turns = clause === 'opening' ? [] : this.turnsOf(side, first, lastPly);
    const moves = turns.map((ply) => this.namer.name(ply));
    const kinds = new Set(moves.map(({ kind }) => kind));
    let kind: Offence['kind'] = kinds.has('chase') ? 'perpetual-chase' : 'perpetual-check';
    if (clause === 'opening' || kinds.has('mate-threat')) kind = 'repetition';
    return { side: SIDES[side], kind, firstPly: first + 1, lastPly, chases: [], moves };
  }
}

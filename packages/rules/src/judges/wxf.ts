import { BLACK, RED } from '../core/board.ts';
import { ChaseFinder } from '../core/chase-finder.ts';
import { ALLOWED, DRAWN, PERPETUAL_CHECK } from '../core/judge.ts';
import type { NamedMove } from '../named-move.ts';
import { atPly } from '../occurrences.ts';
import type { Offence, Outcome } from '../outcome.ts';
import { SIDES } from '../pieces.ts';
import { chasesOf, checksOf, isRenewed, nameLastMove, replyTo } from './asian-names.ts';
import { piecesOf, placedPiece } from './piece-lists.ts';
import { type JudgedGame, pliesSince, type RuleBook } from './rule-book.ts';

/** The World Xiangqi Rules. The grading is the core's `Judge`, which the engine's search shares. */
export class WorldRules implements RuleBook {
  private readonly game: JudgedGame;

  constructor(game: JudgedGame) {
    this.game = game;
  }

  nameMoves(first: number): NamedMove[] {
    const { position, rules } = this.game;
    const end = position.ply;
    const finder = new ChaseFinder();
    finder.pawnsChased = rules.pawnsChased;
    return pliesSince(first, end).map((ply) => {
      const reply = replyTo(this.game, ply);
      const turns = pliesSince(first + ((ply - first) & 1), end, 2);
      const isAlwaysInCheck = turns.every((turn) => position.inCheck(turn));
      return atPly(position, ply + 1, () => {
        if (position.inCheck()) return nameLastMove(position, checksOf(position));
        const chases = chasesOf(position, finder, reply).filter(
          (chase) => !isAlwaysInCheck || !isRenewed(position, finder, chase),
        );
        return nameLastMove(position, chases);
      });
    });
  }

  ruling(): Outcome | undefined {
    return this.judgeLoops(2);
  }

  warning(): Outcome | undefined {
    return this.judgeLoops(1);
  }

  private judgeLoops(loops: number): Outcome | undefined {
    const { position, occurrences, arbiter } = this.game;
    const first = occurrences.before(position.ply, loops);
    if (first < 0) return undefined;
    const loser = arbiter.judge(position, first);
    // The winner's grade is left out. Under perpetual check, any attack that it has looks like a
    // chase, because each check suspends the attack and each escape renews it.
    const offences = (loser === DRAWN ? [RED, BLACK] : [loser])
      .filter((side) => arbiter.grades[side] !== ALLOWED)
      .map(
        (side): Offence => ({
          side: SIDES[side],
          kind: arbiter.grades[side] === PERPETUAL_CHECK ? 'perpetual-check' : 'perpetual-chase',
          firstPly: first + 1,
          lastPly: position.ply,
          chases: piecesOf(position, side ^ 1, arbiter.victims[side]).map((victim) => ({
            victim: placedPiece(position, victim),
            by: piecesOf(position, side, arbiter.chasers[victim]).map((id) =>
              placedPiece(position, id),
            ),
          })),
        }),
      );
    if (loser !== DRAWN) return { winner: SIDES[loser ^ 1], reason: offences[0].kind, offences };
    return { winner: null, reason: 'repetition', ...(offences.length > 0 && { offences }) };
  }
}

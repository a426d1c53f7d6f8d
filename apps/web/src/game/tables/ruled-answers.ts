// A table knows nothing of the game so far, so the game's own rules correct it.
import type { Game, Outcome, Side } from '@xq/rules';
import type { MoveAnswer } from '@xq/tablebase';

export interface ExactMove extends MoveAnswer {
  /** It completes a repetition, or lets the reply do so, and the ruling gives this result. */
  isRuled?: true;
}

const MERIT = { loss: 0, draw: 1, win: 2 };

function ruled(move: string, mover: Side, { winner }: Outcome): ExactMove {
  const result = winner === null ? 'draw' : winner === mover ? 'win' : 'loss';
  return { move, result, isRuled: true };
}

function correct(game: Game, answer: MoveAnswer): ExactMove {
  const { move } = answer;
  const mover = game.turn();
  const atOnce = game.repetitionAfter(move);
  if (atOnce) return ruled(move, mover, atOnce);
  game.play(move);
  const claims = game.legalMoves().flatMap((reply) => game.repetitionAfter(reply) ?? []);
  game.undo();
  return claims
    .map((outcome) => ruled(move, mover, outcome))
    .reduce((worst, claim) => (MERIT[claim.result] < MERIT[worst.result] ? claim : worst), answer);
}

/** Leaves out refused moves, and follows any ruling that falls within two plies. Best first. */
export function withRulings(game: Game, answers: readonly MoveAnswer[]): ExactMove[] {
  const rank = ({ result, isRuled }: ExactMove): number =>
    2 * MERIT[result] - Number(isRuled === true && result === 'loss');
  return answers
    .filter(({ move }) => game.isLegal(move))
    .map((answer) => correct(game, answer))
    .sort((a, b) => rank(b) - rank(a));
}

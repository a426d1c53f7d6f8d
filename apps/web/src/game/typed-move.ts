import { NotationError, parseMove } from '@xq/notation/moves';
import type { Game } from '@xq/rules';
import { notation } from './look.ts';
import { t } from './messages.ts';
import { refusalText } from './wording.ts';

/** The legal move that a person typed, or what is wrong with it in their language. */
export function readTypedMove(game: Game, typed: string): { move: string } | { problem: string } {
  const text = typed.trim();
  try {
    const move = parseMove(game.fen(), text, { notation: notation.peek() });
    // The position alone does not show a cap on checks or chases.
    const problem = refusalText(game, move);
    return problem ? { problem } : { move };
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    if (error.code === 'ambiguous-move') return { problem: t('ambiguousMove', { text }) };
    if (error.code !== 'illegal-move') return { problem: t('unreadableMove', { text }) };
    const coordinates = text.toLowerCase().replace('-', '');
    const reason = /^([a-i]\d){2}$/.test(coordinates) && refusalText(game, coordinates);
    return { problem: reason || t('illegalMove', { text }) };
  }
}

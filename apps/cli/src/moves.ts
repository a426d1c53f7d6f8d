import { parseMove } from '@xq/notation/moves';
import { Game, type GameOptions } from '@xq/rules';
import '@xq/rules/china';
import { messageOf } from './report.ts';

/** Plays moves in any notation, given as arguments that may each hold several. */
export function playMoves(
  fen: string,
  words: readonly string[],
  rules?: GameOptions['rules'],
  ignoreCaps?: boolean,
): Game {
  const game = new Game(fen, { rules });
  for (const text of words.flatMap((word) => word.split(/[\s,]+/))) {
    if (/^(moves|\d+\.+|)$/.test(text)) continue;
    try {
      game.play(parseMove(game.fen(), text, { firstRank: 0 }), { ignoreCaps });
    } catch (error) {
      throw new Error(`ply ${game.ply() + 1}: ${messageOf(error)}`);
    }
  }
  return game;
}

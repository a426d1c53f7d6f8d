import { Game } from '@xq/rules';
import { seededRandom } from '../dist/index.js';

/** Random games of up to 120 plies. */
export function randomGames(count: number): Game[] {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => {
    const game = new Game();
    for (let left = random() * 120; left > 0 && !game.isGameOver(); left--) {
      const moves = game.legalMoves();
      game.play(moves[Math.floor(random() * moves.length)]);
    }
    return game;
  });
}

import { Game } from '@xq/rules';
import { Engine, seededRandom } from '../dist/index.js';

export const MIDDLEGAME = 'r3kab2/4a4/2n1b2rc/pcp1pR2p/6pn1/1CP6/P3P1P1P/2N1C1N2/3R5/2BAKAB2 w';

/** An engine whose clock stands still, and whose choices repeat. */
export function newEngine(options = {}) {
  return new Engine({ hashMb: 2, random: seededRandom(1), now: () => 0, ...options });
}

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

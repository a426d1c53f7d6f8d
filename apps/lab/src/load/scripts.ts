import { seededRandom } from '@xq/engine';
import { Game } from '@xq/rules';
import { shuffle } from '../random.ts';

const CAPTURE_AFTER_PLIES = 80;

/** A long random game that does not end: it captures only as the move limit requires. */
export function endlessGame(seed: number, plies: number): string[] {
  const random = seededRandom(seed);
  const game = new Game();
  let quietPlies = 0;
  while (game.ply() < plies) {
    const wantsCapture = quietPlies > CAPTURE_AFTER_PLIES;
    const rank = (move: string): number =>
      Number((game.pieceAt(move.slice(2)) !== undefined) !== wantsCapture);
    const move = shuffle(game.legalMoves(), random)
      .sort((a, b) => rank(a) - rank(b))
      .find((candidate) => {
        game.play(candidate);
        const goesOn = !game.isGameOver();
        game.undo();
        return goesOn;
      });
    if (!move) return endlessGame(seed + 1000, plies);
    quietPlies = game.play(move).captured ? 0 : quietPlies + 1;
  }
  return game.history();
}

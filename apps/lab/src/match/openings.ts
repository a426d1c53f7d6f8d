import { mastersBook } from '@xq/book/masters';
import { Engine, seededRandom } from '@xq/engine';
import { packCanonical, packedToText } from '@xq/notation';
import { Game } from '@xq/rules';
import { pick } from '../random.ts';

const PLIES = 8;
const BALANCED = 90;
const JUDGING_NODES = 8000;
const MOST_TRIES = 2000;

/** Different openings without end, the same ones for a seed: book moves, to a position that is level. */
export function* balancedOpenings(seed: number): Generator<string[], never> {
  const random = seededRandom(seed);
  const judge = new Engine({ hashMb: 1, network: false });
  const seen = new Set<string>();
  for (let tries = 0; ; tries++) {
    if (tries > MOST_TRIES) seen.clear();
    const game = new Game();
    while (game.ply() < PLIES) {
      // Going by weight alone would bring the same few lines again and again.
      const moves = mastersBook().moves(game.fen());
      const move = random() < 0.6 ? mastersBook().choose(game, random) : pick(moves, random)?.move;
      if (!move) break;
      game.play(move);
    }
    const key = packedToText(packCanonical(game.fen()).bytes);
    if (game.ply() < PLIES || seen.has(key)) continue;
    seen.add(key);
    const [{ score }] = judge.search({ fen: game.fen(), nodes: JUDGING_NODES }).lines;
    if (Math.abs(score.cp ?? Infinity) > BALANCED) continue;
    tries = 0;
    yield game.history();
  }
}

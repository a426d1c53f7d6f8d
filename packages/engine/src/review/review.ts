import { Game, type Side } from '@xq/rules';
import '@xq/rules/china';
import type { SearchLine, SearchRequest, SearchResult } from '../request.ts';
import { chancesOf, type Verdict, verdictOf } from './verdict.ts';

/** An `Engine` or an `EngineClient`. */
export interface Thinker {
  think(request: SearchRequest, options: { signal?: AbortSignal }): Promise<SearchResult>;
}

/** What the engine makes of one position. */
export interface Assessment {
  /** Red's expected share of the point, from 0 to 1. */
  redChances: number;
  /** Absent where the game is over. */
  best?: SearchLine;
}

/** A move with what it cost. */
export interface ReviewedMove {
  move: string;
  side: Side;
  /** The share of the point that it threw away. */
  loss: number;
  verdict?: Verdict;
}

/** A review, as far as it has got. Move `n` leads from position `n` to position `n + 1`. */
export interface Review {
  positions: Assessment[];
  moves: ReviewedMove[];
  /** From 0 to 100; absent for a side that has not moved. */
  accuracy: Partial<Record<Side, number>>;
}

/** Settings of `reviewGame`. */
export interface ReviewOptions {
  /** For each position; 240 ms by default. */
  limits?: Pick<SearchRequest, 'timeMs' | 'depth' | 'nodes'>;
  /** Aborting ends the review, which then gives the part that is done. */
  signal?: AbortSignal;
  onProgress?: (review: Review) => void;
}

/** A move that loses a sixth of the point is about half accurate. */
const ACCURACY_DECAY = 4.5;

function accuracyOf(moves: readonly ReviewedMove[], side: Side): number | undefined {
  const own = moves.filter((move) => move.side === side);
  const sum = own.reduce((total, { loss }) => total + Math.exp(-ACCURACY_DECAY * loss), 0);
  return own.length === 0 ? undefined : (100 * sum) / own.length;
}

function judge(move: string, side: Side, before: Assessment, after: Assessment): ReviewedMove {
  const drop = (before.redChances - after.redChances) * (side === 'red' ? 1 : -1);
  // If the engine would have played it too, a drop only shows that it now sees further.
  const loss = before.best?.pv[0] === move ? 0 : Math.max(0, drop);
  return { move, side, loss, verdict: verdictOf(loss) };
}

async function assess(
  game: Game,
  isLast: boolean,
  engine: Thinker,
  options: ReviewOptions,
): Promise<Assessment> {
  const outcome = game.outcome();
  if (outcome && isLast)
    return { redChances: outcome.winner === null ? 0.5 : Number(outcome.winner === 'red') };
  // Where the players went on past a repetition or the limit, the engine must not hold them to it.
  const afresh = game.fen().replace(/\d+ \d+$/, '0 1');
  const position = outcome ? { fen: afresh } : { fen: game.startFen, moves: game.history() };
  const { limits = { timeMs: 240 }, signal } = options;
  const [best] = (await engine.think({ ...position, rules: game.rules, ...limits }, { signal }))
    .lines;
  const chances = chancesOf(best.score);
  return { redChances: game.turn() === 'red' ? chances : 1 - chances, best };
}

/** Reviews a game's moves in order. Throws, before any search, on a bad FEN or move. */
export async function reviewGame(
  { fen, moves = [], rules }: Pick<SearchRequest, 'fen' | 'moves' | 'rules'>,
  engine: Thinker,
  options: ReviewOptions = {},
): Promise<Review> {
  const game = new Game(fen, { rules });
  const played = moves.map((move) => game.play(move, { ignoreCaps: true }));
  while (game.ply() > 0) game.undo();
  let review: Review = { positions: [], moves: [], accuracy: {} };
  for (let ply = 0; ply <= played.length; ply++) {
    const last = played[ply - 1];
    if (last) game.play(last.move, { ignoreCaps: true });
    const assessment = await assess(game, ply === played.length, engine, options);
    if (options.signal?.aborted) break;
    const judged = last
      ? [...review.moves, judge(last.move, last.piece.side, review.positions[ply - 1], assessment)]
      : [];
    review = {
      positions: [...review.positions, assessment],
      moves: judged,
      accuracy: { red: accuracyOf(judged, 'red'), black: accuracyOf(judged, 'black') },
    };
    options.onProgress?.(review);
  }
  return review;
}

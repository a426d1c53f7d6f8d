// A game between engines in this process, for self-play and for tests of the search.
import type { Score, SearchLine } from '@xq/engine';
import type { LabEngine, LabLimits } from '@xq/engine/internal';
import { Game } from '@xq/rules';
import { BLACK, Position, parseMove } from '@xq/rules/core';
import { type SelfPlayGame, WON_SCORE } from './train/game-file.ts';

export interface PlayedGame extends Pick<SelfPlayGame, 'moves' | 'scores' | 'result'> {
  redScores: number[];
}

/** Says whether a game is left unfinished here, given each ply's score for Red so far. */
export type StopRule = (redScores: readonly number[], position: Position) => boolean;

/** Beyond this, a score is a win by the opponent's forbidden repetition. */
const RULED_SCORE = 10_000;
const MOST_NODES_FACTOR = 5;

/** The depth under way is finished, unless it takes several times as many nodes. */
export function softLimits(nodes: number): LabLimits {
  return { softNodes: nodes, nodes: MOST_NODES_FACTOR * nodes };
}

/** A score as a file of games holds it. */
export function storedScore(score: Score): number {
  const points = score.cp ?? score.mate * Infinity;
  return Math.abs(points) < RULED_SCORE ? points : Math.sign(points) * WON_SCORE;
}

/** Whether one side has led by at least `lead` for the last so many plies. */
export function hasLed(redScores: readonly number[], lead: number, plies: number): boolean {
  const latest = redScores.slice(-plies);
  return latest.length === plies && (Math.min(...latest) >= lead || Math.max(...latest) <= -lead);
}

/** A game, with the score that each move was played with. A proved mate ends it. */
export class ScoredGame {
  readonly position: Position;
  readonly moves: number[] = [];
  readonly scores: number[] = [];
  readonly redScores: number[] = [];
  private readonly game: Game;
  private isMateProved: boolean = false;

  constructor(fen: string) {
    this.game = new Game(fen);
    this.position = Position.fromFen(fen);
  }

  /** Red's share of the point, once the game is over. */
  get result(): number | undefined {
    if (this.isMateProved) return Number(this.redScores[this.redScores.length - 1] > 0);
    const winner = this.game.outcome()?.winner;
    if (winner === undefined) return undefined;
    return winner ? Number(winner === 'red') : 0.5;
  }

  search(engine: LabEngine, limits: LabLimits): SearchLine {
    return engine.search(this.position, this.game.rules, limits).lines[0];
  }

  play({ pv: [move], score }: SearchLine): void {
    const stored = storedScore(score);
    this.moves.push(parseMove(move));
    this.scores.push(stored);
    this.redScores.push(this.position.side === BLACK ? -stored : stored);
    this.isMateProved = score.mate !== undefined;
    this.game.play(move);
    this.position.makeMove(parseMove(move));
  }

  takeBackTo(plies: number): void {
    for (let left = this.moves.length - plies; left > 0; left--) {
      this.game.undo();
      this.position.unmakeMove();
    }
    this.moves.length = this.scores.length = this.redScores.length = plies;
  }

  ended(result: number | undefined): PlayedGame {
    return { moves: this.moves, scores: this.scores, redScores: this.redScores, result };
  }
}

/** `engines` are Red's and Black's, and may be the same one. */
export function playEngineGame(
  fen: string,
  engines: readonly LabEngine[],
  limits: LabLimits,
  shouldStop?: StopRule,
): PlayedGame {
  const game = new ScoredGame(fen);
  for (const engine of new Set(engines)) engine.clear();
  while (game.result === undefined && !shouldStop?.(game.redScores, game.position)) {
    game.play(game.search(engines[game.position.side], limits));
  }
  return game.ended(game.result);
}

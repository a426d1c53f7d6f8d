import { computed, type ReadonlySignal, signal } from '@preact/signals';
import {
  annotate,
  chancesOf,
  type Review,
  reviewGame,
  type Thinker,
  verdictOf,
} from '@xq/engine/review';
import type { Study } from './study.ts';

const JUDGING_MS = 600;

/** An attempt at a better move than the one played at a ply. */
export interface Retry {
  ply: number;
  tried?: string;
  isRight?: boolean;
}

/** A study's review: running it, and letting the player try each mistake again. */
export class Reviewer {
  readonly isRunning = signal(false);
  readonly retry = signal<Retry>();
  /** The review, unless the main line has been changed under it. */
  readonly review: ReadonlySignal<Review | undefined>;
  private readonly latest = signal<Review>();
  private work = new AbortController();

  constructor(
    private readonly study: Study,
    private readonly engine: Thinker,
  ) {
    this.review = computed(() => {
      const { moves } = study.record.value;
      const review = this.latest.value;
      return review?.moves.every(({ move }, ply) => move === moves[ply]?.move) ? review : undefined;
    });
  }

  async run(): Promise<void> {
    const { study } = this;
    const { fen, moves } = study.record.peek();
    const signal = this.restart();
    const onProgress = (review: Review): void => {
      this.latest.value = review;
    };
    this.isRunning.value = true;
    try {
      const game = { fen, moves: moves.map(({ move }) => move), rules: study.rules };
      await reviewGame(game, this.engine, { signal, onProgress });
    } finally {
      if (!signal.aborted) this.isRunning.value = false;
    }
    const review = this.review.peek();
    if (signal.aborted || !review?.moves.some(({ verdict }) => verdict)) return;
    study.edit((record, path) => {
      record.moves = annotate(record.moves, review);
      return path;
    });
  }

  /** Ends the review or the retry. What is done so far stays. */
  stop(): void {
    this.restart();
  }

  startRetry(ply: number): void {
    this.restart();
    this.study.goToPly(ply);
    this.retry.value = { ply };
  }

  /** Any move that keeps about as much as the best one is right. */
  async attempt(move: string): Promise<void> {
    const ply = this.retry.peek()?.ply;
    const review = this.review.peek();
    const best = ply === undefined ? undefined : review?.positions[ply].best;
    if (ply === undefined || !best) return;
    const { signal } = this.work;
    const game = this.study.game.peek();
    let isRight = move === best.pv[0];
    if (!isRight && move !== review?.moves[ply].move) {
      // The two are searched together, so that neither is looked at more deeply than the other.
      const position = { fen: game.startFen, moves: game.history(), rules: game.rules };
      const request = {
        ...position,
        searchMoves: [move, best.pv[0]],
        multiPv: 2,
        timeMs: JUDGING_MS,
      };
      const { lines } = await this.engine.think(request, { signal });
      const own = lines.find(({ pv }) => pv[0] === move);
      isRight = own !== undefined && !verdictOf(chancesOf(lines[0].score) - chancesOf(own.score));
    }
    if (signal.aborted) return;
    this.retry.value = { ply, tried: move, isRight };
    if (isRight) this.study.play(move);
  }

  private restart(): AbortSignal {
    this.work.abort();
    this.work = new AbortController();
    this.isRunning.value = false;
    this.retry.value = undefined;
    return this.work.signal;
  }
}

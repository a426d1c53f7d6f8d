import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { SearchLine } from '@xq/engine/client';
import {
  annotate,
  chancesOf,
  type Review,
  type ReviewOptions,
  reviewGame,
  type Thinker,
  verdictOf,
} from '@xq/engine/review';
import { mainLine } from '@xq/notation/tree';
import { Game } from '@xq/rules';
import { isSame } from '../../base/storage/format.ts';
import { idOf } from '../../base/storage/ids.ts';
import { exactLine } from '../../game/tables/exact-line.ts';
import type { ExactAnswers } from '../../game/tables/table-service.ts';
import type { Study } from './study.ts';

const SAVED_PLIES = 12;
const JUDGING_MS = 600;
/** A review generates endgame tables of up to so many positions, which takes some seconds. */
const TABLE_POSITIONS = 5_000_000;

export interface Tables {
  answer(game: Game, mostUnasked: number): Promise<ExactAnswers | undefined>;
}

/** An attempt at a better move than the one played at a ply. */
export interface Retry {
  ply: number;
  tried?: string;
  isRight?: boolean;
}

/** The best line of each position that has been searched, by a key for the moves that lead to it. */
export interface ReviewedLines {
  lines: ReadonlySignal<Record<string, SearchLine>>;
  add(key: string, line: SearchLine): void;
}

/**
 * A study's review: running it, and letting the player try each mistake again. A position is
 * searched only once, so a review goes on where it stopped, and only an endgame table overrules it.
 */
export class Reviewer {
  readonly isRunning = signal(false);
  readonly retry = signal<Retry>();
  /** The review, unless the main line has been changed under it. */
  readonly review: ReadonlySignal<Review | undefined>;
  private readonly latest = signal<Review>();
  private work = new AbortController();
  private restores = 0;

  constructor(
    private readonly study: Study,
    private readonly engine: Thinker,
    private readonly tables: Tables,
    private readonly saved: ReviewedLines,
  ) {
    this.review = computed(() => {
      const { moves } = study.record.value;
      const review = this.latest.value;
      return review?.moves.every(({ move }, ply) => move === moves[ply]?.move) ? review : undefined;
    });
  }

  /** Shows as much of the review as has been saved, without searching. */
  async restore(): Promise<void> {
    if (this.isRunning.peek()) return;
    let restored: Review | undefined;
    const onProgress = (review: Review): void => {
      restored = review;
    };
    const turn = ++this.restores;
    // It ends at the first position that has not been saved.
    await this.reviewWith(undefined, { onProgress }).catch(() => {});
    if (!this.isRunning.peek() && turn === this.restores) this.latest.value = restored;
  }

  async run(): Promise<void> {
    const signal = this.restart();
    const onProgress = (review: Review): void => {
      this.latest.value = review;
    };
    this.isRunning.value = true;
    try {
      await this.reviewWith(this.engine, { signal, onProgress });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.isRunning.value = false;
    }
    const review = this.review.peek();
    if (signal.aborted || !review) return;
    const { moves } = this.study.record.peek();
    const marked = annotate(moves, review);
    if (!isSame(marked, moves)) this.study.changeRecord({ moves: marked });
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
    const exact = await this.answersFor(game, 0);
    if (exact && exactLine(exact)) {
      const own = exact.moves.find((answer) => answer.move === move);
      isRight = own?.result === exact.moves[0].result && !own.tooLong;
    } else if (!isRight && move !== review?.moves[ply].move) {
      // The two are searched together, so that neither is looked at more deeply than the other.
      const position = { fen: game.startFen, moves: game.history(), rules: game.rules };
      const request = {
        ...position,
        searchMoves: [move, best.pv[0]],
        multiPv: 2,
        timeMs: JUDGING_MS,
      };
      const result = await this.engine.think(request, { signal }).catch((error) => {
        if (!signal.aborted) throw error;
      });
      const lines = result?.lines ?? [];
      const own = lines.find(({ pv }) => pv[0] === move);
      isRight = own !== undefined && !verdictOf(chancesOf(lines[0].score) - chancesOf(own.score));
    }
    if (signal.aborted) return;
    this.retry.value = { ply, tried: move, isRight };
    if (isRight) this.study.play(move);
  }

  /** Where the tables fail, the engine's opinion will do. */
  private answersFor(game: Game, mostUnasked: number): Promise<ExactAnswers | undefined> {
    return this.tables.answer(game, mostUnasked).catch(() => undefined);
  }

  private reviewWith(engine: Thinker | undefined, options: ReviewOptions): Promise<Review> {
    const record = this.study.record.peek();
    const rules = this.study.rules.peek();
    const keyEnd = rules === 'standard' ? '' : ` ${rules}`;
    const think: Thinker['think'] = async (request, thinkOptions) => {
      const key = idOf(`${request.fen} ${request.moves?.join('') ?? ''}${keyEnd}`);
      const saved = this.saved.lines.peek()[key];
      if (!saved && !engine) throw new Error('The position has not been reviewed');
      const game = new Game(request.fen, { rules: request.rules });
      for (const move of request.moves ?? []) game.play(move, { ignoreCaps: true });
      const answers = await this.answersFor(game, engine ? TABLE_POSITIONS : 0);
      let line = (answers && exactLine(answers)) ?? saved;
      if (!line && engine) {
        const [{ pv, score }] = (await engine.think(request, thinkOptions)).lines;
        line = { pv: pv.slice(0, SAVED_PLIES), score };
      }
      if (!saved) this.saved.add(key, line);
      return { move: line.pv[0], lines: [line], depth: 0, nodes: 0, timeMs: 0 };
    };
    return reviewGame({ fen: record.fen, moves: mainLine(record), rules }, { think }, options);
  }

  private restart(): AbortSignal {
    this.work.abort();
    this.work = new AbortController();
    this.isRunning.value = false;
    this.retry.value = undefined;
    return this.work.signal;
  }
}

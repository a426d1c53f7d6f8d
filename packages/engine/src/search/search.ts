// Scores are negated as `0 - score`, since `-score` can be -0, which is no integer to the compiler.
import { EMPTY, MAX_MOVES, NO_MOVE, toOf } from '@xq/rules/core';
import { armyOf, forceOf } from '../eval/material.ts';
import { DECISIVE, DRAW, INFINITE, MATE, MAX_HEIGHT, NO_EVALUATION } from '../score.ts';
import { checksDirectly, exchangeReaches } from './exchange.ts';
import { NO_CONTEXT } from './history.ts';
import { Line, UNDECIDED } from './line.ts';
import {
  DOUBLE_EXTENSION_MARGIN,
  exchangeMargin,
  FUTILITY_DEPTH,
  futilityMargin,
  HISTORY_PER_PLY,
  HISTORY_PRUNING_DEPTH,
  historyBonus,
  lateMoveCount,
  lateMoveReduction,
  leastRecord,
  NULL_MOVE_DEPTH,
  nullMoveReduction,
  REVERSE_FUTILITY_DEPTH,
  reverseFutilityMargin,
  SINGULAR_DEPTH,
  UNGUIDED_REDUCTION_DEPTH,
} from './margins.ts';
import { MovePicker } from './move-picker.ts';
import { Quiescence } from './quiescence.ts';
import { EXACT, LOWER_BOUND, NO_BOUND, settles, type Table, UPPER_BOUND } from './table.ts';

/** This near the move limit, scores from other paths can no longer be trusted. */
const TRUSTED_QUIET_PLIES = 90;

/** What the search knows about the node at one height. They are made once and reused. */
class Frame {
  /** Adjusted, or `NO_EVALUATION` in check. */
  evaluation: number = NO_EVALUATION;
  /** Whether the side to move stands better than it did a move ago. */
  improving: boolean = false;
  killer: number = NO_MOVE;
  /** The move left out while the search asks whether any other is nearly as good. */
  excluded: number = NO_MOVE;
  tableMove: number = NO_MOVE;
  /** The table's score, if it is a lower bound deep enough to test its move for singularity. */
  singularScore: number = UNDECIDED;
  bestMove: number = NO_MOVE;
  readonly tried: Uint16Array = new Uint16Array(MAX_MOVES);
  readonly pv: Uint16Array = new Uint16Array(MAX_HEIGHT + 1);
  pvLength: number = 0;
  readonly picker: MovePicker;

  constructor(line: Line) {
    this.picker = new MovePicker(line.history);
  }
}

/** Whether a quiet move has too poor a record, or too much ground to make up. */
function isHopeless(
  { evaluation }: Frame,
  record: number,
  depth: number,
  reduction: number,
  alpha: number,
): boolean {
  if (depth <= HISTORY_PRUNING_DEPTH && record < leastRecord(depth)) return true;
  const left = Math.max(0, depth - 1 - reduction);
  if (left > FUTILITY_DEPTH || evaluation === NO_EVALUATION) return false;
  return evaluation + futilityMargin(left) <= alpha;
}

/** Negamax alpha-beta with principal-variation search, below the root. It allocates nothing. */
export class Search {
  readonly line: Line = new Line();
  readonly table: Table;
  /** The depth of the current iteration, which bounds the extensions. */
  rootDepth: number = 0;
  private readonly quiescence: Quiescence;
  private readonly frames: Frame[];

  constructor(table: Table) {
    this.table = table;
    this.quiescence = new Quiescence(this.line, table);
    this.frames = Array.from({ length: MAX_HEIGHT + 2 }, () => new Frame(this.line));
  }

  clear(): void {
    this.table.clear();
    this.line.history.clear();
    for (const frame of this.frames) frame.killer = NO_MOVE;
  }

  /** The best line from the latest node at a height that was searched with an open window. */
  pvAt(height: number): number[] {
    const { pv, pvLength } = this.frames[height];
    return Array.from(pv.subarray(0, pvLength));
  }

  /** `expectCut` says that this null-window node will probably fail high. */
  node(lowest: number, highest: number, plies: number, height: number, expectCut: boolean): number {
    const { line, table } = this;
    const { position } = line;
    const frame = this.frames[height];
    frame.pvLength = 0;
    if (plies <= 0 || height >= MAX_HEIGHT) return this.quiescence.search(lowest, highest, height);

    // 1. The rules may have ended the game, or a shorter mate may be known already.
    const ruling = line.ruling(height);
    if (ruling !== UNDECIDED) return ruling;
    const isPv = highest - lowest > 1;
    const alpha = Math.max(lowest, height - MATE);
    const beta = Math.min(highest, MATE - height - 1);
    if (alpha >= beta) return alpha;

    // 2. The table may know the answer, or at least a good move.
    const { keyLow, keyHigh } = position;
    const hit = table.probe(keyLow, keyHigh, height);
    const { score: tableScore, depth: tableDepth } = table;
    const bound = hit ? table.bound : NO_BOUND;
    if (!isPv && tableDepth >= plies && settles(bound, tableScore, beta)) {
      if (position.quietPlies < TRUSTED_QUIET_PLIES) return tableScore;
    }
    frame.tableMove = hit ? table.move : NO_MOVE;
    const testable = (bound & LOWER_BOUND) !== 0 && tableDepth >= plies - 3;
    frame.singularScore = testable && plies >= SINGULAR_DEPTH ? tableScore : UNDECIDED;

    // 3. Evaluate. Far from the window, that alone may settle a node off the main line.
    let raw = NO_EVALUATION;
    if (!position.inCheck())
      raw = hit ? table.evaluation : line.evaluator.evaluate(position, height);
    this.noteEvaluation(raw, height);
    if (!isPv && raw !== NO_EVALUATION && Math.abs(beta) < DECISIVE) {
      const refined =
        Math.abs(tableScore) < DECISIVE && settles(bound, tableScore, frame.evaluation);
      const score = this.prune(refined ? tableScore : frame.evaluation, beta, plies, height);
      if (score !== UNDECIDED) return score;
    }

    // 4. Search the moves: less deeply where the table had none to suggest.
    const unguided = frame.tableMove === NO_MOVE && plies >= UNGUIDED_REDUCTION_DEPTH;
    const depth = unguided && (isPv || expectCut) ? plies - 1 : plies;
    const best = this.searchMoves(alpha, beta, depth, height, expectCut);
    if (line.stopped) return DRAW;

    // 5. Remember the result, and how far the evaluation was off.
    const { bestMove, evaluation } = frame;
    const proved = best >= beta ? LOWER_BOUND : best > alpha ? EXACT : UPPER_BOUND;
    table.store(keyLow, keyHigh, height, depth, proved, best, bestMove, raw);
    const isQuiet = bestMove === NO_MOVE || position.board[toOf(bestMove)] === EMPTY;
    if (raw !== NO_EVALUATION && isQuiet && settles(proved, best, evaluation)) {
      line.history.correct(
        line.evaluator.material[height],
        position.side,
        best - evaluation,
        depth,
      );
    }
    return best;
  }

  private noteEvaluation(raw: number, height: number): void {
    const { frames } = this;
    const frame = frames[height];
    frame.evaluation = raw === NO_EVALUATION ? raw : this.line.adjust(raw, height);
    frame.improving =
      frame.evaluation > (height > 2 ? frames[height - 2].evaluation : NO_EVALUATION);
    frames[height + 1].killer = NO_MOVE;
  }

  /** Reverse futility and the null move: a score without trying moves, or `UNDECIDED`. */
  private prune(estimate: number, beta: number, depth: number, height: number): number {
    const { line } = this;
    const margin = reverseFutilityMargin(depth, this.frames[height].improving);
    if (depth <= REVERSE_FUTILITY_DEPTH && estimate - margin >= beta) return (estimate + beta) >> 1;
    if (depth < NULL_MOVE_DEPTH || estimate < beta) return UNDECIDED;
    if (line.lastMove(height) === NO_CONTEXT) return UNDECIDED;
    // A side with only guards and pawns often loses by having to move.
    if (forceOf(armyOf(line.evaluator.material[height], line.position.side)) === 0)
      return UNDECIDED;
    line.makeNull(height);
    const left = depth - nullMoveReduction(depth, estimate - beta);
    const score = 0 - this.node(0 - beta, 1 - beta, left, height + 1, false);
    line.position.unmakeNullMove();
    if (score < beta) return UNDECIDED;
    return score >= DECISIVE ? beta : score;
  }

  private searchMoves(
    lowest: number,
    beta: number,
    depth: number,
    height: number,
    expectCut: boolean,
  ): number {
    const { line } = this;
    const { position, history } = line;
    const { board } = position;
    const frame = this.frames[height];
    const { picker, tableMove, excluded, improving } = frame;
    const isPv = beta - lowest > 1;

    let tableExtension = 0;
    if (excluded === NO_MOVE && this.mayBeSingular(frame, height)) {
      const bar = frame.singularScore - 2 * depth;
      const others = this.searchWithout(tableMove, bar, (depth - 1) >> 1, height, expectCut);
      if (others < bar) tableExtension = !isPv && others < bar - DOUBLE_EXTENSION_MARGIN ? 2 : 1;
      else if (bar >= beta) return bar;
      else if (frame.singularScore >= beta || expectCut) tableExtension = -1;
    }

    const last = line.lastMove(height);
    const beforeLast = line.moveBeforeLast(height);
    let alpha = lowest;
    let best = -INFINITE;
    let moveCount = 0;
    let searched = 0;
    frame.bestMove = NO_MOVE;
    picker.start(tableMove, frame.killer, last, beforeLast);
    for (let move = picker.next(position); move !== NO_MOVE; move = picker.next(position)) {
      if (move === excluded) continue;
      moveCount++;
      const isCapture = board[toOf(move)] !== EMPTY;
      const record = isCapture ? 0 : history.ofQuiet(board, move, last, beforeLast);
      let reduction = lateMoveReduction(depth, moveCount) - ((record / HISTORY_PER_PLY) | 0);
      if (best > -DECISIVE) {
        if (moveCount >= lateMoveCount(depth, improving)) picker.skipQuiets = true;
        const futile = isCapture
          ? this.isRuinous(frame, move, depth)
          : isHopeless(frame, record, depth, reduction, alpha);
        // Sacrifices that check are the heart of most attacks.
        if (futile && !checksDirectly(position, move)) continue;
      }

      frame.tried[searched++] = move;
      line.make(move, height);
      const givesCheck = position.inCheck();
      let next = depth - 1 + (move === tableMove ? tableExtension : 0);
      if (givesCheck && isPv && next < depth && height < 2 * this.rootDepth) next++;
      let score = alpha + 1;
      if (searched > 1 || !isPv) {
        if (depth < 2 || searched === 1 || (isCapture && !picker.reachedBadCaptures)) reduction = 0;
        else {
          reduction += (expectCut ? 1 : 0) + (improving ? 0 : 1) - (isPv ? 1 : 0);
          reduction -= (givesCheck ? 1 : 0) + (isCapture || move === frame.killer ? 1 : 0);
        }
        score = this.scout(alpha, next, reduction, height, expectCut);
      }
      if (isPv && score > alpha)
        score = 0 - this.node(0 - beta, 0 - alpha, next, height + 1, false);
      position.unmakeMove();
      if (line.stopped) return DRAW;

      if (score > best) best = score;
      if (score <= alpha) continue;
      frame.bestMove = move;
      if (isPv) this.extendPv(move, height);
      if (score >= beta) {
        this.rewardCutoff(searched, depth, height);
        break;
      }
      alpha = score;
    }
    // Stalemate loses just as checkmate does.
    if (moveCount === 0) return excluded === NO_MOVE ? height - MATE : lowest;
    return best;
  }

  /** Asks whether the move just made beats `alpha`: first cheaply, then at full depth if it seems to. */
  private scout(
    alpha: number,
    depth: number,
    reduction: number,
    height: number,
    expectCut: boolean,
  ): number {
    const reduced = Math.max(1, depth - reduction);
    if (reduced < depth) {
      const score = 0 - this.node(-1 - alpha, 0 - alpha, reduced, height + 1, true);
      if (score <= alpha) return score;
    }
    return 0 - this.node(-1 - alpha, 0 - alpha, depth, height + 1, !expectCut);
  }

  /** Whether a capture loses too much to be worth a search. An answer to check never does. */
  private isRuinous(frame: Frame, move: number, depth: number): boolean {
    if (depth > FUTILITY_DEPTH || frame.evaluation === NO_EVALUATION) return false;
    if (!frame.picker.reachedBadCaptures) return false;
    return !exchangeReaches(this.line.position, move, 0 - exchangeMargin(depth));
  }

  private mayBeSingular(frame: Frame, height: number): boolean {
    return (
      frame.tableMove !== NO_MOVE &&
      Math.abs(frame.singularScore) < DECISIVE &&
      height < 2 * this.rootDepth
    );
  }

  private searchWithout(
    move: number,
    beta: number,
    depth: number,
    height: number,
    expectCut: boolean,
  ): number {
    const frame = this.frames[height];
    frame.excluded = move;
    const score = this.searchMoves(beta - 1, beta, depth, height, expectCut);
    frame.excluded = NO_MOVE;
    return score;
  }

  private extendPv(move: number, height: number): void {
    const frame = this.frames[height];
    const child = this.frames[height + 1];
    frame.pv[0] = move;
    for (let ply = 0; ply < child.pvLength; ply++) frame.pv[ply + 1] = child.pv[ply];
    frame.pvLength = child.pvLength + 1;
  }

  /** Credits the last of the searched moves, and blames those that were tried before it. */
  private rewardCutoff(searched: number, depth: number, height: number): void {
    const { line } = this;
    const { board } = line.position;
    const frame = this.frames[height];
    const last = line.lastMove(height);
    const beforeLast = line.moveBeforeLast(height);
    const byQuiet = board[toOf(frame.bestMove)] === EMPTY;
    if (byQuiet) frame.killer = frame.bestMove;
    for (let index = 0; index < searched; index++) {
      const move = frame.tried[index];
      const bonus = move === frame.bestMove ? historyBonus(depth) : 0 - historyBonus(depth);
      if (board[toOf(move)] !== EMPTY) line.history.rewardCapture(board, move, bonus);
      else if (byQuiet) line.history.rewardQuiet(board, move, last, beforeLast, bonus);
    }
  }
}

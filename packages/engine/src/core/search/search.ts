// Scores are negated as `0 - score`, since in JavaScript `-score` can be -0, which is no integer.
import { EMPTY, fromOf, NO_MOVE, toOf } from '@xq/rules/core';
import { armyOf, forceOf } from '../eval/material.ts';
import { DECISIVE, DRAW, MATE, MAX_HEIGHT, NO_EVALUATION, UNDECIDED } from '../score.ts';
import {
  Frame,
  FULL_WINDOW,
  MOVES,
  NOT_ENTERED,
  NULL_MOVE,
  NULL_WINDOW,
  REDUCED,
  SINGULAR_TEST,
} from './frame.ts';
import { NO_CONTEXT } from './history.ts';
import { MovePicker } from './move-picker.ts';
import { Quiescence } from './quiescence.ts';
import { SearchState } from './search-state.ts';
import { reductionOf, selectMove } from './selectivity.ts';
import {
  EXACT,
  LOWER_BOUND,
  NO_BOUND,
  refine,
  settles,
  TranspositionTable,
  UPPER_BOUND,
} from './transposition-table.ts';

/** About what two evaluations in a row add up to, since each counts the move as its own side's. */
const TEMPO = 30;
const MOST_GAIN = 150;

/** Negamax alpha-beta with principal-variation search, below the root. It allocates nothing. */
export class Search {
  /** The depth of the current iteration, which bounds the extensions. */
  rootDepth: number = 0;
  readonly frames: Frame[] = new Array<Frame>(MAX_HEIGHT + 2);
  private readonly state: SearchState;
  private readonly table: TranspositionTable;
  private readonly quiescence: Quiescence;

  constructor(state: SearchState, table: TranspositionTable) {
    this.state = state;
    this.table = table;
    this.quiescence = new Quiescence(state, table);
    for (let height = 0; height < MAX_HEIGHT + 2; height++) {
      this.frames[height] = new Frame(height, new MovePicker(state));
    }
  }

  /** Gives up a suspended search. */
  reset(): void {
    for (let height = 0; height < MAX_HEIGHT + 2; height++) this.frames[height].stage = NOT_ENTERED;
    this.quiescence.reset();
  }

  clearKillers(): void {
    for (let height = 0; height < MAX_HEIGHT + 2; height++) this.frames[height].killer = NO_MOVE;
  }

  /** Searches the position. If that is suspended, the same call again carries on with it. */
  node(alpha: number, beta: number, depth: number, height: number, isCutNode: boolean): number {
    const frame = this.frames[height];
    if (frame.stage === NOT_ENTERED) {
      frame.pvLength = 0;
      if (depth <= 0 || height >= MAX_HEIGHT) return this.quiescence.search(alpha, beta, height);
      if (this.state.suspendIfSpent()) return DRAW;
      frame.depth = depth;
      frame.isCutNode = isCutNode;
      const known = this.enter(frame, alpha, beta);
      if (known !== UNDECIDED) return known;
    }
    const score = this.searchStages(frame);
    if (!this.state.suspended) frame.stage = NOT_ENTERED;
    return score;
  }

  /** Gives a score if one can be had without searching. If not, it sets the frame's first stage. */
  private enter(frame: Frame, lowest: number, highest: number): number {
    const state = this.state;
    const table = this.table;
    const position = state.position;
    const height = frame.height;
    const depth = frame.depth;

    // 1. The rules may have ended the game, or a shorter mate may be known already.
    const ruling = state.ruling(height);
    if (ruling !== UNDECIDED) return ruling;
    const isPv = highest - lowest > 1;
    const alpha = Math.max(lowest, height - MATE);
    const beta = Math.min(highest, MATE - height - 1);
    if (alpha >= beta) return alpha;
    frame.alpha = alpha;
    frame.beta = beta;
    frame.tableKey = state.tableKey;

    // 2. The table may know the answer, or at least a good move.
    const hit = table.probe(state.tableKey, position.keyHigh, height, depth);
    const tableScore = table.score;
    const bound = hit ? table.bound : NO_BOUND;
    if (!isPv && table.depth >= depth && settles(bound, tableScore, beta)) {
      if (state.trusts(tableScore, height)) return tableScore;
    }
    frame.tableMove = hit ? table.move : NO_MOVE;
    const isTestable = (bound & LOWER_BOUND) !== 0 && table.depth >= depth - 3;
    frame.singularScore =
      isTestable && depth >= state.parameters.singularDepth ? tableScore : UNDECIDED;

    // 3. Evaluate. Far above the window, that alone may settle a node off the main line.
    let raw = NO_EVALUATION;
    if (!position.inCheck())
      raw = hit ? table.evaluation : state.evaluator.evaluate(position, height);
    this.noteEvaluation(frame, raw);
    if (!isPv && raw !== NO_EVALUATION && Math.abs(beta) < DECISIVE) {
      const estimate = refine(frame.evaluation, bound, tableScore);
      if (this.isFarAboveBeta(frame, estimate)) return (estimate + beta) >> 1;
      if (this.planNullMove(frame, estimate)) return UNDECIDED;
    }
    // On the main line, every check is extended already.
    if (!isPv && raw === NO_EVALUATION) frame.depth += this.evasionExtension(frame);
    this.planMoves(frame, isPv);
    return UNDECIDED;
  }

  private searchStages(frame: Frame): number {
    // 4. If passing the turn still beats beta, some move almost surely does.
    if (frame.stage === NULL_MOVE) {
      const score = this.searchNullMove(frame);
      if (this.state.suspended || score >= frame.beta) return score;
      this.planMoves(frame, false);
    }

    // 5. Extend the table's move if every other move is clearly worse.
    if (frame.stage === SINGULAR_TEST) {
      const others = this.searchMoves(frame);
      if (this.state.suspended) return DRAW;
      const bar = frame.loop.beta;
      // Multi-cut: the table's move and another both beat beta.
      if (others >= bar && bar >= frame.beta) return this.conclude(frame, bar);
      frame.tableExtension = this.singularExtension(frame, bar - others);
      this.startMoves(frame, MOVES, frame.alpha, frame.beta, frame.depth);
    }

    // 6. Search the moves, and remember the result.
    const best = this.searchMoves(frame);
    return this.state.suspended ? DRAW : this.conclude(frame, best);
  }

  private noteEvaluation(frame: Frame, raw: number): void {
    const frames = this.frames;
    const height = frame.height;
    frame.rawEvaluation = raw;
    frame.evaluation = raw === NO_EVALUATION ? raw : this.state.adjust(raw, height);
    frame.improving = frame.evaluation > this.earlierEvaluation(height);
    frames[height + 1].killer = NO_MOVE;
    // A quiet move that raised the evaluation is worth trying early elsewhere, and a closer look here.
    const parent = frames[height - 1];
    if (height < 2 || raw === NO_EVALUATION || parent.evaluation === NO_EVALUATION) return;
    const parameters = this.state.parameters;
    const gain = TEMPO - frame.evaluation - parent.evaluation;
    const bonus = Math.max(-MOST_GAIN, Math.min(MOST_GAIN, gain)) * parameters.evaluationBonus;
    this.state.updateLastMove(height, bonus);
    const isReduced = parent.stage !== NULL_MOVE && parent.loop.attempt === REDUCED;
    if (gain > 0 && isReduced && parent.loop.reduction >= parameters.hindsightPlies) frame.depth++;
  }

  /** The same side's evaluation a move ago, or two if it was in check then. */
  private earlierEvaluation(height: number): number {
    const last = height > 2 ? this.frames[height - 2].evaluation : NO_EVALUATION;
    return last === NO_EVALUATION && height > 4 ? this.frames[height - 4].evaluation : last;
  }

  /** Reverse futility pruning. */
  private isFarAboveBeta(frame: Frame, estimate: number): boolean {
    const parameters = this.state.parameters;
    if (frame.depth > parameters.reverseFutilityDepth) return false;
    const margin =
      parameters.reverseFutilityPerPly * frame.depth -
      (frame.improving ? parameters.reverseFutilityImproving : 0);
    return estimate - margin >= frame.beta;
  }

  /** Makes the null move the next stage if it is worth trying, and says whether it is. */
  private planNullMove(frame: Frame, estimate: number): boolean {
    const state = this.state;
    const parameters = state.parameters;
    const lead = estimate - frame.beta;
    if (frame.depth < parameters.nullMoveDepth || lead < 0) return false;
    if (state.lastMove(frame.height) === NO_CONTEXT) return false;
    // A side with only guards and pawns often loses by having to move.
    const army = armyOf(state.evaluator.material[frame.height], state.position.side);
    if (forceOf(army) === 0) return false;
    const forDepth = (frame.depth / 3) | 0;
    const forLead = Math.min((lead / parameters.nullMoveLeadPerPly) | 0, 3);
    frame.nullMoveDepth = frame.depth - parameters.nullMoveReduction - forDepth - forLead;
    frame.stage = NULL_MOVE;
    return true;
  }

  private searchNullMove(frame: Frame): number {
    const beta = frame.beta;
    this.state.makeNull(frame.height);
    const score = 0 - this.node(0 - beta, 1 - beta, frame.nullMoveDepth, frame.height + 1, false);
    this.state.position.unmakeNullMove();
    // A win that needed a pass is not proved.
    return score >= DECISIVE ? beta : score;
  }

  /** Makes the singular test the next stage if the table's move deserves one, or else the moves. */
  private planMoves(frame: Frame, isPv: boolean): void {
    const hasTableMove = frame.tableMove !== NO_MOVE;
    if (!hasTableMove && frame.depth >= this.state.parameters.noTableMoveDepth) {
      if (isPv || frame.isCutNode) frame.depth--;
    }
    frame.tableExtension = 0;
    if (hasTableMove && Math.abs(frame.singularScore) < DECISIVE && this.mayExtend(frame)) {
      const bar = frame.singularScore - 2 * frame.depth;
      this.startMoves(frame, SINGULAR_TEST, bar - 1, bar, (frame.depth - 1) >> 1);
    } else this.startMoves(frame, MOVES, frame.alpha, frame.beta, frame.depth);
  }

  private mayExtend(frame: Frame): boolean {
    return frame.height < 2 * this.rootDepth;
  }

  /** For a node in check, so that a run of checks does not hide what follows it. */
  private evasionExtension(frame: Frame): number {
    if (!this.mayExtend(frame)) return 0;
    const parameters = this.state.parameters;
    const isInRun = frame.height > 2 && this.frames[frame.height - 2].evaluation === NO_EVALUATION;
    if (isInRun && frame.depth <= parameters.checkRunDepth) return 1;
    return this.state.countMoves() === 1 ? parameters.singleReplyExtension : 0;
  }

  /** `shortfall` is how far the other moves stayed below the singular test's bar. */
  private singularExtension(frame: Frame, shortfall: number): number {
    if (shortfall <= 0) return frame.singularScore >= frame.beta || frame.isCutNode ? -1 : 0;
    const isPv = frame.beta - frame.alpha > 1;
    return !isPv && shortfall > this.state.parameters.doubleExtensionMargin ? 2 : 1;
  }

  private startMoves(
    frame: Frame,
    stage: number,
    alpha: number,
    beta: number,
    depth: number,
  ): void {
    const last = this.state.lastMove(frame.height);
    const beforeLast = this.state.moveBeforeLast(frame.height);
    frame.stage = stage;
    frame.loop.start(alpha, beta, depth, stage === SINGULAR_TEST ? frame.tableMove : NO_MOVE);
    const usesPolicy = this.needsPolicy(frame, alpha, depth);
    frame.loop.picker.start(frame.tableMove, frame.killer, last, beforeLast, usesPolicy);
  }

  /** The policy is slow. Far below alpha it is not worth its time, since only checks are searched. */
  private needsPolicy(frame: Frame, alpha: number, depth: number): boolean {
    const parameters = this.state.parameters;
    if (!this.state.hasPolicy || frame.evaluation === NO_EVALUATION) return false;
    return frame.evaluation + parameters.policyBase + parameters.policyPerPly * (depth - 1) > alpha;
  }

  private searchMoves(frame: Frame): number {
    const state = this.state;
    const loop = frame.loop;
    while (true) {
      const isResumed = loop.move !== NO_MOVE;
      const move = isResumed ? loop.move : selectMove(state, frame);
      if (move === NO_MOVE) break;
      state.make(move, frame.height);
      if (!isResumed) this.planMove(frame, move);
      const score = this.searchMove(frame);
      state.unmake(move);
      if (state.suspended) return DRAW;
      loop.move = NO_MOVE;

      if (score > loop.best) loop.best = score;
      if (score <= loop.alpha) continue;
      loop.bestMove = move;
      if (loop.isPv) frame.extendPv(move, this.frames[frame.height + 1]);
      if (score >= loop.beta) {
        this.updateHistories(frame);
        break;
      }
      loop.alpha = score;
      if (loop.depth >= state.parameters.raisedAlphaDepth && Math.abs(score) < DECISIVE)
        loop.depth--;
    }
    if (loop.searchedCount > 0) return loop.best;
    // Every move was overlooked.
    if (loop.moveCount > 0) return frame.evaluation;
    // Stalemate loses just as checkmate does.
    return loop.excluded === NO_MOVE ? frame.height - MATE : loop.alpha;
  }

  /** Decides how the move just made is searched. */
  private planMove(frame: Frame, move: number): void {
    const position = this.state.position;
    const loop = frame.loop;
    const givesCheck = position.inCheck();
    this.state.nodesLeft--;
    loop.move = move;
    loop.searched[loop.searchedCount++] = move;
    let extension = move === frame.tableMove ? frame.tableExtension : 0;
    if (givesCheck && loop.isPv && extension < 1 && this.mayExtend(frame)) extension++;
    loop.moveDepth = loop.depth - 1 + extension;
    loop.reduction = Math.min(reductionOf(this.state, frame), loop.moveDepth - 1);
    if (loop.isPv && loop.searchedCount === 1) loop.attempt = FULL_WINDOW;
    else loop.attempt = loop.reduction > 0 ? REDUCED : NULL_WINDOW;
  }

  /** Searches the move just made: cheaply at first, and again more fully each time it beats alpha. */
  private searchMove(frame: Frame): number {
    const loop = frame.loop;
    const alpha = loop.alpha;
    const depth = loop.moveDepth;
    const height = frame.height + 1;
    if (loop.attempt === REDUCED) {
      const score = 0 - this.node(-1 - alpha, 0 - alpha, depth - loop.reduction, height, true);
      if (this.state.suspended || score <= alpha) return score;
      loop.attempt = NULL_WINDOW;
    }
    if (loop.attempt === NULL_WINDOW) {
      const score = 0 - this.node(-1 - alpha, 0 - alpha, depth, height, !frame.isCutNode);
      if (this.state.suspended || score <= alpha || !loop.isPv) return score;
      loop.attempt = FULL_WINDOW;
    }
    return 0 - this.node(0 - loop.beta, 0 - alpha, depth, height, false);
  }

  private historyBonus(depth: number): number {
    const parameters = this.state.parameters;
    return Math.min(parameters.historyBonusPerPly * depth - 100, parameters.historyBonusLimit);
  }

  /** Gives a bonus to the move that cut off, and a penalty to those searched before it. */
  private updateHistories(frame: Frame): void {
    const state = this.state;
    const board = state.position.board;
    const loop = frame.loop;
    const last = state.lastMove(frame.height);
    const beforeLast = state.moveBeforeLast(frame.height);
    const size = this.historyBonus(loop.depth);
    const penalty = (size * state.parameters.historyPenalty) >> 6;
    const isQuietCutoff = board[toOf(loop.bestMove)] === EMPTY;
    if (isQuietCutoff) frame.killer = loop.bestMove;
    for (let index = 0; index < loop.searchedCount; index++) {
      const move = loop.searched[index];
      const bonus = move === loop.bestMove ? size : 0 - penalty;
      if (board[toOf(move)] !== EMPTY) state.history.updateCapture(board, move, bonus);
      else if (isQuietCutoff)
        state.history.updateQuiet(board[fromOf(move)], move, last, beforeLast, bonus);
    }
  }

  /** Stores a node's score, notes how far the evaluation was off, and returns the score. */
  private conclude(frame: Frame, best: number): number {
    const state = this.state;
    const position = state.position;
    const height = frame.height;
    const move = frame.loop.bestMove;
    const raw = frame.rawEvaluation;
    const bound = best >= frame.beta ? LOWER_BOUND : best > frame.alpha ? EXACT : UPPER_BOUND;
    this.table.store(frame.tableKey, position.keyHigh, height, frame.depth, bound, best, move, raw);
    if (bound === UPPER_BOUND) {
      state.updateLastMove(
        height,
        (this.historyBonus(frame.depth) * state.parameters.failLowBonus) >> 6,
      );
    }
    const isQuiet = move === NO_MOVE || position.board[toOf(move)] === EMPTY;
    if (raw !== NO_EVALUATION && isQuiet && settles(bound, best, frame.evaluation)) {
      state.correct(height, Math.imul(best - frame.evaluation, frame.depth));
    }
    return best;
  }
}

// Which moves the search skips, and how deeply it searches the others.

import { EMPTY, NO_MOVE, toOf } from '@xq/rules/core';
import { DECISIVE, NO_EVALUATION } from '../score.ts';
import { givesCheck } from './checks.ts';
import { exchangeReaches, PIECE_VALUE } from './exchange.ts';
import { Frame } from './frame.ts';
import { SearchParameters } from './parameters.ts';
import { SearchState } from './search-state.ts';

function makeLogarithms(): Int32Array {
  const logarithms = new Int32Array(256);
  for (let n = 1; n < 256; n++) logarithms[n] = Math.round(1024 * Math.log(n));
  return logarithms;
}

// The evaluation changes a reduction only within these bounds.
const MOST_SURPLUS = 60;
const MOST_SHORTFALL = 150;
const MOST_CORRECTION = 80;
const USUAL_CORRECTION = 20;

/** In 1024ths. */
const LOGARITHM = makeLogarithms();

/** In 1024ths of a ply. */
export function lateMoveReduction(
  parameters: SearchParameters,
  depth: number,
  moveCount: number,
): number {
  const product = (LOGARITHM[depth] * LOGARITHM[moveCount]) >> 10;
  return parameters.reductionBase + ((product * parameters.reductionFactor) >> 10);
}

function lateMoveCount(parameters: SearchParameters, depth: number, improving: boolean): number {
  return parameters.lateMoveCount + (improving ? 2 + depth * depth : (depth * depth) >> 1);
}

/** History pruning and futility pruning. */
function isFutileQuiet(parameters: SearchParameters, frame: Frame, promise: number): boolean {
  const loop = frame.loop;
  const depth = loop.depth;
  if (depth <= parameters.historyPruningDepth) {
    if (promise < 0 - parameters.historyPruningPerPly * depth) return true;
  }
  const left = Math.max(0, depth - 1 - (loop.reduction >> 10));
  if (left > parameters.futilityDepth || frame.evaluation === NO_EVALUATION) return false;
  const hope = frame.evaluation + parameters.futilityBase + parameters.futilityPerPly * left;
  return hope <= loop.alpha;
}

/** Whether a capture wins too little or loses too much to be worth a search. An answer to check never does. */
function isFutileCapture(state: SearchState, frame: Frame, move: number): boolean {
  const depth = frame.loop.depth;
  if (depth > state.parameters.futilityDepth || frame.evaluation === NO_EVALUATION) return false;
  const victim = PIECE_VALUE[state.position.board[toOf(move)]];
  const hope = frame.evaluation + victim + state.parameters.captureFutilityPerPly * (depth + 1);
  if (hope <= frame.loop.alpha) return true;
  if (!frame.loop.picker.reachedBadCaptures) return false;
  return !exchangeReaches(state.position, move, 0 - state.parameters.exchangePerPly * depth);
}

/**
 * The next move that is worth a search, or `NO_MOVE`. It leaves in the loop the part of the move's
 * reduction that comes from its lateness and its promise.
 */
export function selectMove(state: SearchState, frame: Frame): number {
  const position = state.position;
  const parameters = state.parameters;
  const loop = frame.loop;
  const picker = loop.picker;
  for (let move = picker.next(position); move !== NO_MOVE; move = picker.next(position)) {
    if (move === loop.excluded) continue;
    const moveCount = ++loop.moveCount;
    if (state.oversight.hides(position, move)) continue;
    const isCapture = position.board[toOf(move)] !== EMPTY;
    const promise = isCapture ? 0 : picker.promiseOf(position, move);
    loop.reduction =
      lateMoveReduction(parameters, loop.depth, moveCount) -
      (((1024 * promise) / parameters.historyPerPly) | 0);
    // Nothing is pruned until some move is known not to lose.
    if (loop.best <= -DECISIVE) return move;
    if (parameters.bareExtension > 0 && state.isBare(frame.height, position.side ^ 1)) {
      loop.reduction -= parameters.bareExtension;
      return move;
    }
    if (moveCount >= lateMoveCount(parameters, loop.depth, frame.improving))
      picker.skipQuiets = true;
    const isFutile = isCapture
      ? isFutileCapture(state, frame, move)
      : isFutileQuiet(parameters, frame, promise);
    // Checks are kept, since most attacks need a sacrifice that checks.
    if (!isFutile || givesCheck(position, move)) return move;
  }
  return NO_MOVE;
}

/** In 1024ths of a ply. */
function reductionByEvaluation(parameters: SearchParameters, frame: Frame): number {
  if (frame.evaluation === NO_EVALUATION) return 0;
  const shortfall = Math.max(
    -MOST_SURPLUS,
    Math.min(MOST_SHORTFALL, frame.loop.alpha - frame.evaluation),
  );
  const correction = Math.min(MOST_CORRECTION, Math.abs(frame.evaluation - frame.rawEvaluation));
  return (
    parameters.shortfallReduction * shortfall -
    parameters.correctionExtension * (correction - USUAL_CORRECTION)
  );
}

/** How many plies less deeply the move just made is searched at first. */
export function reductionOf(state: SearchState, frame: Frame): number {
  const position = state.position;
  const parameters = state.parameters;
  const loop = frame.loop;
  const isCapture = position.capturedAt(position.ply - 1) !== EMPTY;
  const isGoodCapture = isCapture && !loop.picker.reachedBadCaptures;
  if (loop.depth < 2 || loop.searchedCount === 1 || isGoodCapture) return 0;
  let reduction = loop.reduction + reductionByEvaluation(parameters, frame);
  if (frame.isCutNode) reduction += parameters.cutNodeReduction;
  if (!frame.improving) reduction += parameters.notImprovingReduction;
  if (loop.isPv) reduction -= parameters.pvNodeExtension;
  if (position.inCheck()) reduction -= parameters.checkExtension;
  if (isCapture || loop.move === frame.killer) reduction -= parameters.killerExtension;
  return reduction >> 10;
}

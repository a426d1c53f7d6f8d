/**
 * Goes through a game and finds where it was lost. It is handed the engine, and does not load it.
 * @module
 */
export { annotate } from './annotate.ts';
export {
  type Assessment,
  type Review,
  type ReviewedMove,
  type ReviewOptions,
  reviewGame,
  type Thinker,
} from './review.ts';
export { chancesOf, formatScore, type Verdict, verdictOf } from './verdict.ts';

/**
 * The rules of xiangqi: strings in, plain values out, everything validated.
 * Engines use `@xq/rules/core` instead.
 * @module
 */
export {
  type ArgumentErrorCode,
  type CapCode,
  FenError,
  type FenErrorCode,
  MoveError,
  type MoveErrorCode,
  RulesError,
} from './errors.ts';
export { makeFen, parseFen, type Setup, START_FEN } from './fen.ts';
export { Game, type GameOptions } from './game.ts';
export { HANDICAPS, type Handicap } from './handicaps.ts';
export type { MoveDetail, MoveInput } from './moves.ts';
export {
  type MoveKind,
  type NamedMove,
  type Pattern,
  patternOf,
  type Threat,
} from './named-move.ts';
export {
  type Chase,
  type Clause,
  explainOutcome,
  type Forfeit,
  type Offence,
  type Outcome,
  type OutcomeReason,
  type PlacedPiece,
} from './outcome.ts';
export { perft } from './perft.ts';
export { opposite, type Piece, type Role, type Side } from './pieces.ts';
export {
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleBookName,
  type RuleSet,
  type RuleSetName,
} from './rule-set.ts';
export { mirrorMove } from './symmetry.ts';
export { validateFen } from './validate.ts';

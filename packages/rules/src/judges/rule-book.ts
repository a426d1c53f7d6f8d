import type { Arbiter } from '../core/arbiter.ts';
import type { Position } from '../core/position.ts';
import type { MoveError } from '../errors.ts';
import type { NamedMove } from '../named-move.ts';
import type { Occurrences } from '../occurrences.ts';
import type { Outcome } from '../outcome.ts';
import type { RuleSet } from '../rule-set.ts';

/** The game that a rule book judges. It may walk the position, but leaves it as it was. */
export interface JudgedGame {
  position: Position;
  occurrences: Occurrences;
  rules: RuleSet;
  arbiter: Arbiter;
}

/** One rule book's say on repetition, about its game as that stands now. */
export interface RuleBook {
  /** Names the moves that were played since a ply. */
  nameMoves(first: number): NamedMove[];
  /** The ruling that ends the game here, if there is one. */
  ruling(): Outcome | undefined;
  /** The ruling that will come if both sides carry on in the same way. */
  warning?(): Outcome | undefined;
  /** Why a move that is otherwise legal may not be played. */
  refusal?(move: number): MoveError | undefined;
}

/** The plies from `first` up to `end`. A `step` of 2 gives those at which one side moves. */
export function pliesSince(first: number, end: number, step: number = 1): number[] {
  const plies: number[] = [];
  for (let ply = first; ply < end; ply += step) plies.push(ply);
  return plies;
}

/** The side that is to move at a ply, earlier or later. */
export function sideAt(position: Position, ply: number): number {
  return position.side ^ ((position.ply - ply) & 1);
}

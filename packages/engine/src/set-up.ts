import type { RuleSet } from '@xq/rules';
import { kingOf, OFF_BOARD, type Position, RED } from '@xq/rules/core';
import { LONGEST_HISTORY } from './core/searcher.ts';
import type { SearchCore } from './search-memory.ts';

/** Counts above this are out of any search's reach, and are cut to fit its integers. */
const LARGEST_COUNT = 2 ** 20;

export function setRules(core: SearchCore, rules: RuleSet): void {
  const countedChecks = Math.min(rules.countedChecks ?? -1, LARGEST_COUNT);
  core.setRules(Math.min(rules.moveLimit, LARGEST_COUNT), countedChecks, rules.pawnsChased);
}

/** Copies a position to the core, with the moves since the last capture, which repetitions need. */
export function setPosition(core: SearchCore, position: Position): void {
  const end = position.ply;
  const first = end - Math.min(end, position.quietPlies, LONGEST_HISTORY);
  while (position.ply > first) position.unmakeMove();
  for (let piece = kingOf(RED); piece < OFF_BOARD; piece++) {
    core.place(piece, position.squares[piece]);
  }
  core.start(position.side, position.quietPlies);
  while (position.ply < end) {
    core.play(position.moveAt(position.ply));
    position.makeMove(position.moveAt(position.ply));
  }
}

import type { Game } from '@xq/rules';
import { type Position, parseMove } from '@xq/rules/core';

/** Under `tiantian`, the sixth attack in a row can leave a side with no permitted move. */
const PLIES_BEFORE_LAST_ATTACK = 10;

function hasRepeated(position: Position): boolean {
  const earliest = Math.max(0, position.ply - position.quietPlies);
  for (let ply = position.ply; ply > earliest; ply--) {
    if (position.previousOccurrence(ply) >= 0) return true;
  }
  return false;
}

/** Short of a cap, nothing is punished until some position has come back since the last capture. */
function mayForfeit({ rules }: Game, position: Position): boolean {
  const quietPlies = Math.min(position.ply, position.quietPlies);
  const isNearCap = rules.ruleBook === 'tiantian' && quietPlies >= PLIES_BEFORE_LAST_ATTACK;
  return isNearCap || hasRepeated(position);
}

/**
 * The moves that the game's own rules neither refuse nor punish, at once or after a reply. The
 * search knows only the WXF's rules, so the root asks the game. If all forfeit, all are kept.
 */
export function permittedMoves(game: Game, position: Position, only?: readonly string[]): string[] {
  const chosen = game
    .legalMoves()
    .filter((move) => !only || only.some((text) => parseMove(text) === parseMove(move)));
  if (!mayForfeit(game, position)) return chosen;
  const forfeits = chosen.map((move) => game.forfeitAfter(move));
  const safe = chosen.filter((_, at) => !forfeits[at]);
  const notAtOnce = chosen.filter((_, at) => forfeits[at]?.reply);
  return [safe, notAtOnce].find((moves) => moves.length > 0) ?? chosen;
}

// Picks the endings that are worth playing: those whose result is in doubt against a sound defence.
import type { LabEngine } from '@xq/engine/internal';
import { Game, RULE_SETS } from '@xq/rules';
import { BLACK, EMPTY, Position, parseMove, toOf } from '@xq/rules/core';
import { softLimits } from '../engine-game.ts';
import { pick, type Random } from '../random.ts';

const FREE_MOVES = [0, 3, 6, 10];
const FREE_MOVE_LIMITS = softLimits(40);
const JUDGING_LIMITS = softLimits(150);
/** Beyond this lead the result is seldom in doubt. */
const MOST_LEAD = 560;
/** Of the endings outside the range of leads, so that a wrong belief is still put to the test. */
const OTHER_SHARE = 0.03;

/** For the side to move, unless a capture or a mate is coming. Such a start would teach only that. */
function quietScore(engine: LabEngine, fen: string): number | undefined {
  const position = Position.fromFen(fen);
  const [{ pv, score }] = engine.search(position, RULE_SETS.standard, JUDGING_LIMITS).lines;
  const captures = pv.slice(0, 3).some((move) => {
    const isCapture = position.board[toOf(parseMove(move))] !== EMPTY;
    position.makeMove(parseMove(move));
    return isCapture;
  });
  return captures ? undefined : score.cp;
}

function withMover(fen: string, side: number): string {
  return `${fen.split(' ')[0]} ${side === BLACK ? 'b' : 'w'}`;
}

/** Lets the weaker side make some quiet moves in a row. The books assume a defender in good order. */
export function inGoodOrder(engine: LabEngine, start: string, random: Random): string {
  const first = Position.fromFen(start);
  const count = first.inCheck() ? 0 : pick(FREE_MOVES, random);
  if (count === 0) return start;
  const [{ score }] = engine.search(first, RULE_SETS.standard, FREE_MOVE_LIMITS).lines;
  const defender = first.side ^ Number((score.cp ?? score.mate) > 0);
  let fen = start;
  for (let left = count; left > 0; left--) {
    const position = Position.fromFen(withMover(fen, defender));
    const { move } = engine.search(position, RULE_SETS.standard, FREE_MOVE_LIMITS);
    if (move === undefined || position.board[toOf(parseMove(move))] !== EMPTY) break;
    position.makeMove(parseMove(move));
    if (position.inCheck()) break;
    fen = withMover(position.fen(), position.side);
  }
  return new Game(fen).isGameOver() ? start : fen;
}

/** Draws starts until it has one that one side may or may not win. */
export function findOpenEnding(
  engine: LabEngine,
  drawStart: () => string,
  leastLead: number,
  random: Random,
): string {
  engine.clear();
  for (;;) {
    const fen = inGoodOrder(engine, drawStart(), random);
    const score = quietScore(engine, fen);
    if (score === undefined) continue;
    const isOpen = Math.abs(score) >= leastLead && Math.abs(score) <= MOST_LEAD;
    if (isOpen || random() < OTHER_SHARE) return fen;
  }
}

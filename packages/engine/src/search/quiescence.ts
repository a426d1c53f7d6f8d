import { EMPTY, NO_MOVE, toOf } from '@xq/rules/core';
import { DECISIVE, DRAW, INFINITE, MATE, MAX_HEIGHT, NO_EVALUATION } from '../score.ts';
import { checksDirectly, PIECE_VALUE } from './exchange.ts';
import { type Line, UNDECIDED } from './line.ts';
import { QUIESCENCE_MARGIN } from './margins.ts';
import { MovePicker } from './move-picker.ts';
import { LOWER_BOUND, settles, type Table, UPPER_BOUND } from './table.ts';

/** Past the search's depth: plays out captures and checks' answers until the position is quiet. */
export class Quiescence {
  private readonly line: Line;
  private readonly table: Table;
  private readonly pickers: MovePicker[];

  constructor(line: Line, table: Table) {
    this.line = line;
    this.table = table;
    this.pickers = Array.from({ length: MAX_HEIGHT }, () => new MovePicker(line.history));
  }

  search(lowest: number, beta: number, height: number): number {
    const { line, table } = this;
    const { position } = line;
    const ruling = line.ruling(height);
    if (ruling !== UNDECIDED) return ruling;
    if (height >= MAX_HEIGHT) return DRAW;

    const { keyLow, keyHigh, board } = position;
    const hit = table.probe(keyLow, keyHigh, height);
    if (hit && beta - lowest === 1 && settles(table.bound, table.score, beta)) return table.score;

    const inCheck = position.inCheck();
    let evaluation = NO_EVALUATION;
    let standing = -INFINITE;
    let tableMove = hit ? table.move : NO_MOVE;
    if (!inCheck) {
      evaluation = hit ? table.evaluation : line.evaluator.evaluate(position, height);
      standing = line.adjust(evaluation, height);
      if (standing >= beta) return standing;
      if (board[toOf(tableMove)] === EMPTY) tableMove = NO_MOVE;
    }

    let best = standing;
    let bestMove = NO_MOVE;
    let alpha = Math.max(lowest, best);
    const picker = this.pickers[height];
    picker.start(tableMove, NO_MOVE, line.lastMove(height), line.moveBeforeLast(height));
    picker.skipQuiets = !inCheck;
    for (let move = picker.next(position); move !== NO_MOVE; move = picker.next(position)) {
      if (best > -DECISIVE && picker.reachedBadCaptures) break;
      if (!inCheck) {
        const hope = standing + PIECE_VALUE[board[toOf(move)]] + QUIESCENCE_MARGIN;
        if (hope <= alpha && !checksDirectly(position, move)) {
          best = Math.max(best, hope);
          continue;
        }
      }
      line.make(move, height);
      const score = 0 - this.search(0 - beta, 0 - alpha, height + 1);
      position.unmakeMove();
      if (line.stopped) return DRAW;
      // One escape from check is enough to show that this is no mate.
      if (score > -DECISIVE) picker.skipQuiets = true;
      if (score <= best) continue;
      best = score;
      if (score <= alpha) continue;
      bestMove = move;
      if (score >= beta) break;
      alpha = score;
    }
    if (best === -INFINITE) return height - MATE;
    const bound = best >= beta ? LOWER_BOUND : UPPER_BOUND;
    table.store(keyLow, keyHigh, height, 0, bound, best, bestMove, evaluation);
    return best;
  }
}

import { EMPTY, NO_MOVE, toOf } from '@xq/rules/core';
import { DECISIVE, DRAW, INFINITE, MATE, MAX_HEIGHT, NO_EVALUATION, UNDECIDED } from '../score.ts';
import { checksDirectly } from './checks.ts';
import { PIECE_VALUE } from './exchange.ts';
import { MovePicker } from './move-picker.ts';
import { SearchState } from './search-state.ts';
import {
  LOWER_BOUND,
  refine,
  settles,
  TranspositionTable,
  UPPER_BOUND,
} from './transposition-table.ts';

/** As a `Frame`: what a node needs to carry on after the search was suspended. */
class QuiescenceFrame {
  /** The move under search, or `NO_MOVE`. */
  move: number = NO_MOVE;
  tableKey: number = 0;
  captures: number = 0;
  alpha: number = 0;
  best: number = -INFINITE;
  bestMove: number = NO_MOVE;
  rawEvaluation: number = NO_EVALUATION;
  /** The score of making no capture; `-INFINITE` in check. */
  standPat: number = -INFINITE;
  readonly picker: MovePicker;

  constructor(picker: MovePicker) {
    this.picker = picker;
  }
}

/** Past the search's depth: plays out captures and checks' answers until the position is quiet. */
export class Quiescence {
  private readonly state: SearchState;
  private readonly table: TranspositionTable;
  private readonly frames: QuiescenceFrame[] = new Array<QuiescenceFrame>(MAX_HEIGHT + 1);

  constructor(state: SearchState, table: TranspositionTable) {
    this.state = state;
    this.table = table;
    for (let height = 0; height <= MAX_HEIGHT; height++) {
      this.frames[height] = new QuiescenceFrame(new MovePicker(state));
    }
  }

  /** Gives up a suspended search. */
  reset(): void {
    for (let height = 0; height <= MAX_HEIGHT; height++) this.frames[height].move = NO_MOVE;
  }

  search(alpha: number, beta: number, height: number): number {
    const state = this.state;
    const position = state.position;
    const frame = this.frames[height];
    if (frame.move === NO_MOVE) {
      if (state.suspendIfSpent()) return DRAW;
      const known = this.enter(frame, alpha, beta, height);
      if (known !== UNDECIDED) return known;
    }

    while (frame.move !== NO_MOVE || this.selectMove(frame)) {
      const move = frame.move;
      state.make(move, height);
      const score = 0 - this.search(0 - beta, 0 - frame.alpha, height + 1);
      state.unmake(move);
      if (state.suspended) return DRAW;
      frame.move = NO_MOVE;
      // One escape from check is enough to show that this is no mate.
      if (score > -DECISIVE) frame.picker.skipQuiets = true;
      if (score <= frame.best) continue;
      frame.best = score;
      if (score <= frame.alpha) continue;
      frame.bestMove = move;
      if (score >= beta) break;
      frame.alpha = score;
    }

    const best = frame.best;
    if (best === -INFINITE) return height - MATE;
    const bound = best >= beta ? LOWER_BOUND : UPPER_BOUND;
    const raw = frame.rawEvaluation;
    this.table.store(frame.tableKey, position.keyHigh, height, 0, bound, best, frame.bestMove, raw);
    return best;
  }

  /** Gives a score if one can be had without searching. If not, it sets up the frame. */
  private enter(frame: QuiescenceFrame, alpha: number, beta: number, height: number): number {
    const state = this.state;
    const table = this.table;
    const position = state.position;
    const ruling = state.ruling(height);
    if (ruling !== UNDECIDED) return ruling;
    if (height >= MAX_HEIGHT) return DRAW;

    const hit = table.probe(state.tableKey, position.keyHigh, height, 0);
    if (hit && beta - alpha === 1 && settles(table.bound, table.score, beta)) {
      if (state.trusts(table.score, height)) return table.score;
    }

    const inCheck = position.inCheck();
    let raw = NO_EVALUATION;
    let standPat = -INFINITE;
    let tableMove = hit ? table.move : NO_MOVE;
    if (!inCheck) {
      raw = hit ? table.evaluation : state.evaluator.evaluate(position, height);
      standPat = state.adjust(raw, height);
      if (state.isBare(height, position.side) && !state.hasMoves()) return height - MATE;
      if (hit) standPat = refine(standPat, table.bound, table.score);
      if (standPat >= beta) return standPat;
      if (position.board[toOf(tableMove)] === EMPTY) tableMove = NO_MOVE;
    }

    frame.tableKey = state.tableKey;
    frame.rawEvaluation = raw;
    frame.standPat = standPat;
    frame.captures = 0;
    frame.best = standPat;
    frame.bestMove = NO_MOVE;
    frame.alpha = Math.max(alpha, standPat);
    frame.picker.start(
      tableMove,
      NO_MOVE,
      state.lastMove(height),
      state.moveBeforeLast(height),
      false,
    );
    frame.picker.skipQuiets = !inCheck;
    return UNDECIDED;
  }

  /** Puts the next move that is worth a search in the frame, and says whether there is one. */
  private selectMove(frame: QuiescenceFrame): boolean {
    const state = this.state;
    const position = state.position;
    const picker = frame.picker;
    for (let move = picker.next(position); move !== NO_MOVE; move = picker.next(position)) {
      if (frame.best > -DECISIVE && picker.reachedBadCaptures) return false;
      if (frame.standPat !== -INFINITE) {
        if (state.oversight.hides(position, move)) continue;
        const isRecapture = toOf(move) === toOf(position.moveAt(position.ply - 1));
        if (++frame.captures > state.parameters.quiescenceCaptures && !isRecapture) continue;
        // Delta pruning.
        const gain = PIECE_VALUE[position.board[toOf(move)]] + state.parameters.deltaMargin;
        if (frame.standPat + gain <= frame.alpha && !checksDirectly(position, move)) {
          frame.best = Math.max(frame.best, frame.standPat + gain);
          continue;
        }
      }
      frame.move = move;
      state.nodesLeft--;
      return true;
    }
    return false;
  }
}

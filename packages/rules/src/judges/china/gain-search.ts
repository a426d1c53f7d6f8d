import { EMPTY, fromOf, KING, NOWHERE, PAWN, roleOf, toOf } from '../../core/board.ts';
import { MAX_MOVES } from '../../core/movegen.ts';
import { CROSSED_PAWN, MINOR_PIECE, type ThreatBoard } from './threat-board.ts';

/** In plies. It is even, so that the defender has the last word. */
const LONGEST_LINE = 8;
/** How many checks may follow a line's first move, by each side. */
const FURTHER_CHECKS = 2;
/** The score of a line that ends in mate. */
export const MATE = 5000;
const NO_LINE: readonly number[] = [];

/**
 * What a balance of captures is worth. A crossed pawn won for nothing is a gain, but one that is
 * traded for less than a chariot is even (article 26.7).
 */
function worth(pieces: number, pawns: number): number {
  if (pieces * pawns >= 0) return pieces + pawns;
  return Math.sign(pieces) * Math.max(0, Math.abs(pieces) - MINOR_PIECE * Math.abs(pawns));
}

/** A king or pawn may attack as it likes, unless it uncovers a check (articles 26.1 and 26.8). */
export function isExempt(board: ThreatBoard, playedMove: number): boolean {
  const role = roleOf(board.board[toOf(playedMove)]);
  return (role === KING || role === PAWN) && !board.uncoversCheck(playedMove);
}

/** Plays out the captures and checks that follow one move, to see what it wins. */
export class GainSearch {
  /** By id: the square of a piece that could be won anyway. Taking it there is no part of a line. */
  hanging: Uint8Array = new Uint8Array(0);
  private readonly board: ThreatBoard;
  /** By ply: the best line from there. */
  private readonly lines: (readonly number[])[] = [];
  /** By side: how many more checks it may give. None, once it has made any other move. */
  private readonly checksLeft: Int8Array = new Int8Array(2);
  private attacker: number = 0;
  private recapturesOnly: boolean = false;

  constructor(board: ThreatBoard) {
    this.board = board;
  }

  /** The best play that the last search found, from its first move. */
  get line(): readonly number[] {
    return this.lines[0];
  }

  /** What a capture wins if both sides only recapture on its point. */
  exchange(move: number): number {
    this.checksLeft.fill(0);
    return this.open(move, -MATE, MATE, true);
  }

  /** What a capture or a check wins, or `floor` if it wins no more than that. */
  gain(move: number, floor: number): number {
    this.checksLeft.fill(0);
    this.checksLeft[this.board.side] = FURTHER_CHECKS + 1;
    return this.open(move, floor, MATE, false);
  }

  /** Whether a capture wins more than `floor` even if the defender may answer with checks (暗根). */
  withstandsChecks(move: number, floor: number): boolean {
    this.checksLeft.fill(FURTHER_CHECKS);
    this.checksLeft[this.board.side]++;
    return this.open(move, floor, floor + 1, false) > floor;
  }

  private open(move: number, alpha: number, beta: number, recapturesOnly: boolean): number {
    const { board } = this;
    this.attacker = board.side;
    this.recapturesOnly = recapturesOnly;
    const victim = board.victimOf(move);
    const cell = board.play(move);
    const score = this.scoreOfPlayed(move, victim, alpha, beta, 0, 0);
    board.undo(move, cell);
    this.lines[0] = [move, ...this.lines[1]];
    return score;
  }

  /** The score of the move just played, for the side that played it with this balance. */
  private scoreOfPlayed(
    move: number,
    victim: number,
    alpha: number,
    beta: number,
    pieces: number,
    pawns: number,
  ): number {
    const { board, checksLeft } = this;
    const mover = board.side ^ 1;
    const checks = checksLeft[mover];
    const value = board.values[victim];
    const wonPawn = value === CROSSED_PAWN ? 1 : 0;
    const point = victim === EMPTY ? NOWHERE : toOf(move);
    checksLeft[mover] = board.inCheck() ? checks - 1 : 0;
    const score = this.search(
      0 - beta,
      0 - alpha,
      wonPawn - value - pieces,
      0 - pawns - wonPawn,
      point,
    );
    checksLeft[mover] = checks;
    return 0 - score;
  }

  /** `pieces` and `pawns` are the mover's balance so far, and `point` is where it can recapture. */
  private search(
    floor: number,
    beta: number,
    pieces: number,
    pawns: number,
    point: number,
  ): number {
    const { board, lines, recapturesOnly } = this;
    const { ply, side } = board;
    const standing = worth(pieces, pawns);
    lines[ply] = NO_LINE;
    if (ply >= LONGEST_LINE || board.isSpent) return standing;
    const mustEvade = board.inCheck() && !recapturesOnly;
    let alpha = mustEvade ? floor : Math.max(floor, standing);
    if (alpha >= beta) return alpha;
    const end = board.generate(!mustEvade && this.checksLeft[side] <= 0);
    for (let index = ply * MAX_MOVES; index < end && alpha < beta; index++) {
      const move = this.nextMove(index, end);
      const victim = board.victimOf(move);
      const isForced = mustEvade || toOf(move) === point;
      if (!isForced && (recapturesOnly || !this.isPartOfLine(move, victim))) continue;
      const cell = board.play(move);
      const counts =
        isForced ||
        (victim === EMPTY ? board.inCheck() : side !== this.attacker || !isExempt(board, move));
      const score = counts ? this.scoreOfPlayed(move, victim, alpha, beta, pieces, pawns) : alpha;
      board.undo(move, cell);
      if (score <= alpha) continue;
      alpha = score;
      lines[ply] = [move, ...lines[ply + 1]];
    }
    return alpha;
  }

  private isPartOfLine(move: number, victim: number): boolean {
    return victim === EMPTY ? this.board.mayCheck(move) : this.hanging[victim] !== toOf(move);
  }

  /** Brings the best capture that is left to `index`: the greatest victim, by the least piece. */
  private nextMove(index: number, end: number): number {
    const { board } = this;
    const { moves, values } = board;
    let best = index;
    let bestRank = 0;
    for (let other = index; other < end; other++) {
      const victim = board.victimOf(moves[other]);
      if (victim === EMPTY) continue;
      const rank = 256 * (values[victim] + 1) - values[board.board[fromOf(moves[other])]];
      if (rank <= bestRank) continue;
      best = other;
      bestRank = rank;
    }
    const move = moves[best];
    moves[best] = moves[index];
    moves[index] = move;
    return move;
  }
}

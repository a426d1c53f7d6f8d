import { EMPTY, NO_MOVE } from '../../core/board.ts';
import { MAX_MOVES } from '../../core/movegen.ts';
import type { ThreatBoard } from './threat-board.ts';

/** Three checks are too few for the rule book's diagrams. */
const MOST_CHECKS = 5;

/** Which checks a mate may use. */
export interface MateTerms {
  /** The search finds nothing after so many nodes. */
  nodes: number;
  opensWith?: (move: number) => boolean;
  /** Moves that the mate may not use anywhere. */
  barred?: readonly number[];
}

/** Looks for a mate by unbroken checks. */
export class MateSearch {
  private readonly board: ThreatBoard;
  private lastNode: number = 0;
  private barred: readonly number[] = [];
  /** Whether the number of checks cut the search short, so that more might mate. */
  private wasCut: boolean = false;
  /** By ply: a mating line from there. */
  private readonly lines: number[][] = [];

  constructor(board: ThreatBoard) {
    this.board = board;
  }

  /** A shortest mate by the side to move, with the defence that lasts longest. */
  find({ nodes, opensWith, barred = [] }: MateTerms): number[] | undefined {
    const { board } = this;
    this.lastNode = Math.min(board.nodes + nodes, board.lastNode);
    this.barred = barred;
    this.wasCut = true;
    for (let checks = 1; checks <= MOST_CHECKS && this.wasCut; checks++) {
      this.wasCut = false;
      if (this.matingCheck(checks, opensWith) !== NO_MOVE) return this.lines[board.ply];
    }
    return undefined;
  }

  private matingCheck(checks: number, accepts?: (move: number) => boolean): number {
    const { board, lines } = this;
    if (board.nodes >= this.lastNode) return NO_MOVE;
    const end = board.generate(false);
    for (let index = board.ply * MAX_MOVES; index < end; index++) {
      const move = board.moves[index];
      if (!board.mayCheck(move) || this.barred.includes(move) || accepts?.(move) === false)
        continue;
      const cell = board.play(move);
      const defence = board.inCheck() ? this.hopelessDefence(checks - 1) : undefined;
      board.undo(move, cell);
      if (!defence) continue;
      lines[board.ply] = [move, ...defence];
      return move;
    }
    return NO_MOVE;
  }

  /** The longest line in which the side in check is mated; `undefined` if it can escape. */
  private hopelessDefence(checks: number): number[] | undefined {
    const { board } = this;
    const start = board.ply * MAX_MOVES;
    const end = board.generate(false);
    if (checks === 0 && end > start) {
      this.wasCut = true;
      return undefined;
    }
    let longest: number[] = [];
    // Captures are the likeliest to end the attack, so they go first.
    for (let pass = 0; pass < 2; pass++) {
      for (let index = start; index < end; index++) {
        const move = board.moves[index];
        if ((board.victimOf(move) === EMPTY) === (pass === 0)) continue;
        const cell = board.play(move);
        const escapes = this.matingCheck(checks) === NO_MOVE;
        board.undo(move, cell);
        if (escapes) return undefined;
        const mate = this.lines[board.ply + 1];
        if (mate.length >= longest.length) longest = [move, ...mate];
      }
    }
    return longest;
  }
}

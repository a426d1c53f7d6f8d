import { generateMoves, MAX_MOVES } from '@xq/rules/core';
import { MAX_HEIGHT } from '../score.ts';
import type { Line } from './line.ts';

const SLOTS = 1 << 16;
const LONGEST = MAX_HEIGHT / 2 - 1;
/** The length to which a position is refuted when the checks run out in every line. */
const FOR_EVER = 255;
const PROVED = 0;

/**
 * Looks for a mate by checks alone (连将杀). Such lines give up piece after piece, so the main
 * search prunes them, but they are narrow enough to follow to the end.
 */
export class CheckMates {
  /** The shortest such mate, once it is found. */
  mate: number[] | undefined = undefined;
  private readonly line: Line;
  private readonly moves: Uint16Array = new Uint16Array((MAX_HEIGHT + 1) * MAX_MOVES);
  /** For positions with the attacker to move: the key, and up to how many moves it has no mate. */
  private readonly keys: Int32Array = new Int32Array(SLOTS);
  private readonly refuted: Uint8Array = new Uint8Array(SLOTS);
  /** By height: the longest defence met so far, and the checks that answer it. */
  private readonly lines: Uint16Array[];
  private readonly lengths: Uint8Array = new Uint8Array(MAX_HEIGHT + 1);
  private length: number = 1;
  private nodeLimit: number = 0;
  private spent: number = 0;
  /** Keeps the entries of earlier searches, whose paths differed, from matching. */
  private salt: number = 0;

  constructor(line: Line) {
    this.line = line;
    this.lines = Array.from({ length: MAX_HEIGHT + 1 }, () => new Uint16Array(MAX_HEIGHT));
  }

  reset(): void {
    this.mate = undefined;
    this.length = 1;
    this.spent = 0;
    this.salt++;
  }

  /** Goes on from where it left off, until it has had `nodes` in all or is past `longest` moves. */
  advance(nodes: number, longest: number = LONGEST): void {
    const { line } = this;
    const before = line.nodes;
    this.nodeLimit = before + nodes - this.spent;
    while (!this.mate && this.length <= Math.min(longest, LONGEST)) {
      const refuted = this.attack(this.length, 0);
      if (this.interrupted()) break;
      if (refuted === PROVED) this.mate = Array.from(this.lines[0].subarray(0, this.lengths[0]));
      else this.length = refuted + 1;
    }
    this.spent += line.nodes - before;
  }

  private interrupted(): boolean {
    return this.line.stopped || this.line.nodes > this.nodeLimit;
  }

  /** `PROVED` if there is a mate in `length` moves; if not, the length up to which there is none. */
  private attack(length: number, height: number): number {
    const { line, moves } = this;
    const { position } = line;
    const slot = position.keyLow & (SLOTS - 1);
    const key = position.keyHigh ^ this.salt;
    if (this.keys[slot] === key && this.refuted[slot] >= length) return this.refuted[slot];
    let refuted = FOR_EVER;
    const start = height * MAX_MOVES;
    const end = generateMoves(position, moves, start);
    for (let index = start; index < end; index++) {
      line.make(moves[index], height);
      const result = position.inCheck() ? this.defend(length, height + 1) : FOR_EVER;
      position.unmakeMove();
      if (this.interrupted()) return length;
      if (result === PROVED) {
        this.keepLine(moves[index], height);
        return PROVED;
      }
      refuted = Math.min(refuted, result);
    }
    this.keys[slot] = key;
    this.refuted[slot] = refuted;
    return refuted;
  }

  private defend(length: number, height: number): number {
    const { line, moves, lengths } = this;
    const { position } = line;
    const start = height * MAX_MOVES;
    const end = generateMoves(position, moves, start);
    lengths[height] = 0;
    if (end === start) return PROVED;
    if (this.isOver()) return FOR_EVER;
    if (length === 1) return 1;
    for (let index = start; index < end; index++) {
      line.make(moves[index], height);
      const result = this.isOver() ? FOR_EVER : this.attack(length - 1, height + 1);
      position.unmakeMove();
      if (result !== PROVED) return Math.min(result + 1, FOR_EVER);
      if (lengths[height + 1] >= lengths[height]) this.keepLine(moves[index], height);
    }
    return PROVED;
  }

  private isOver(): boolean {
    const { position, arbiter } = this.line;
    return position.previousOccurrence(position.ply) >= 0 || arbiter.reachedMoveLimit(position);
  }

  private keepLine(move: number, height: number): void {
    const { lines, lengths } = this;
    lines[height][0] = move;
    for (let ply = 0; ply < lengths[height + 1]; ply++) {
      lines[height][ply + 1] = lines[height + 1][ply];
    }
    lengths[height] = lengths[height + 1] + 1;
  }
}

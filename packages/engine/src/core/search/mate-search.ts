import { generateMoves, MAX_MOVES } from '@xq/rules/core';
import { armyOf, forceOf } from '../eval/material.ts';
import { MAX_HEIGHT } from '../score.ts';
import { SearchState } from './search-state.ts';

const SLOTS = 1 << 16;
/** The length to which a position is refuted when the checks run out in every line. */
const FOR_EVER = 255;
/** In place of a length to which a position is refuted: there is a mate. */
export const PROVED = 0;

/** As a `Frame`: what a node needs to carry on after the search was suspended. */
class MateFrame {
  isEntered: boolean = false;
  readonly moves: Uint16Array = new Uint16Array(MAX_MOVES);
  moveCount: number = 0;
  /** The index of the move under search. */
  cursor: number = 0;
  /** For the attacker: the length up to which none of the moves so far mates. */
  refuted: number = FOR_EVER;
  /** The longest defence met so far, and the checks that answer it. */
  readonly line: Uint16Array = new Uint16Array(MAX_HEIGHT);
  lineLength: number = 0;

  keepLine(move: number, child: MateFrame): void {
    this.line[0] = move;
    for (let ply = 0; ply < child.lineLength; ply++) this.line[ply + 1] = child.line[ply];
    this.lineLength = child.lineLength + 1;
  }
}

/**
 * Looks for a mate by checks alone (连将杀). Such lines give up piece after piece, so the main
 * search prunes them, but they are narrow enough to follow to the end. With `triesQuiets` it looks
 * at every move, which only short mates allow.
 */
export class MateSearch {
  readonly frames: MateFrame[] = new Array<MateFrame>(MAX_HEIGHT + 1);
  private readonly state: SearchState;
  private readonly triesQuiets: boolean;
  /** For positions with the attacker to move: the key, and up to how many moves it has no mate. */
  private readonly keys: Int32Array = new Int32Array(SLOTS);
  private readonly refuted: Uint8Array = new Uint8Array(SLOTS);
  /** Keeps the entries of earlier searches, whose paths differed, from matching. */
  private salt: number = 0;

  constructor(state: SearchState, triesQuiets: boolean) {
    this.state = state;
    this.triesQuiets = triesQuiets;
    for (let height = 0; height <= MAX_HEIGHT; height++) this.frames[height] = new MateFrame();
  }

  /** Gives up a suspended search, and forgets what was found. */
  reset(): void {
    for (let height = 0; height <= MAX_HEIGHT; height++) this.frames[height].isEntered = false;
    this.salt++;
  }

  /** `PROVED` if there is a mate in `length` moves; if not, the length up to which there is none. */
  attack(length: number, height: number): number {
    const state = this.state;
    const position = state.position;
    const frame = this.frames[height];
    const slot = position.keyLow & (SLOTS - 1);
    const key = position.keyHigh ^ this.salt;
    if (!frame.isEntered) {
      if (this.keys[slot] === key && this.refuted[slot] >= length) return this.refuted[slot];
      if (!this.enter(frame)) return length;
    }
    // A quiet last move wins only by stalemate, which a side with a few pieces left does not suffer.
    const isWeak = forceOf(armyOf(state.evaluator.material[0], position.side ^ 1)) <= 2;
    const triesQuiets = this.triesQuiets && (length > 1 || isWeak);
    const untried = this.triesQuiets ? length : FOR_EVER;
    for (; frame.cursor < frame.moveCount && frame.refuted !== PROVED; frame.cursor++) {
      if (state.suspendIfSpent()) return length;
      const move = frame.moves[frame.cursor];
      position.makeMove(move);
      const isTried = triesQuiets || position.inCheck();
      const result = isTried ? this.defend(length, height + 1) : untried;
      position.unmakeMove();
      if (state.suspended) return length;
      if (isTried || !this.triesQuiets) state.nodesLeft--;
      if (result === PROVED) frame.keepLine(move, this.frames[height + 1]);
      frame.refuted = Math.min(frame.refuted, result);
    }
    frame.isEntered = false;
    this.keys[slot] = key;
    this.refuted[slot] = frame.refuted;
    return frame.refuted;
  }

  private defend(length: number, height: number): number {
    const state = this.state;
    const position = state.position;
    const frame = this.frames[height];
    const child = this.frames[height + 1];
    if (!frame.isEntered && !this.enter(frame)) return length;
    let refuted = PROVED;
    if (frame.moveCount > 0 && this.isOver()) refuted = FOR_EVER;
    else if (frame.moveCount > 0 && length === 1) refuted = 1;
    for (; frame.cursor < frame.moveCount && refuted === PROVED; frame.cursor++) {
      const move = frame.moves[frame.cursor];
      position.makeMove(move);
      const result = this.isOver() ? FOR_EVER : this.attack(length - 1, height + 1);
      position.unmakeMove();
      if (state.suspended) return length;
      state.nodesLeft--;
      if (result !== PROVED) refuted = Math.min(result + 1, FOR_EVER);
      else if (child.lineLength >= frame.lineLength) frame.keepLine(move, child);
    }
    frame.isEntered = false;
    return refuted;
  }

  /** Lists a node's moves, unless the search is suspended here. */
  private enter(frame: MateFrame): boolean {
    if (this.state.suspendIfSpent()) return false;
    frame.isEntered = true;
    frame.moveCount = generateMoves(this.state.position, frame.moves, 0);
    frame.cursor = 0;
    frame.refuted = FOR_EVER;
    frame.lineLength = 0;
    return true;
  }

  private isOver(): boolean {
    const position = this.state.position;
    return (
      position.previousOccurrence(position.ply) >= 0 || this.state.judge.reachedMoveLimit(position)
    );
  }
}

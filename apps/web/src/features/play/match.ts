import { Game, opposite, type RuleSetName, type Side } from '@xq/rules';
import type { GameEnd } from '../../game/game-end.ts';

export const MODES = ['computer', 'local', 'watch'] as const;
export type Mode = (typeof MODES)[number];

export interface TimeControl {
  baseMs: number;
  incrementMs: number;
}

export interface MatchSetup {
  mode: Mode;
  /** The person's side against the computer; otherwise just the side at the bottom. */
  side: Side;
  /** The computer's level for each side that it plays. */
  levels: Record<Side, number>;
  fen: string;
  rules: RuleSetName;
  clock?: TimeControl;
}

export interface Turn {
  move: string;
  /** The mover's time after the move, in a game with clocks. */
  leftMs?: number;
}

/** An end that the position does not show. */
export interface Concession {
  winner: Side;
  reason: 'resignation' | 'timeout';
}

export interface SavedMatch {
  setup: MatchSetup;
  /** Milliseconds since 1970. */
  startedAt: number;
  turns: Turn[];
  /** Moves taken back; the last is the next to redo. */
  undone: Turn[];
  /** Time used on the move that is not yet made. */
  thoughtMs: number;
  concession?: Concession;
}

export function freshMatch(setup: MatchSetup, startedAt: number): SavedMatch {
  return { setup, startedAt, turns: [], undone: [], thoughtMs: 0 };
}

/** One game on this device: its moves, clocks and end. It keeps no time itself; see `spend`. */
export class Match {
  readonly game: Game;
  private readonly state: SavedMatch;

  /** Throws when the position or a move is not legal. */
  constructor(saved: SavedMatch) {
    this.state = { ...saved, turns: [...saved.turns], undone: [...saved.undone] };
    this.game = new Game(saved.setup.fen, { rules: saved.setup.rules });
    for (const { move } of [...saved.turns, ...saved.undone.toReversed()]) this.game.play(move);
    for (const _ of saved.undone) this.game.undo();
  }

  get setup(): MatchSetup {
    return this.state.setup;
  }

  save(): SavedMatch {
    return { ...this.state, turns: [...this.state.turns], undone: [...this.state.undone] };
  }

  moves(): string[] {
    return this.state.turns.map((turn) => turn.move);
  }

  end(): GameEnd | undefined {
    return this.state.concession ?? this.game.outcome();
  }

  isComputer(side: Side): boolean {
    const { mode } = this.setup;
    return mode === 'watch' || (mode === 'computer' && side !== this.setup.side);
  }

  /** The clocks start with the first move, so that nobody loses time settling in. */
  isClockRunning(): boolean {
    return this.setup.clock !== undefined && this.state.turns.length > 0 && !this.end();
  }

  remainingMs(side: Side): number | undefined {
    if (!this.setup.clock) return undefined;
    const toMove = side === this.game.turn();
    const left = this.state.turns.at(toMove ? -2 : -1)?.leftMs ?? this.setup.clock.baseMs;
    return toMove ? Math.max(0, left - this.state.thoughtMs) : left;
  }

  /** Charges time to the side to move, which loses when it has none left. */
  spend(ms: number): void {
    if (!this.isClockRunning()) return;
    this.state.thoughtMs += ms;
    const side = this.game.turn();
    if (this.remainingMs(side) === 0) {
      this.state.concession = { winner: opposite(side), reason: 'timeout' };
    }
  }

  play(move: string): void {
    const left = this.remainingMs(this.game.turn());
    const increment = this.setup.clock?.incrementMs ?? 0;
    this.advance({ move, leftMs: left === undefined ? undefined : left + increment });
    this.state.undone = [];
  }

  /** Against the computer the person resigns; between two people, the side to move. */
  resigner(): Side {
    return this.setup.mode === 'computer' ? this.setup.side : this.game.turn();
  }

  resign(side: Side): void {
    if (!this.end()) this.state.concession = { winner: opposite(side), reason: 'resignation' };
  }

  canUndo(): boolean {
    return !this.state.concession && this.state.turns.length >= this.pliesToUndo();
  }

  /** Against the computer, takes back the person's last move and the reply to it. */
  undo(): void {
    if (!this.canUndo()) return;
    for (const turn of this.state.turns.splice(-this.pliesToUndo()).reverse()) {
      this.game.undo();
      this.state.undone.push(turn);
    }
    this.state.thoughtMs = 0;
  }

  canRedo(): boolean {
    return !this.state.concession && this.state.undone.length > 0;
  }

  redo(): void {
    if (!this.canRedo()) return;
    const plies = this.setup.mode === 'computer' ? 2 : 1;
    for (const turn of this.state.undone.splice(-plies).reverse()) this.advance(turn);
  }

  private pliesToUndo(): number {
    return this.setup.mode === 'computer' && this.game.turn() === this.setup.side ? 2 : 1;
  }

  private advance(turn: Turn): void {
    this.game.play(turn.move);
    this.state.turns.push(turn);
    this.state.thoughtMs = 0;
  }
}

// A room is a pure state machine: a `Change` is decided from its state, stored, and only then applied.
import { applyEvent, type Room, type RoomEvent, type Seat } from '@xq/protocol';

export const SEATS: readonly Seat[] = ['host', 'guest'];
/** How many commands of each player, and of the spectators together, are known if they come again. */
const REMEMBERED_COMMANDS = 48;

/** The connection that a seat is played from. */
export interface Holder {
  node: string;
  connection: string;
}

/** What only the server knows of a room. */
export interface Secrets {
  /** Hashes of the tokens that hold the seats. */
  tokens: Record<Seat, string | null>;
  holders: Record<Seat, Holder | null>;
  /** The offers made at this ply, as `seat kind`. */
  offered: string[];
  /** Outages that ended before this time have been made good. */
  excusedUntil: number;
}

export interface RoomState extends Secrets {
  room: Room;
  /** The number of changes so far. */
  version: number;
  createdAt: number;
  changedAt: number;
  /** Whether it was opened by a quick match. */
  isQuick: boolean;
  /** The fingerprints of the latest commands. */
  commands: Record<Seat | 'spectators', string[]>;
}

/** One step of a room, stored as a whole. */
export interface Change {
  at: number;
  events: RoomEvent[];
  secrets?: Partial<Secrets>;
  command?: { by: Seat | 'spectators'; fingerprint: string };
}

export interface Policy {
  graceMs: number;
  idleMs: number;
  lagMs: number;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 'host' ? 'guest' : 'host';
}

export function applyChange(state: RoomState, { at, events, secrets, command }: Change): RoomState {
  const next = { ...state, ...secrets, version: state.version + 1, changedAt: at };
  for (const event of events) next.room = applyEvent(next.room, event);
  if (command) {
    const earlier = state.commands[command.by].slice(1 - REMEMBERED_COMMANDS);
    next.commands = { ...state.commands, [command.by]: [...earlier, command.fingerprint] };
  }
  return next;
}

type Unstamped<Event> = Event extends RoomEvent ? Omit<Event, 'seq' | 'at'> : never;

/** A change in the making. Its `room` and secrets already show what has been added to it. */
export class Step {
  room: Room;
  private readonly events: RoomEvent[] = [];
  private changed: Partial<Secrets> | undefined;

  constructor(
    readonly before: RoomState,
    readonly now: number,
    readonly policy: Policy,
  ) {
    this.room = before.room;
  }

  secret<Name extends keyof Secrets>(name: Name): Secrets[Name] {
    return this.changed?.[name] ?? this.before[name];
  }

  keep(secrets: Partial<Secrets>): void {
    this.changed = { ...this.changed, ...secrets };
  }

  emit(unstamped: Unstamped<RoomEvent>): void {
    const event = { ...unstamped, seq: this.room.seq + 1, at: this.now } as RoomEvent;
    this.events.push(event);
    this.room = applyEvent(this.room, event);
  }

  /** `undefined` if nothing was added. */
  finish(command?: Change['command']): Change | undefined {
    if (this.events.length === 0 && !this.changed) return undefined;
    return { at: this.now, events: this.events, secrets: this.changed, command };
  }
}

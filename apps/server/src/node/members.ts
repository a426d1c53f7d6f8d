import { CLOSE_CODES, type Seat, type ServerMessage } from '@xq/protocol';
import { type RoomState, seatHeldBy } from '../room/state.ts';

/** A connection, as a room sees it. */
export interface Member {
  readonly id: string;
  /** Takes a message, or the JSON of one that goes to many. */
  send(message: ServerMessage | string): void;
  close(code: number): void;
}

/** A room's connections on this node, and its number of spectators over all nodes. */
export class Members {
  /** As the members were last told. */
  spectators: number = 0;
  private readonly seats: Map<Member, Seat | null> = new Map();
  private spectatorsHere: number = 0;
  /** By other node. */
  private readonly spectatorsElsewhere: Map<string, number> = new Map();

  constructor(
    private readonly deadNodes: ReadonlyMap<string, unknown>,
    /** Tells the other nodes how many watch from this one. */
    private readonly publishCount: (count: number) => void,
  ) {}

  get size(): number {
    return this.seats.size;
  }

  has(member: Member): boolean {
    return this.seats.has(member);
  }

  isWatching(member: Member): boolean {
    return this.seats.get(member) === null;
  }

  add(member: Member, state: RoomState): void {
    // The newcomer learns the count from its `room` message.
    const isNew = !this.seats.has(member);
    this.seats.set(member, seatHeldBy(state, member.id));
    this.recount(isNew ? member : undefined);
  }

  remove(member: Member): void {
    this.seats.delete(member);
    this.recount();
  }

  broadcast(message: ServerMessage, except?: Member): void {
    const text = JSON.stringify(message);
    for (const member of this.seats.keys()) if (member !== except) member.send(text);
  }

  /** Call it when the seats' holders have changed. */
  reseat(state: RoomState): void {
    for (const [member, former] of this.seats) {
      const seat = seatHeldBy(state, member.id);
      this.seats.set(member, seat);
      // One who gave the seat up stays to watch.
      if (!former || seat || !state.tokens[former]) continue;
      // Another connection has taken the seat, or this node was taken for dead.
      this.seats.delete(member);
      member.close(state.holders[former] ? CLOSE_CODES.replaced : CLOSE_CODES.restarting);
    }
    this.recount();
  }

  closeAll(code: number): void {
    for (const member of this.seats.keys()) member.close(code);
    this.seats.clear();
  }

  /** Takes another node's count. A node that has just loaded the room asks for ours in return. */
  hearCount(node: string, count: number, asks: boolean): void {
    this.spectatorsElsewhere.set(node, count);
    this.recount();
    if (asks && this.spectatorsHere > 0) this.publishCount(this.spectatorsHere);
  }

  /** Tells the members and the other nodes if the number of spectators has changed. */
  recount(except?: Member): void {
    let here = 0;
    for (const seat of this.seats.values()) if (!seat) here++;
    let count = here;
    for (const [node, there] of this.spectatorsElsewhere)
      if (!this.deadNodes.has(node)) count += there;
    if (count !== this.spectators) this.broadcast({ type: 'spectators', count }, except);
    this.spectators = count;
    if (here === this.spectatorsHere) return;
    this.spectatorsHere = here;
    this.publishCount(here);
  }
}

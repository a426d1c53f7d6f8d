import { CLOSE_CODES, type Seat } from '@xq/protocol';
import type { Notice } from '../bus/bus.ts';
import { Refusal, roomNotFound } from '../refusal.ts';
import { Referee } from '../room/referee.ts';
import { applyChange, type Change, type RoomState, SEATS, Step } from '../room/state.ts';
import { dueTime, keepUp } from '../room/upkeep.ts';
import type { Hub } from './hub.ts';
import type { Member } from './member.ts';

/** How soon to look again at something that is due but could not be done. */
const RETRY_MS = 250;
const LONGEST_TIMER_MS = 2 ** 30;

/** Decides a change from the room's state, or throws a `Refusal`. It may be asked more than once. */
export type Decision = (step: Step, referee: Referee) => Change | undefined;

/** A room on this node: its latest state, its local members, and a queue that does one thing at a time. */
export class LiveRoom {
  readonly members: Set<Member> = new Set();
  /** `undefined` until it is loaded. */
  state: RoomState | undefined;
  private readonly referee: Referee = new Referee();
  private queue: Promise<unknown> = Promise.resolve();
  private jobs: number = 0;
  private isGone: boolean = false;
  private unsubscribe: (() => void) | undefined;
  private timer: NodeJS.Timeout | undefined;
  private timerAt: number = Infinity;
  /** By other node. */
  private readonly spectatorsAt: Map<string, number> = new Map();
  private announced: { here: number; all: number } = { here: 0, all: 0 };

  constructor(
    readonly id: string,
    private readonly hub: Hub,
  ) {}

  get spectators(): number {
    return this.announced.all;
  }

  /** Stores a decision and tells everyone. Then `after` runs, before anything else can happen. */
  change(decide: Decision, after?: (state: RoomState) => void): Promise<void> {
    return this.enqueue(async () => {
      const state = await this.settle(decide);
      after?.(state);
    });
  }

  /** Catches up with the database, and does whatever is due. */
  refresh(): Promise<void> {
    return this.change(() => undefined).catch((error: unknown) => void this.hub.report(error));
  }

  add(member: Member, state: RoomState): void {
    member.seat = seatOf(member, state);
    this.countSpectators(member.seat === null && !this.members.has(member) ? 1 : 0);
    this.members.add(member);
    this.countSpectators();
  }

  remove(member: Member): void {
    this.members.delete(member);
    this.countSpectators();
    void this.refresh();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.unsubscribe?.();
    this.hub.rooms.delete(this.id);
  }

  /** Tells the members, and the other nodes, if the number has changed. */
  countSpectators(arriving: number = 0, isAsked: boolean = false): void {
    const { bus, pulse } = this.hub;
    let here = arriving;
    for (const { seat } of this.members) if (!seat) here++;
    let all = here;
    for (const [node, count] of this.spectatorsAt) if (!pulse.dead.has(node)) all += count;
    const before = this.announced;
    this.announced = { here, all };
    if (all !== before.all) this.broadcast(JSON.stringify({ type: 'spectators', count: all }));
    if (here !== before.here || (isAsked && here > 0)) {
      bus.publish(this.id, { type: 'spectators', node: pulse.node, count: here, asks: false });
    }
  }

  private enqueue(job: () => Promise<void>): Promise<void> {
    this.jobs++;
    const done = this.queue.then(job);
    const next = (): void => {
      if (--this.jobs === 0) this.rest();
    };
    this.queue = done.then(next, next);
    return done;
  }

  /** Between jobs: sets the timer, or lets go of a room that this node has no part in. */
  private rest(): void {
    const { state, hub } = this;
    const isHeldHere = SEATS.some((seat) => state?.holders[seat]?.node === hub.pulse.node);
    if (!state || this.isGone || hub.isClosing || (this.members.size === 0 && !isHeldHere)) {
      this.dispose();
      return;
    }
    const due = dueTime(state, hub.policy);
    // A timer that comes too early only costs a look, which is cheaper than a new one for each move.
    if (due >= this.timerAt) return;
    const waitMs = due - hub.now();
    clearTimeout(this.timer);
    this.timerAt = due;
    this.timer = setTimeout(
      () => {
        this.timerAt = Infinity;
        void this.refresh();
      },
      waitMs > 0 ? Math.min(waitMs, LONGEST_TIMER_MS) : RETRY_MS,
    );
  }

  private async settle(decide: Decision): Promise<RoomState> {
    const { hub } = this;
    let isCurrent = !this.state;
    if (!this.state) await this.load();
    for (;;) {
      if (!hub.isReady) await hub.whenReady();
      const { state } = this;
      if (!state || this.isGone) throw roomNotFound();
      const now = hub.now();
      const upkeep = new Step(state, now, hub.policy);
      keepUp(upkeep, hub);
      const due = upkeep.finish();
      let change = due;
      let refusal: unknown;
      try {
        change ??= decide(new Step(state, now, hub.policy), this.referee);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusal = error;
      }
      if (change) {
        const next = await this.commit(state, change);
        if (next && !due) return next;
        if (next) continue;
      } else if (isCurrent || hub.pulse.isAlone) {
        if (refusal) throw refusal;
        return state;
      }
      // Another node got there first, or may have: only the database can say no.
      await this.catchUp();
      isCurrent = true;
    }
  }

  private async load(): Promise<void> {
    const { bus, store, pulse } = this.hub;
    this.unsubscribe ??= await bus.subscribe(this.id, (notice) => this.hear(notice));
    this.state = await store.load(this.id);
    bus.publish(this.id, { type: 'spectators', node: pulse.node, count: 0, asks: true });
  }

  private async commit(state: RoomState, change: Change): Promise<RoomState | undefined> {
    const next = applyChange(state, change);
    if (!(await this.hub.store.append(change, next))) return undefined;
    this.adopt(change, next);
    this.hub.bus.publish(this.id, { type: 'change', version: next.version, change });
    this.hub.noteChange(change, next);
    return next;
  }

  private async catchUp(): Promise<void> {
    if (!this.state) return;
    const changes = await this.hub.store.changesAfter(this.id, this.state.version);
    for (const change of changes ?? []) this.adopt(change, applyChange(this.state, change));
    if (!changes) this.close();
  }

  private hear(notice: Notice): void {
    if (notice.type === 'spectators' && notice.node !== this.hub.pulse.node) {
      this.spectatorsAt.set(notice.node, notice.count);
      this.countSpectators(0, notice.asks);
    }
    if (notice.type !== 'change' || notice.version <= (this.state?.version ?? 0)) return;
    this.enqueue(async () => {
      const { state } = this;
      if (!state || notice.version <= state.version) return;
      if (notice.version > state.version + 1) await this.catchUp();
      else this.adopt(notice.change, applyChange(state, notice.change));
    }).catch((error: unknown) => this.hub.report(error));
  }

  private adopt(change: Change, state: RoomState): void {
    this.state = state;
    for (const event of change.events) this.broadcast(JSON.stringify({ type: 'event', event }));
    if (state.room.closed) this.close();
    else if (change.secrets?.holders) this.reseat(state);
  }

  private reseat(state: RoomState): void {
    for (const member of this.members) {
      const former = member.seat;
      member.seat = seatOf(member, state);
      // One who has left stays to watch. One whose seat is still kept has lost it to another
      // connection, or was taken for dead and should come back.
      if (!former || member.seat || !state.tokens[former]) continue;
      this.members.delete(member);
      member.close(state.holders[former] ? CLOSE_CODES.replaced : CLOSE_CODES.restarting);
    }
    this.countSpectators();
  }

  private close(): void {
    this.isGone = true;
    for (const member of this.members) member.close(CLOSE_CODES.roomClosed);
    this.members.clear();
  }

  private broadcast(text: string): void {
    for (const member of this.members) member.send(text);
  }
}

function seatOf(member: Member, { holders }: RoomState): Seat | null {
  return SEATS.find((seat) => holders[seat]?.connection === member.id) ?? null;
}

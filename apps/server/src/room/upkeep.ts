// What happens to a room by itself: outages are made good, flags fall, and absence is punished.
import type { Room, Seat } from '@xq/protocol';
import { opposite } from '@xq/rules';
import { excused, flagTime } from './clocks.ts';
import { endGame, isPlaying } from './games.ts';
import { goAway, leave } from './seats.ts';
import { type Holder, otherSeat, type Policy, type RoomState, SEATS, type Step } from './state.ts';

/** A room where someone is connected, but nothing happens, is kept this many times longer. */
const OCCUPIED_IDLE_FACTOR = 8;

/** What the node knows that the room does not. */
export interface World {
  /** When the first outage began that ended after a time, if there was one. */
  outageAfter(time: number): number | undefined;
  /** Whether a connection is gone: by its own doing (`closed`), or with its node, at a time. */
  lossOf(holder: Holder): 'closed' | number | undefined;
  /** Whether a connection's node is known to have been running at a time. */
  wasUpAt(holder: Holder, time: number): boolean;
}

function deadlineOf(room: Room, seat: Seat): number {
  return room.players[seat]?.deadline ?? Infinity;
}

function bothAway(room: Room): boolean {
  return SEATS.every((seat) => room.players[seat]?.status === 'away');
}

function idleTime({ room, changedAt }: RoomState, { idleMs }: Policy): number {
  const isOccupied = SEATS.some((seat) => room.players[seat]?.status === 'online');
  return changedAt + idleMs * (isOccupied ? OCCUPIED_IDLE_FACTOR : 1);
}

/** When `keepUp` will next have something to do, if no command comes first. */
export function dueTime(state: RoomState, policy: Policy): number {
  const { room } = state;
  const deadlines = SEATS.map((seat) => deadlineOf(room, seat));
  if (!isPlaying(room))
    return Math.min(idleTime(state, policy), room.game ? Infinity : deadlines[1]);
  // While both are gone nobody may win, so the flag waits for one of them to return.
  return bothAway(room) ? Math.max(...deadlines) : Math.min(flagTime(room), ...deadlines);
}

function giveTimeBack(step: Step, began: number): void {
  const clock = step.room.game?.clock;
  if (clock?.running) step.emit({ type: 'clock-adjusted', clock: excused(clock, began, step.now) });
}

function makeGoodOutage(step: Step, world: World): void {
  const began = world.outageAfter(step.before.excusedUntil);
  if (began === undefined) return;
  step.keep({ excusedUntil: step.now });
  giveTimeBack(step, began);
  for (const seat of SEATS) if (step.room.players[seat]?.status === 'away') goAway(step, seat);
}

function noteLosses(step: Step, world: World): void {
  for (const seat of SEATS) {
    const holder = step.secret('holders')[seat];
    const loss = holder ? world.lossOf(holder) : undefined;
    if (loss === undefined || step.room.closed) continue;
    const { game, players } = step.room;
    if (loss !== 'closed' && game?.turn === players[seat]?.side) giveTimeBack(step, loss);
    goAway(step, seat);
  }
}

function endOverdueGame(step: Step, world: World): void {
  const { room, now } = step;
  const [host, guest] = SEATS.map((seat) => deadlineOf(room, seat));
  if (bothAway(room)) {
    if (Math.max(host, guest) <= now) endGame(step, { winner: null, reason: 'abandonment' });
    return;
  }
  const mover = room.players.host.side === room.game?.turn ? 'host' : 'guest';
  const holder = step.secret('holders')[mover];
  const flag = flagTime(room);
  if (flag <= Math.min(now, host, guest)) {
    // If the mover's node has just died, that will be noticed in a moment, and the time given back.
    if (holder && !world.wasUpAt(holder, flag)) return;
    endGame(step, { winner: room.players[otherSeat(mover)]?.side ?? null, reason: 'timeout' });
  } else if (Math.min(host, guest) <= now) {
    const { side } = room.players.host;
    endGame(step, { winner: host < guest ? opposite(side) : side, reason: 'abandonment' });
  }
}

/** Runs before every command, and when the room is due. */
export function keepUp(step: Step, world: World): void {
  makeGoodOutage(step, world);
  noteLosses(step, world);
  const { room, now, before, policy } = step;
  if (room.closed) return;
  if (isPlaying(room)) endOverdueGame(step, world);
  else if (!room.game && deadlineOf(room, 'guest') <= now) leave(step, 'guest');
  else if (!step.finish() && idleTime(before, policy) <= now)
    step.emit({ type: 'closed', reason: 'idle' });
}

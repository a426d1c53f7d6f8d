import { type Clock, type GameResult, type Room, readClock, type Side } from '@xq/protocol';
import type { RoomState } from './state.ts';

/** After an outage, the clock waits this long for the players to come back. */
const RETURN_MS = 10_000;

export function firstClock({ settings }: Room, running: Side, since: number): Clock | null {
  if (!settings.clock) return null;
  const { baseMs } = settings.clock;
  return { remainingMs: { red: baseMs, black: baseMs }, running, since, spentMs: 0 };
}

/** The clock once the running side is charged up to `now`, and `next` runs from `since`. */
export function handOver(
  { settings, game }: Room,
  now: number,
  next: { running: Side | null; since: number; earnsIncrement?: boolean },
): Clock | null {
  const clock = game?.clock;
  if (!settings.clock || !clock?.running) return clock ?? null;
  const { baseMs } = readClock(settings.clock, clock, clock.running, now);
  const bonusMs = next.earnsIncrement && baseMs > 0 ? settings.clock.incrementMs : 0;
  const remainingMs = { red: clock.remainingMs.red, black: clock.remainingMs.black };
  remainingMs[clock.running] = baseMs + bonusMs;
  return { remainingMs, running: next.running, since: next.since, spentMs: 0 };
}

/** When the current turn began. After an outage, the turn limit starts again. */
export function turnStartTime({ playedAt, excusedUntil }: RoomState): number {
  return Math.max(playedAt, excusedUntil);
}

/** When the side to move runs out of time, in a game in progress. */
export function flagTime(state: RoomState): number {
  const { settings, game } = state.room;
  const clock = game?.clock;
  if (!settings.clock || !clock?.running)
    return turnStartTime(state) + (settings.turnLimitMs ?? Infinity);
  return clock.since + readClock(settings.clock, clock, clock.running, clock.since).moveMs;
}

/** The limit that runs out at `flagTime`. */
export function fallenLimit({ settings, game }: Room): GameResult['limit'] {
  const clock = game?.clock;
  if (!settings.clock || !clock?.running) return 'turn';
  const { moveLimitMs, countdownMs } = settings.clock;
  const baseMs = clock.remainingMs[clock.running];
  if (baseMs > 0 && (moveLimitMs ?? Infinity) < baseMs + (countdownMs ?? 0)) return 'move';
  return countdownMs === null ? 'base' : 'countdown';
}

/** The clock with nothing charged from `began` on. */
export function excused(clock: Clock, began: number, now: number): Clock {
  const spentMs = clock.spentMs + Math.max(0, began - clock.since);
  return { ...clock, spentMs, since: now + RETURN_MS };
}

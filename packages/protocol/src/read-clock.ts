import type { Clock, Side, TimeControl } from './room.ts';

/** What one side's clock shows. */
export interface ClockReading {
  /** Base time left. */
  baseMs: number;
  /** Time left for this move (or the side's next), with the move limit and countdown counted in. */
  moveMs: number;
  /** Whether base time is gone and the side is playing on the countdown. */
  countdown: boolean;
}

/** One side's clock at `now`, a time on the server's clock. */
export function readClock(
  control: TimeControl,
  clock: Clock,
  side: Side,
  now: number,
): ClockReading {
  const usedMs = clock.running === side ? clock.spentMs + Math.max(0, now - clock.since) : 0;
  const remainingMs = clock.remainingMs[side];
  const limitMs = remainingMs > 0 ? (control.moveLimitMs ?? Infinity) : Infinity;
  const allowedMs = Math.min(limitMs, remainingMs + (control.countdownMs ?? 0));
  return {
    baseMs: Math.max(0, remainingMs - usedMs),
    moveMs: Math.max(0, allowedMs - usedMs),
    countdown: control.countdownMs !== null && usedMs >= remainingMs,
  };
}

// Games on this device and online games share the protocol's `TimeControl` and `readClock`.
import type { TimeControl } from '@xq/protocol';
import { t } from '../messages.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

function control(
  minutes: number,
  increment: number,
  limit?: number,
  countdown?: number,
): TimeControl {
  return {
    baseMs: minutes * MINUTE,
    incrementMs: increment * SECOND,
    moveLimitMs: limit ? limit * SECOND : null,
    countdownMs: countdown ? countdown * SECOND : null,
  };
}

export const USUAL_CLOCK = control(10, 5);

/** `null` is a game without a clock. */
export const PRESETS = [
  null,
  control(3, 2),
  control(5, 3),
  control(10, 0),
  USUAL_CLOCK,
  control(10, 0, 60),
  control(20, 10),
  control(20, 0, 180, 30),
  control(40, 20),
];

export function timeControlName(clock: TimeControl | null): string {
  if (!clock) return t('noClock');
  const { baseMs, incrementMs, moveLimitMs, countdownMs } = clock;
  return [
    t('minutes', { minutes: Number((baseMs / MINUTE).toFixed(2)) }),
    incrementMs && t('increment', { seconds: incrementMs / SECOND }),
    moveLimitMs && t('moveLimit', { seconds: moveLimitMs / SECOND }),
    countdownMs && t('countdown', { seconds: countdownMs / SECOND }),
  ]
    .filter(Boolean)
    .join(' · ');
}

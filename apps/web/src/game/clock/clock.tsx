import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../base/sound/sound.ts';
import { formatClock, LOW_TIME_MS, msToNextFace } from './clock-face.ts';
import './clock.css';

interface ClockProps {
  remainingMs: number;
  /** The `performance.now()` at which it had `remainingMs`. Absent while it stands still. */
  runningSince?: number;
  /** Sounds when the time gets low: for the user's own clock. */
  audible?: boolean;
  lowMs?: number;
}

export function Clock({
  remainingMs,
  runningSince,
  audible,
  lowMs = LOW_TIME_MS,
}: ClockProps): VNode {
  const [, tick] = useState({});
  const running = runningSince !== undefined;
  const ms = running ? remainingMs - Math.max(0, performance.now() - runningSince) : remainingMs;
  const low = ms < lowMs;
  const wasLow = useRef(low);

  useEffect(() => {
    if (low && !wasLow.current && running && audible) playSound('lowTime');
    wasLow.current = low;
    if (!running || ms <= 0) return undefined;
    const timer = setTimeout(() => tick({}), msToNextFace(ms));
    return () => clearTimeout(timer);
  });

  return (
    <span
      class="clock"
      role="timer"
      data-running={running || undefined}
      data-low={low || undefined}
    >
      {formatClock(ms)}
    </span>
  );
}

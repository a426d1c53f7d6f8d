import type { ClockReading, TimeControl } from '@xq/protocol';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../base/sound/sound.ts';
import { announce } from '../../base/ui/toast.tsx';
import { t } from '../messages.ts';
import { Clock } from './clock.tsx';
import { SECOND } from './time-controls.ts';

/** The time for one move is short by design, so it counts as low only at its very end. */
const LOW_MOVE_MS = 8000;

interface SideClockProps {
  control: TimeControl;
  reading: ClockReading;
  /** The `performance.now()` of the reading. Absent while the clock stands still. */
  runningSince?: number;
  audible?: boolean;
}

/** A side's base time, with the limit for this move (步时) beside it, and then its countdown (读秒). */
export function SideClock({ control, reading, ...common }: SideClockProps): VNode {
  const [, redraw] = useState({});
  const { runningSince } = common;
  const baseLeftMs =
    reading.baseMs -
    (runningSince === undefined ? 0 : Math.max(0, performance.now() - runningSince));
  const isCountdown = control.countdownMs !== null && baseLeftMs <= 0;
  useEffect(() => {
    if (runningSince === undefined || control.countdownMs === null || isCountdown) return undefined;
    const timer = setTimeout(() => redraw({}), baseLeftMs);
    return () => clearTimeout(timer);
  });
  const wasCountdown = useRef(isCountdown);
  useEffect(() => {
    if (isCountdown && !wasCountdown.current && common.audible) {
      playSound('lowTime');
      announce(t('countdownBegins', { seconds: (control.countdownMs ?? 0) / SECOND }));
    }
    wasCountdown.current = isCountdown;
  }, [isCountdown]);
  const moveClock = <Clock {...common} remainingMs={reading.moveMs} lowMs={LOW_MOVE_MS} />;
  if (isCountdown) {
    return (
      <>
        <span class="countdown-mark">{t('countdownMark')}</span>
        {moveClock}
      </>
    );
  }
  return (
    <>
      {runningSince !== undefined && control.moveLimitMs !== null && (
        <span class="move-clock">{moveClock}</span>
      )}
      <Clock {...common} remainingMs={reading.baseMs} />
    </>
  );
}

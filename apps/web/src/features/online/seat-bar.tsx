import type { Room } from '@xq/protocol';
import { readClock } from '@xq/protocol/client';
import type { Game, Side } from '@xq/rules';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Clock } from '../../game/clock.tsx';
import { t as words } from '../../game/messages.ts';
import { PlayerBar, Status } from '../../game/player-bar.tsx';
import { capturedBy } from '../../game/position.ts';
import { t } from './messages.ts';
import type { RoomSession } from './room-session.ts';

/** A per-move allowance is short by design, so it counts as low only at its very end. */
const LOW_MOVE_MS = 8000;

interface SeatProps {
  session: RoomSession;
  room: Room;
  side: Side;
}

function Clocks({ session, room: { settings, game }, side }: SeatProps): VNode | null {
  const [, redraw] = useState({});
  const control = settings.clock;
  const now = session.client.now();
  const clock = game?.clock;
  const isRunning = clock?.running === side;
  // A clock that is excused starts later, and one on base time turns into the countdown.
  const start = Math.max(now, clock?.since ?? now);
  const reading = control && clock ? readClock(control, clock, side, start) : undefined;
  const turnsInMs =
    isRunning && control?.countdownMs && reading?.baseMs ? start - now + reading.baseMs : undefined;
  useEffect(() => {
    if (turnsInMs === undefined) return undefined;
    const timer = setTimeout(() => redraw({}), turnsInMs);
    return () => clearTimeout(timer);
  });
  if (!control) return null;
  if (!reading) return <Clock remainingMs={control.baseMs} />;
  const runningSince = isRunning ? performance.now() + start - now : undefined;
  const common = { runningSince, audible: side === session.side };
  const moveClock = <Clock {...common} remainingMs={reading.moveMs} lowMs={LOW_MOVE_MS} />;
  if (reading.countdown) return moveClock;
  return (
    <>
      {isRunning && control.moveLimitMs !== null && <span class="move-clock">{moveClock}</span>}
      <Clock {...common} remainingMs={reading.baseMs} />
    </>
  );
}

export function SeatBar({ shown, ...props }: SeatProps & { shown: Game }): VNode {
  const { session, room, side } = props;
  const player = [room.players.host, room.players.guest].find((each) => each?.side === side);
  const isLive = room.game !== null && room.game.result === null;
  const active = isLive && room.game?.turn === side;
  let status: VNode | undefined;
  if (player && player.status !== 'online') {
    const leftMs =
      isLive && player.deadline !== null ? player.deadline - session.client.now() : undefined;
    status = (
      <Status tone="alarm">
        {t(player.status)}{' '}
        {leftMs !== undefined && <Clock remainingMs={leftMs} runningSince={performance.now()} />}
      </Status>
    );
  } else if (active && session.game.value.inCheck())
    status = <Status tone="alarm">{words('check')}</Status>;
  else if (active) status = <Status>{words(side === session.side ? 'yourTurn' : 'toMove')}</Status>;
  const name = player?.name ?? t('freeSeat');
  return (
    <PlayerBar
      {...{ side, name, active, status }}
      captured={capturedBy(shown, side)}
      clock={<Clocks {...props} />}
    />
  );
}

import type { Room } from '@xq/protocol';
import { readClock } from '@xq/protocol/client';
import type { Game, Side } from '@xq/rules';
import type { VNode } from 'preact';
import { Clock } from '../../game/clock/clock.tsx';
import { SideClock } from '../../game/clock/side-clock.tsx';
import { t as words } from '../../game/messages.ts';
import { PlayerBar, Status } from '../../game/player-bar.tsx';
import { capturedBy } from '../../game/position.ts';
import { t } from './messages.ts';
import type { RoomSession } from './room-session.ts';

interface SeatProps {
  session: RoomSession;
  room: Room;
  side: Side;
}

function Clocks({ session, room: { settings, game }, side }: SeatProps): VNode | null {
  const control = settings.clock;
  const clock = game?.clock;
  if (!control) return null;
  if (!clock) return <Clock remainingMs={control.baseMs} />;
  const now = session.client.now();
  // After an outage, the clock starts a little in the future.
  const start = Math.max(now, clock.since);
  return (
    <SideClock
      control={control}
      reading={readClock(control, clock, side, start)}
      runningSince={clock.running === side ? performance.now() + start - now : undefined}
      audible={side === session.side}
    />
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

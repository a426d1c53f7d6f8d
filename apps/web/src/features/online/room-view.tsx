import type { Room } from '@xq/protocol';
import { opposite } from '@xq/rules';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { common } from '../../base/i18n/common.ts';
import { link } from '../../base/router.ts';
import { Button, IconButton } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { timeControlName } from '../../game/clock/time-controls.ts';
import { GameView } from '../../game/game-view.tsx';
import { ResultCard } from '../../game/result-card.tsx';
import { Chat } from './chat.tsx';
import { Invitation } from './invitation.tsx';
import { t } from './messages.ts';
import { canAbort, offerCard, RoomActions } from './room-actions.tsx';
import type { RoomSession } from './room-session.ts';
import { SeatBar } from './seat-bar.tsx';
import './online.css';

interface Props {
  session: RoomSession;
  room: Room;
}

function ConnectionLine({ session, room }: Props): VNode {
  const { connection, service, spectators } = session.state.value;
  const state = connection === 'online' && service !== 'ok' ? service : connection;
  const others = [
    t('room', { code: room.code }),
    spectators > 0 && t('watching', { count: spectators }),
  ];
  return (
    <p class="connection" role="status" data-state={state}>
      {[t(state), ...(state === 'online' ? others : [])].filter(Boolean).join(' · ')}
    </p>
  );
}

function Result({ session, room, onClose }: Props & { onClose(): void }): VNode | null {
  const { end, side } = session;
  const { seat } = session.state.value;
  const isAsked = seat !== null && room.offers.rematch === seat;
  const hasLeft = [room.players.host, room.players.guest].some(
    (player) => player?.status === 'left',
  );
  if (!end) return null;
  return (
    <ResultCard game={session.game.value} end={end} viewer={side} onClose={onClose}>
      <Button icon="analysis" href={link(`game/${room.game?.id}`)}>
        {common('analyse')}
      </Button>
      {side && (
        <Button
          variant="primary"
          disabled={isAsked || hasLeft}
          onClick={() => session.send({ type: 'offer', kind: 'rematch' })}
        >
          {isAsked ? t('asked') : common('rematch')}
        </Button>
      )}
    </ResultCard>
  );
}

export function RoomView({ session, room, isSeeking }: Props & { isSeeking: boolean }): VNode {
  const [isFlipped, setFlipped] = useState(false);
  const [dialog, setDialog] = useState<'chat' | 'invite'>();
  const [isCardClosed, setCardClosed] = useState(false);
  const isOver = Boolean(room.game?.result);
  useLayoutEffect(() => setCardClosed(false), [room.game?.id, isOver]);

  const own = session.side ?? 'red';
  const setPremove = (move: string | undefined): void => {
    session.premove.value = move;
  };
  const closeCard = (): void => setCardClosed(true);
  const waiting = !room.game && (
    <section class="result waiting">
      {isSeeking ? <h2>{t('seeking')}</h2> : <Invitation code={room.code} />}
      <IconButton icon="close" label={common('close')} onClick={closeCard} />
    </section>
  );
  const card =
    !isCardClosed &&
    (waiting || (isOver && <Result session={session} room={room} onClose={closeCard} />));

  return (
    <>
      <GameView
        class="online-room"
        title={t('room', { code: room.code })}
        game={session.shownGame()}
        orientation={isFlipped ? opposite(own) : own}
        heading={<ConnectionLine session={session} room={room} />}
        playerBar={(side, shown) => <SeatBar {...{ session, room, side, shown }} />}
        placeholder={timeControlName(room.settings.clock)}
        input={
          session.side && {
            movable: session.isPlaying ? own : 'none',
            canMove: session.canMove,
            premove: session.premove.value,
            onPremove: setPremove,
            onMove: (move) => session.play(move),
          }
        }
        actionsKey={`${session.isPlaying} ${canAbort(room)}`}
        actions={
          <RoomActions
            {...{ session, room }}
            onChat={() => setDialog('chat')}
            onFlip={() => setFlipped(!isFlipped)}
            onCard={() => (room.game && !isOver ? setDialog('invite') : setCardClosed(false))}
          />
        }
        overlay={offerCard({ session, room }) ?? card}
      />
      {dialog === 'chat' && <Chat session={session} onClose={() => setDialog(undefined)} />}
      {dialog === 'invite' && (
        <Dialog title={t('invite')} onClose={() => setDialog(undefined)}>
          <Invitation code={room.code} />
        </Dialog>
      )}
    </>
  );
}

import type { Room } from '@xq/protocol';
import { opposite } from '@xq/rules';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { common } from '../../base/i18n/common.ts';
import { link } from '../../base/router.ts';
import { Button, IconButton } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { BoardView } from '../../game/board-view.tsx';
import { confirmMove, reportMove, reportRefusal } from '../../game/feedback.ts';
import { GameLayout } from '../../game/game-layout.tsx';
import { MoveInput } from '../../game/move-input.tsx';
import { MoveList } from '../../game/move-list.tsx';
import { boardState, gameAt } from '../../game/position.ts';
import { ResultCard } from '../../game/result-card.tsx';
import { useBrowsing } from '../../game/use-browsing.ts';
import { useOpening } from '../../game/use-opening.ts';
import { Chat } from './chat.tsx';
import { Invitation } from './invitation.tsx';
import { t } from './messages.ts';
import { offerCard, RoomActions } from './room-actions.tsx';
import type { RoomSession } from './room-session.ts';
import { SeatBar } from './seat-bar.tsx';
import { timeControlName } from './time-controls.tsx';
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
  const game = session.shownGame();
  const moves = game.history();
  const [ply, browse] = useBrowsing(moves);
  const [isFlipped, setFlipped] = useState(false);
  const [dialog, setDialog] = useState<'chat' | 'invite'>();
  const [isCardClosed, setCardClosed] = useState(false);
  const opening = useOpening(game.startFen, moves);
  const isOver = Boolean(room.game?.result);
  useLayoutEffect(() => setCardClosed(false), [room.game?.id, isOver]);

  const shown = gameAt(game, ply);
  const own = session.side ?? 'red';
  const bottom = isFlipped ? opposite(own) : own;
  const play = async (move: string): Promise<void> => {
    if (!(await confirmMove(game, move)) || session.game.peek() !== game || !session.canMove)
      return;
    void session.play(move);
    reportMove(session.shownGame());
  };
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
      <GameLayout
        class="online-room"
        title={t('room', { code: room.code })}
        top={
          <>
            <ConnectionLine session={session} room={room} />
            <SeatBar {...{ session, room, shown }} side={opposite(bottom)} />
          </>
        }
        bottom={<SeatBar {...{ session, room, shown }} side={bottom} />}
        board={
          <BoardView
            {...boardState(shown)}
            orientation={bottom}
            movable={session.isPlaying && shown === game ? own : 'none'}
            premove={session.premove.value}
            onPremove={setPremove}
            onMove={play}
            onRefuse={(move) => reportRefusal(game, move)}
          />
        }
        panel={
          <MoveList
            fen={game.startFen}
            moves={moves}
            ply={ply}
            onSelect={browse}
            caption={opening}
            placeholder={timeControlName(room.settings.clock)}
          >
            {session.side && <MoveInput game={game} enabled={session.canMove} onMove={play} />}
          </MoveList>
        }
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

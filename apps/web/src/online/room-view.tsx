import type { Room } from '@xq/protocol';
import { opposite } from '@xq/rules';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BoardView } from '../game/board-view.tsx';
import { confirmMove, reportMove, reportRefusal } from '../game/feedback.ts';
import { GameLayout } from '../game/game-layout.tsx';
import { MoveInput } from '../game/move-input.tsx';
import { MoveList } from '../game/move-list.tsx';
import { boardState, gameAt } from '../game/position.ts';
import { ResultCard } from '../game/result-card.tsx';
import { useBrowsing } from '../game/use-browsing.ts';
import { useOpening } from '../game/use-opening.ts';
import { common } from '../i18n/common.ts';
import { link } from '../shell/router.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Chat } from './chat.tsx';
import { Invitation } from './invitation.tsx';
import { t } from './messages.ts';
import { offerCard, RoomActions } from './room-actions.tsx';
import { SeatBar } from './seat-bar.tsx';
import { timeControlName } from './time-controls.tsx';
import type { Visit } from './visit.ts';
import './online.css';

interface Props {
  visit: Visit;
  room: Room;
}

function ConnectionLine({ visit, room }: Props): VNode {
  const { connection, service, spectators } = visit.state.value;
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

function Result({ visit, room, onClose }: Props & { onClose(): void }): VNode | null {
  const { end, side } = visit;
  const { seat } = visit.state.value;
  const isAsked = seat !== null && room.offers.rematch === seat;
  const hasLeft = [room.players.host, room.players.guest].some(
    (player) => player?.status === 'left',
  );
  if (!end) return null;
  return (
    <ResultCard game={visit.game.value} end={end} viewer={side} onClose={onClose}>
      <Button icon="analysis" href={link(`game/${room.game?.id}`)}>
        {common('analyse')}
      </Button>
      {side && (
        <Button
          variant="primary"
          disabled={isAsked || hasLeft}
          onClick={() => visit.send({ type: 'offer', kind: 'rematch' })}
        >
          {isAsked ? t('asked') : common('rematch')}
        </Button>
      )}
    </ResultCard>
  );
}

export function RoomView({ visit, room, isSeeking }: Props & { isSeeking: boolean }): VNode {
  const game = visit.shownGame();
  const moves = game.history();
  const [ply, browse] = useBrowsing(moves);
  const [isFlipped, setFlipped] = useState(false);
  const [dialog, setDialog] = useState<'chat' | 'invite'>();
  const [isCardClosed, setCardClosed] = useState(false);
  const opening = useOpening(game.startFen, moves);
  const isOver = Boolean(room.game?.result);
  useLayoutEffect(() => setCardClosed(false), [room.game?.id, isOver]);

  const shown = gameAt(game, ply);
  const own = visit.side ?? 'red';
  const bottom = isFlipped ? opposite(own) : own;
  const play = async (move: string): Promise<void> => {
    if (!(await confirmMove(game, move)) || visit.game.peek() !== game || !visit.canMove) return;
    void visit.play(move);
    reportMove(visit.shownGame());
  };
  const setPremove = (move: string | undefined): void => {
    visit.premove.value = move;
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
    (waiting || (isOver && <Result visit={visit} room={room} onClose={closeCard} />));

  return (
    <>
      <GameLayout
        class="online-room"
        title={t('room', { code: room.code })}
        top={
          <>
            <ConnectionLine visit={visit} room={room} />
            <SeatBar {...{ visit, room, shown }} side={opposite(bottom)} />
          </>
        }
        bottom={<SeatBar {...{ visit, room, shown }} side={bottom} />}
        board={
          <BoardView
            {...boardState(shown)}
            orientation={bottom}
            movable={visit.isPlaying && shown === game ? own : 'none'}
            premove={visit.premove.value}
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
            {visit.side && <MoveInput game={game} enabled={visit.canMove} onMove={play} />}
          </MoveList>
        }
        actions={
          <RoomActions
            {...{ visit, room }}
            onChat={() => setDialog('chat')}
            onFlip={() => setFlipped(!isFlipped)}
            onCard={() => (room.game && !isOver ? setDialog('invite') : setCardClosed(false))}
          />
        }
        overlay={offerCard({ visit, room }) ?? card}
      />
      {dialog === 'chat' && <Chat visit={visit} onClose={() => setDialog(undefined)} />}
      {dialog === 'invite' && (
        <Dialog title={t('invite')} onClose={() => setDialog(undefined)}>
          <Invitation code={room.code} />
        </Dialog>
      )}
    </>
  );
}

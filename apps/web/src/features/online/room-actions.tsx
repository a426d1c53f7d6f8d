import type { OfferKind, Room } from '@xq/protocol';
import type { VNode } from 'preact';
import { common } from '../../base/i18n/common.ts';
import { ActionButton, Button } from '../../base/ui/button.tsx';
import { ask } from '../../base/ui/dialog.tsx';
import { t as words } from '../../game/messages.ts';
import { chatSeen, leaveRoom } from './current-room.ts';
import { t } from './messages.ts';
import type { RoomSession } from './room-session.ts';

const OFFERS: readonly OfferKind[] = ['takeback', 'draw', 'rematch'];

interface Props {
  session: RoomSession;
  room: Room;
}

/** Until both sides have moved, a game is aborted and not resigned. */
export function canAbort({ game }: Room): boolean {
  return (game?.moves.length ?? 0) < 2;
}

/** The opponent's offer, if one is waiting for an answer. */
export function offerCard({ session, room }: Props): VNode | undefined {
  const { seat } = session.state.value;
  const kind = OFFERS.find((each) => seat && room.offers[each] && room.offers[each] !== seat);
  if (!kind) return undefined;
  const name = room.players[seat === 'host' ? 'guest' : 'host']?.name ?? '';
  return (
    <section key={kind} class="result offer">
      <p>{t(`${kind}Offer`, { name })}</p>
      <footer>
        <Button onClick={() => session.send({ type: 'decline', kind })}>{t('decline')}</Button>
        <Button variant="primary" onClick={() => session.send({ type: 'accept', kind })}>
          {t('accept')}
        </Button>
      </footer>
    </section>
  );
}

export function RoomActions(
  props: Props & Record<'onChat' | 'onFlip' | 'onCard', () => void>,
): VNode {
  const { session, room } = props;
  const { seat } = session.state.value;
  const plies = room.game?.moves.length ?? 0;
  const unread = room.chat.filter(({ seq }) => seq > chatSeen.value).length;
  const resign = async (): Promise<void> => {
    const applies = (): boolean =>
      session.isPlaying && session.state.value.room?.game?.id === room.game?.id;
    if (await ask({ title: words('resignTitle'), confirm: common('resign'), applies }))
      await session.send({ type: 'resign' });
  };
  const offerButton = (kind: 'takeback' | 'draw', disabled: boolean): VNode => {
    const isMade = room.offers[kind] === seat;
    const toggle = (): Promise<boolean> =>
      session.send({ type: isMade ? 'decline' : 'offer', kind });
    return (
      <ActionButton
        icon={kind === 'draw' ? 'draw' : 'undo'}
        label={t(kind)}
        pressed={isMade}
        disabled={disabled}
        onClick={toggle}
      />
    );
  };
  return (
    <>
      {session.isPlaying &&
        offerButton('takeback', plies < (room.game?.turn === session.side ? 2 : 1))}
      {session.isPlaying && offerButton('draw', false)}
      {!session.isPlaying && <ActionButton icon="leave" label={t('leave')} onClick={leaveRoom} />}
      <ActionButton
        icon="chat"
        label={unread > 0 ? `${t('chat')} (${unread})` : t('chat')}
        pressed={unread > 0 || undefined}
        onClick={props.onChat}
      />
      <ActionButton icon="flip" label={common('flip')} onClick={props.onFlip} />
      {room.game?.result ? (
        <ActionButton icon="flag" label={t('result')} onClick={props.onCard} />
      ) : (
        <ActionButton icon="share" label={t('invite')} onClick={props.onCard} />
      )}
      {session.isPlaying && canAbort(room) && (
        <ActionButton
          icon="close"
          label={t('abort')}
          onClick={() => session.send({ type: 'abort' })}
        />
      )}
      {session.isPlaying && !canAbort(room) && (
        <ActionButton icon="flag" label={common('resign')} onClick={resign} />
      )}
    </>
  );
}

import { parseRoomCode } from '@xq/protocol/client';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { common } from '../../base/i18n/common.ts';
import { nickname } from '../../base/preferences/nickname.ts';
import { link, navigate, route } from '../../base/router.ts';
import { Button } from '../../base/ui/button.tsx';
import { Notice } from '../../base/ui/page.tsx';
import { noteLiveGame } from '../../game/live-games.ts';
import { current, joinRoom, leaveRoom } from './current-room.ts';
import { tokensFor } from './identity.ts';
import { t } from './messages.ts';
import { NicknameField } from './nickname-field.tsx';
import { NoServer } from './no-server.tsx';
import { refusalText } from './refusals.ts';
import { RoomView } from './room-view.tsx';

function Outside({ title, onRetry }: { title: string; onRetry?: () => void }): VNode {
  return (
    <Notice title={title}>
      {onRetry && <Button onClick={onRetry}>{common('retry')}</Button>}
      <Button onClick={leaveRoom}>{t('lobby')}</Button>
    </Notice>
  );
}

/** `#/room/CODE` joins a room. Plain `#/room` shows the one that is being opened, until it has a code. */
export function RoomScreen(): VNode {
  const { path, query } = route.value;
  const code = parseRoomCode(path[1] ?? '');
  const [isNamed, setNamed] = useState(nickname.peek() !== '');
  const { session, entry } = current.value ?? {};
  const { room, connection, refusal } = session?.state.value ?? {};
  const isSeeking = entry?.type === 'quick' && !room?.game;
  const isHere =
    session &&
    (path[1] === undefined || code === (entry?.type === 'join' ? entry.code : room?.code));
  const needsName =
    !isHere && !isNamed && code !== undefined && tokensFor(code).others.length === 0;
  const join = (): void => void (code && joinRoom(code, query.has('watch')));

  useLayoutEffect(() => {
    if (!needsName && location.protocol !== 'file:' && (!isHere || connection === 'stopped'))
      join();
  }, [code, needsName]);
  useLayoutEffect(() => {
    if (path[1] !== undefined) return;
    if (!session) navigate(link('online'), { replace: true });
    else if (room && !isSeeking) navigate(link(`room/${room.code}`), { replace: true });
  });
  useLayoutEffect(() => {
    if (code && isHere && refusal?.code === 'room-not-found') noteLiveGame(code);
  }, [refusal]);

  if (location.protocol === 'file:') return <NoServer />;
  if (path[1] !== undefined && !code) return <Outside title={t('badCode')} />;
  if (needsName) {
    return (
      <Notice title={t('room', { code })}>
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            setNamed(true);
          }}
        >
          <NicknameField />
          <Button submit variant="primary">
            {t(query.has('watch') ? 'watch' : 'join')}
          </Button>
        </form>
      </Notice>
    );
  }
  if (isHere && connection === 'stopped' && refusal) {
    return (
      <Outside
        title={refusalText(refusal)}
        onRetry={code && refusal.code !== 'room-closed' ? join : undefined}
      />
    );
  }
  if (!isHere || !room)
    return <Outside title={refusal && isHere ? refusalText(refusal) : t('connecting')} />;
  return <RoomView session={session} room={room} isSeeking={isSeeking} />;
}

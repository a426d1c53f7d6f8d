import type { FinishedGame, LobbyRoom, TimeControl } from '@xq/protocol';
import { LIMITS, parseRoomCode } from '@xq/protocol/client';
import { type Handicap, START_FEN } from '@xq/rules';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pageVisible } from '../../base/activity.ts';
import { common } from '../../base/i18n/common.ts';
import { link, navigate } from '../../base/router.ts';
import { fetchJson } from '../../base/server.ts';
import { Button } from '../../base/ui/button.tsx';
import { Card, Notice, Page, Row } from '../../base/ui/page.tsx';
import { toast } from '../../base/ui/toast.tsx';
import { ClockField } from '../../game/clock/clock-field.tsx';
import { timeControlName, USUAL_CLOCK } from '../../game/clock/time-controls.ts';
import { GameList } from '../../game/library/game-list.tsx';
import { libraryRows } from '../../game/library/library.ts';
import { libraryIdOf, saveOnlineGame } from '../../game/library/online-games.ts';
import { liveGameCode, noteLiveGame } from '../../game/live-games.ts';
import { t as words } from '../../game/messages.ts';
import { useProposedFen } from '../../game/use-proposed-fen.ts';
import { CreateRoom } from './create-room.tsx';
import { current, enterRoom } from './current-room.ts';
import { keepSeat, keptSeats } from './identity.ts';
import { t } from './messages.ts';
import { NicknameField } from './nickname-field.tsx';
import { NoServer } from './no-server.tsx';
import './online.css';

const POLL_MS = 3000;

type Lobby = LobbyRoom[] | 'loading' | 'no-server' | 'unreachable';

function useLobby(): Lobby {
  const [lobby, setLobby] = useState<Lobby>('loading');
  const isPolling = pageVisible.value && lobby !== 'no-server';
  useEffect(() => {
    if (!isPolling) return undefined;
    const poll = (): Promise<void> =>
      fetchJson<{ rooms: LobbyRoom[] }>('rooms').then(
        (body) => setLobby(body?.rooms ?? 'no-server'),
        () => setLobby('unreachable'),
      );
    void poll();
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [isPolling]);
  return lobby;
}

/** Fetches the games that ended while this browser was not there to see it. */
async function collectMissedGames(): Promise<void> {
  const seats = keptSeats().filter(({ gameId }) => gameId);
  if (seats.length === 0) return;
  const ids = seats.slice(0, LIMITS.gamesPerRequest).map(({ gameId }) => gameId);
  const body = await fetchJson<{ games: FinishedGame[] }>(`games?ids=${ids}`).catch(
    () => undefined,
  );
  for (const game of body?.games ?? []) {
    const seat = seats.find(({ gameId }) => gameId === game.id);
    if (!seat) continue;
    if (game.result.reason !== 'aborted')
      await saveOnlineGame(game, seat.side === 'red' ? 'red' : 'black');
    keepSeat({ ...seat, gameId: '' });
    noteLiveGame(seat.code);
  }
}

function RoomRow({ room: { code, status, red, black, settings } }: { room: LobbyRoom }): VNode {
  const { clock, rules, handicap, fen } = settings;
  const start = handicap ? words(handicap as Handicap) : fen !== START_FEN && fen.split(' ')[0];
  return (
    <>
      <div class="row-main">
        <b>{[red, black].map((name) => name ?? t('freeSeat')).join(' – ')}</b>
        <small>
          {[timeControlName(clock), rules !== 'standard' && words(rules), start]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </div>
      {status === 'waiting' ? (
        <Button variant="primary" href={link(`room/${code}`)}>
          {t('join')}
        </Button>
      ) : (
        <Button href={link(`room/${code}`, { watch: '1' })}>{t('watch')}</Button>
      )}
    </>
  );
}

function Start({ onCreate }: { onCreate(): void }): VNode {
  const [clock, setClock] = useState<TimeControl | null>(USUAL_CLOCK);
  const [typed, setTyped] = useState('');
  const join = (event: Event): void => {
    event.preventDefault();
    const code = parseRoomCode(typed);
    if (code) navigate(link(`room/${code}`));
    else toast(t('badCode'));
  };
  const seek = (): void => {
    enterRoom({ type: 'quick', clock });
    navigate(link('room'));
  };
  return (
    <Card>
      <NicknameField />
      <Button variant="primary" icon="people" onClick={onCreate}>
        {t('createRoom')}
      </Button>
      <form class="with-button" onSubmit={join}>
        <input
          type="text"
          class="code-field"
          aria-label={t('code')}
          placeholder={t('code')}
          autocapitalize="characters"
          autocomplete="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button submit>{t('join')}</Button>
      </form>
      <div class="with-button">
        <ClockField value={clock} onChange={setClock} />
        <Button onClick={seek}>{t('quickMatch')}</Button>
      </div>
    </Card>
  );
}

export function LobbyScreen(): VNode {
  const lobby = useLobby();
  const own = useProposedFen();
  const [isCreating, setCreating] = useState(own !== undefined);
  useEffect(() => void collectMissedGames(), []);
  if (lobby === 'no-server') return <NoServer />;
  if (lobby === 'loading') return <Notice title={common('loading')} />;

  const state = current.value?.session.state.value;
  const code =
    (state?.connection !== 'stopped' && state?.seat && state.room?.code) || liveGameCode();
  const games = libraryRows()
    .map(({ entry }) => entry)
    .filter(({ kind, side }) => kind === 'online' && side);
  const back = code && (
    <Button variant="primary" href={link(`room/${code}`)}>
      {common('backToGame')}
    </Button>
  );
  return (
    <Page title={common('online')} actions={back}>
      <div class="columns">
        {!current.value?.session.isPlaying && <Start onCreate={() => setCreating(true)} />}
        <Card title={t('lobby')}>
          {lobby === 'unreachable' && <p class="problem">{common('unreachable')}</p>}
          {lobby === 'unreachable' && (
            <p class="soft">
              {t('noServerTitle')}: <code>npm start</code>
            </p>
          )}
          {lobby.length === 0 && <p class="soft">{t('emptyLobby')}</p>}
          <ul class="rows">
            {Array.isArray(lobby) &&
              lobby.map((room, index) => (
                <Row key={room.code} index={index}>
                  <RoomRow room={room} />
                </Row>
              ))}
          </ul>
        </Card>
      </div>
      {games.length > 0 && (
        <Card title={t('yourGames')}>
          <GameList
            items={games}
            keyOf={({ id }) => id}
            onOpen={({ id }) => navigate(link(`game/${id.slice(libraryIdOf('').length)}`))}
          />
        </Card>
      )}
      {isCreating && <CreateRoom own={own} onClose={() => setCreating(false)} />}
    </Page>
  );
}

// This tab's room, wired to the sounds and the browser's storage. It outlives a look at another screen.
import { signal } from '@preact/signals';
import type { RoomEvent } from '@xq/protocol';
import type { Entry } from '@xq/protocol/client';
import { setGameInProgress } from '../../base/activity.ts';
import { common } from '../../base/i18n/common.ts';
import { nickname } from '../../base/preferences/nickname.ts';
import { link, navigate, route } from '../../base/router.ts';
import { openSocket } from '../../base/server.ts';
import { playSound } from '../../base/sound/sound.ts';
import { announce, toast } from '../../base/ui/toast.tsx';
import { confirmMove, reportEnd, reportMove } from '../../game/feedback.ts';
import { saveOnlineGame } from '../../game/library/online-games.ts';
import { noteLiveGame } from '../../game/live-games.ts';
import { forgetSeat, keepSeat, tokensFor } from './identity.ts';
import { t } from './messages.ts';
import { refusalText } from './refusals.ts';
import { RoomSession } from './room-session.ts';

/** A closed tab's game is over after the default grace, so its note need not last longer. */
const LIVE_NOTE_MS = 125_000;
const RENEW_MS = 5000;

type Nameless<Each> = Each extends unknown ? Omit<Each, 'name'> : never;

export const current = signal<{ session: RoomSession; entry: Nameless<Entry> }>();
/** The `seq` of the last line of chat that was seen. */
export const chatSeen = signal(0);

function noteWhetherPlaying(session: RoomSession): void {
  const { room, connection, refusal } = session.state.peek();
  const isLive = session.isPlaying && connection !== 'stopped';
  setGameInProgress('online', isLive);
  if (room && isLive) noteLiveGame(room.code, Date.now() + LIVE_NOTE_MS);
  else if (room && (room.game?.result || refusal?.code === 'room-not-found'))
    noteLiveGame(room.code);
}

function saveSeatAndGame(session: RoomSession): void {
  const { room, token, refusal } = session.state.peek();
  const { side } = session;
  if (!room || !token || refusal?.code === 'replaced') return;
  const { code, game, players, settings } = room;
  if (side && !room.closed)
    keepSeat({ code, token, side, gameId: game?.id ?? '', savedAt: Date.now() });
  else forgetSeat({ code, token });
  if (!side || !game?.result || game.result.reason === 'aborted') return;
  const [red, black] =
    players.host.side === 'red' ? [players.host, players.guest] : [players.guest, players.host];
  const names = { red: red?.name ?? '', black: black?.name ?? '' };
  void saveOnlineGame(
    { ...settings, ...game, ...names, result: game.result, endedAt: Date.now() },
    side,
  );
}

function notify(code: string, text: string): void {
  if (route.peek().path[0] === 'room') announce(text);
  else
    toast(text, {
      action: { label: common('backToGame'), run: () => navigate(link(`room/${code}`)) },
    });
}

function reportEvent(session: RoomSession, event: RoomEvent): void {
  const { room, seat } = session.state.peek();
  const { side, end } = session;
  const game = session.game.peek();
  if (!room) return;
  if (event.type === 'moved' && game.turn() === side && route.peek().path[0] !== 'room') {
    notify(room.code, common('online'));
  }
  // The user's own move sounded when they made it.
  if (event.type === 'moved' && (!side || game.turn() === side)) reportMove(game);
  else if (event.type === 'ended' && end) reportEnd(game, end, side);
  else if (event.type === 'started' && side) {
    playSound('notify');
    notify(room.code, t('started', { side: common(side) }));
  } else if (event.type === 'offered' && seat && event.by !== seat) {
    playSound('notify');
    notify(room.code, t(`${event.kind}Offer`, { name: room.players[event.by]?.name ?? '' }));
  } else if (event.type === 'declined' && event.by === seat) toast(t('declined'));
  else if (event.type === 'chat' && chatSeen.peek() < event.seq)
    announce(`${event.name}: ${event.text}`);
}

function onChange(session: RoomSession, event?: RoomEvent): void {
  if (event?.type !== 'moved' && event?.type !== 'chat') {
    saveSeatAndGame(session);
    noteWhetherPlaying(session);
  }
  if (event) reportEvent(session, event);
}

export function enterRoom(entry: Nameless<Entry>, token?: string): void {
  current.peek()?.session.client.close();
  const name = nickname.peek().trim() || t('guest');
  const onRefusal = (refusal: Parameters<typeof refusalText>[0]): void =>
    void toast(refusalText(refusal));
  chatSeen.value = 0;
  current.value = {
    entry,
    session: new RoomSession({
      connect: openSocket,
      entry: { ...entry, name },
      token,
      onChange,
      onRefusal,
      confirmMove,
      onOwnMove: reportMove,
    }),
  };
}

export function joinRoom(code: string, watch: boolean): void {
  const { own, others } = tokensFor(code);
  enterRoom({ type: 'join', code, watch, otherTokens: others }, own);
}

export async function leaveRoom(): Promise<void> {
  const session = current.peek()?.session;
  navigate(link('online'));
  current.value = undefined;
  const { seat, connection } = session?.state.peek() ?? {};
  if (seat && connection === 'online') await session?.client.send({ type: 'leave' });
  session?.client.close();
}

const check = (): void => current.peek()?.session.client.check();
addEventListener('online', check);
document.addEventListener('visibilitychange', check);
setInterval(() => {
  const session = current.peek()?.session;
  if (session?.isPlaying) noteWhetherPlaying(session);
}, RENEW_MS);

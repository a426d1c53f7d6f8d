// Who sits where: opening a room, entering it, and leaving it.
import type { Room, RoomSettings, Seat, Side } from '@xq/protocol';
import { Refusal } from '../refusal.ts';
import { haveBothMoved, isPlaying, startGame } from './games.ts';
import { type Holder, otherSeat, type RoomState, SEATS, type Step } from './state.ts';

/** Someone who asks to enter a room. The tokens are hashed. */
export interface Entrant {
  name: string;
  token: string;
  holder: Holder;
  otherTokens?: readonly string[];
  watch?: boolean;
}

export interface NewRoom {
  id: string;
  code: string;
  side: Side;
  settings: RoomSettings;
  isQuick: boolean;
}

export function openRoom(
  { id, code, side, settings, isQuick }: NewRoom,
  host: Entrant,
  now: number,
): RoomState {
  return {
    room: {
      id,
      code,
      seq: 1,
      settings,
      players: { host: { name: host.name, side, status: 'online', deadline: null }, guest: null },
      game: null,
      offers: { takeback: null, draw: null, rematch: null },
      chat: [],
      closed: false,
    },
    tokens: { host: host.token, guest: null },
    holders: { host: host.holder, guest: null },
    offered: [],
    excusedUntil: now,
    isQuick,
    lateReturn: null,
    emptyGames: 0,
    version: 0,
    createdAt: now,
    changedAt: now,
    playedAt: now,
    commands: { host: [], guest: [], spectators: [] },
  };
}

function setHolder(step: Step, seat: Seat, holder: Holder | null): void {
  step.set({ holders: { ...step.get('holders'), [seat]: holder } });
}

function setToken(step: Step, seat: Seat, token: string | null): void {
  step.set({ tokens: { ...step.get('tokens'), [seat]: token } });
}

/** The seat that an entrant gets, or null for a spectator's place. */
export function seatFor({ tokens, room }: RoomState, entrant: Entrant): Seat | null {
  const ownedBy = (token: string): Seat[] => SEATS.filter((seat) => tokens[seat] === token);
  const [own] = ownedBy(entrant.token);
  if (own) return own;
  if (entrant.watch) return null;
  const ofOtherTabs = (entrant.otherTokens ?? []).flatMap(ownedBy);
  const away = ofOtherTabs.find((seat) => room.players[seat]?.status === 'away');
  if (away) return away;
  if (!room.players.guest) return 'guest';
  // A connection that dropped silently counts as online until the heartbeat finds it out.
  return ofOtherTabs[0] ?? null;
}

function comeBack(step: Step, seat: Seat): void {
  const deadline = step.room.players[seat]?.deadline ?? Infinity;
  if (isPlaying(step.room) && deadline <= step.now && !step.get('lateReturn'))
    step.set({ lateReturn: { seat, deadline } });
  step.emit({ type: 'presence', seat, status: 'online', deadline: null });
}

export function enter(step: Step, entrant: Entrant): void {
  const seat = seatFor(step.before, entrant);
  if (!seat || step.get('holders')[seat]?.connection === entrant.holder.connection) return;
  const player = step.room.players[seat];
  if (!player) {
    step.emit({ type: 'seated', name: entrant.name });
    setToken(step, seat, entrant.token);
  } else if (player.status !== 'online') comeBack(step, seat);
  setHolder(step, seat, entrant.holder);
  const { game, players } = step.room;
  if (!game && SEATS.every((each) => players[each]?.status === 'online')) {
    startGame(step, players.host.side);
  }
}

export function goAway(step: Step, seat: Seat): void {
  setHolder(step, seat, null);
  // Nobody should be paired with a seeker who has gone.
  if (step.get('isQuick') && !step.room.game) step.emit({ type: 'closed', reason: 'left' });
  else
    step.emit({ type: 'presence', seat, status: 'away', deadline: step.now + step.policy.graceMs });
}

/** Whether the guest's seat becomes free for someone else if they leave now. */
export function canReopen(room: Room): boolean {
  return !isPlaying(room) && !haveBothMoved(room) && room.players.host.status !== 'left';
}

export function leave(step: Step, seat: Seat): void {
  const { room } = step;
  if (isPlaying(room))
    throw new Refusal('wrong-phase', 'Resign or abort the game before you leave.');
  setHolder(step, seat, null);
  setToken(step, seat, null);
  if (seat === 'guest' && canReopen(room)) {
    step.emit({ type: 'unseated' });
    // Another seeker may have taken this room's place in the quick match by now.
    step.set({ isQuick: false });
    return;
  }
  if (room.game) step.emit({ type: 'presence', seat, status: 'left', deadline: null });
  if (!room.game || room.players[otherSeat(seat)]?.status === 'left')
    step.emit({ type: 'closed', reason: 'left' });
}

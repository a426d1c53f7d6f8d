// Who sits where: opening a room, entering it, and leaving it.
import type { RoomSettings, Seat, Side } from '@xq/protocol';
import { Refusal } from '../refusal.ts';
import { isPlaying, startGame } from './games.ts';
import { type Holder, otherSeat, type RoomState, SEATS, type Step } from './state.ts';

/** Someone at the door. Tokens are hashed. */
export interface Visitor {
  name: string;
  token: string;
  holder: Holder;
  otherTokens?: readonly string[];
  watch?: boolean;
}

export interface Opening {
  id: string;
  code: string;
  side: Side;
  settings: RoomSettings;
  isQuick: boolean;
}

export function openRoom(
  { id, code, side, settings, isQuick }: Opening,
  host: Visitor,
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
    version: 0,
    createdAt: now,
    changedAt: now,
    isQuick,
    tokens: { host: host.token, guest: null },
    holders: { host: host.holder, guest: null },
    offered: [],
    excusedUntil: now,
    commands: { host: [], guest: [], spectators: [] },
  };
}

function setHolder(step: Step, seat: Seat, holder: Holder | null): void {
  step.keep({ holders: { ...step.secret('holders'), [seat]: holder } });
}

function setToken(step: Step, seat: Seat, token: string | null): void {
  step.keep({ tokens: { ...step.secret('tokens'), [seat]: token } });
}

/** The seat that a visitor gets, or null for a spectator's place. */
export function seatFor({ tokens, room }: RoomState, visitor: Visitor): Seat | null {
  const own = SEATS.find((seat) => tokens[seat] === visitor.token);
  if (own || visitor.watch) return own ?? null;
  const resumed = SEATS.find(
    (seat) =>
      room.players[seat]?.status === 'away' && visitor.otherTokens?.includes(tokens[seat] ?? ''),
  );
  return resumed ?? (room.players.guest ? null : 'guest');
}

export function enter(step: Step, visitor: Visitor): void {
  const seat = seatFor(step.before, visitor);
  if (!seat || step.secret('holders')[seat]?.connection === visitor.holder.connection) return;
  const player = step.room.players[seat];
  if (!player) {
    step.emit({ type: 'seated', name: visitor.name });
    setToken(step, seat, visitor.token);
  } else if (player.status !== 'online') {
    step.emit({ type: 'presence', seat, status: 'online', deadline: null });
  }
  setHolder(step, seat, visitor.holder);
  const { game, players } = step.room;
  if (!game && SEATS.every((each) => players[each]?.status === 'online')) {
    startGame(step, players.host.side);
  }
}

export function goAway(step: Step, seat: Seat): void {
  setHolder(step, seat, null);
  // Nobody should be paired with a seeker who has gone.
  if (step.before.isQuick && !step.room.game) step.emit({ type: 'closed', reason: 'left' });
  else
    step.emit({ type: 'presence', seat, status: 'away', deadline: step.now + step.policy.graceMs });
}

export function leave(step: Step, seat: Seat): void {
  const { room } = step;
  if (isPlaying(room))
    throw new Refusal('wrong-phase', 'Resign or abort the game before you leave.');
  setHolder(step, seat, null);
  setToken(step, seat, null);
  if (!room.game)
    step.emit(seat === 'host' ? { type: 'closed', reason: 'left' } : { type: 'unseated' });
  else {
    step.emit({ type: 'presence', seat, status: 'left', deadline: null });
    if (room.players[otherSeat(seat)]?.status === 'left')
      step.emit({ type: 'closed', reason: 'left' });
  }
}

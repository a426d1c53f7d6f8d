// What to do with a command that the room has carried out before, under the same id.
import type { Room, Seat } from '@xq/protocol';
import { Refusal } from '../refusal.ts';
import type { RoomCommand } from './commands.ts';
import { sideOf } from './games.ts';
import type { RoomState } from './state.ts';

/** Whether the room shows the command's effect now. A takeback or a rematch may have undone it. */
function isInEffect(room: Room, seat: Seat, command: RoomCommand): boolean {
  const { game, offers } = room;
  const side = sideOf(room, seat);
  switch (command.type) {
    case 'move': {
      if (game?.moves[command.ply] !== command.move) return false;
      const hasSameMover = (game.moves.length - command.ply) % 2 === 0;
      return hasSameMover === (game.turn === side);
    }
    case 'resign':
      return game?.result?.reason === 'resignation' && game.result.winner !== side;
    case 'abort':
      return game?.result?.reason === 'aborted';
    case 'offer':
      return offers[command.kind] === seat;
    case 'accept':
    case 'decline':
      return offers[command.kind] === null;
    case 'leave':
      return false;
    case 'chat':
      return true;
  }
}

export function wasCarriedOut({ commands }: RoomState, fingerprint: string): boolean {
  const { host, guest, spectators } = commands;
  return [host, guest, spectators].some((known) => known.includes(fingerprint));
}

/**
 * Whether a repeated command needs nothing but another `ack`; if not, it is carried out anew.
 * `wasAcknowledged` says that this very connection got the first `ack`, so that its client is
 * reusing an id, not making up for a lost answer.
 */
export function isDuplicate(
  room: Room,
  seat: Seat | null,
  command: RoomCommand,
  wasAcknowledged: boolean,
): boolean {
  if (!seat) return command.type === 'chat' || command.type === 'leave';
  if (isInEffect(room, seat, command)) return true;
  // A move names its ply, and `leave` fits any time, so neither can land in the wrong place.
  if (wasAcknowledged || command.type === 'move' || command.type === 'leave') return false;
  // The offer was made, and has been answered since.
  if (command.type === 'offer') return true;
  throw new Refusal(
    'wrong-phase',
    'That command was carried out for an earlier game or offer. To repeat it, use a new id.',
  );
}

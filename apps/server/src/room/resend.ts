// What to do with a command that the room has carried out before, under the same id.
import type { Room, Seat } from '@xq/protocol';
import { Refusal } from '../refusal.ts';
import type { RoomCommand } from './commands.ts';
import { sideOf } from './games.ts';
import type { RoomState } from './state.ts';

/** All that someone without a seat can have done and still see the effect of. */
const SPECTATORS_DUPLICATES: readonly string[] = ['chat', 'leave'];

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

/**
 * Whether a command was carried out before, and needs nothing but another `ack`. `acknowledged`
 * holds what this very connection got an `ack` for: a client that repeats one of those is reusing
 * an id, not making up for a lost answer.
 */
export function isDuplicate(
  { room, commands }: RoomState,
  seat: Seat | null,
  command: RoomCommand,
  fingerprint: string,
  acknowledged: readonly string[],
): boolean {
  // A move names its ply, and `leave` fits any time, so neither can land in the wrong place.
  const isSafeToRepeat = command.type === 'move' || command.type === 'leave';
  const isDone = seat
    ? isInEffect(room, seat, command)
    : SPECTATORS_DUPLICATES.includes(command.type);
  if (!isDone && (isSafeToRepeat || !seat || acknowledged.includes(fingerprint))) return false;
  if (!Object.values(commands).some((known) => known.includes(fingerprint))) return false;
  // An offer that is no longer open was made all the same, and has been answered.
  if (isDone || command.type === 'offer') return true;
  throw new Refusal(
    'wrong-phase',
    'That command was carried out for an earlier game or offer. To repeat it, use a new id.',
  );
}

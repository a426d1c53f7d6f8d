// The start and the end of a game.
import { createHash } from 'node:crypto';
import type { FinishedGame, GameResult, Room, Side } from '@xq/protocol';
import { parseFen } from '@xq/rules';
import { firstClock, handOver } from './clocks.ts';
import type { Step } from './state.ts';

export function isPlaying(room: Room): boolean {
  return room.game !== null && room.game.result === null;
}

export function startGame(step: Step, hostSide: Side): void {
  const { room, now, policy } = step;
  // Derived, so that deciding stays pure; hashed, so that a game's address does not give the room's id.
  const gameId = createHash('sha256')
    .update(`${room.id} ${room.seq}`)
    .digest('base64url')
    .slice(0, 16);
  const { turn } = parseFen(room.settings.fen);
  step.emit({
    type: 'started',
    gameId,
    hostSide,
    turn,
    clock: firstClock(room, turn, now + policy.lagMs),
  });
  step.keep({ offered: [] });
}

export function endGame(step: Step, result: GameResult): void {
  const clock = handOver(step.room, step.now, { running: null, since: step.now });
  step.emit({ type: 'ended', result, clock });
  step.keep({ offered: [] });
}

export function namesOf({ players: { host, guest } }: Room): Record<Side, string | null> {
  const other = guest?.name ?? null;
  return host.side === 'red' ? { red: host.name, black: other } : { red: other, black: host.name };
}

/** The room's game as it is kept for good, if it is over. */
export function finishedGame(room: Room, endedAt: number): FinishedGame | undefined {
  if (!room.game?.result) return undefined;
  const { id, moves, result, startedAt } = room.game;
  const { listed: _, ...settings } = room.settings;
  const { red, black } = namesOf(room);
  return { id, red: red ?? '', black: black ?? '', ...settings, moves, result, startedAt, endedAt };
}

import type { Log } from '../log.ts';
import type { Change, RoomState } from '../room/state.ts';

/** Counts the events that this node has stored, and logs each game's start and end. */
export class EventLog {
  /** By type of event. */
  readonly counts: Map<string, number> = new Map();

  constructor(private readonly log: Log) {}

  record({ events }: Change, { room }: RoomState): void {
    for (const event of events) {
      this.counts.set(event.type, (this.counts.get(event.type) ?? 0) + 1);
      if (event.type === 'started') this.log.info({ game: event.gameId }, 'game started');
      if (event.type === 'ended')
        this.log.info({ game: room.game?.id, ...event.result }, 'game ended');
    }
  }
}

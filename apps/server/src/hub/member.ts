import type { Seat, ServerMessage } from '@xq/protocol';

/** A connection, as a room sees it. */
export interface Member {
  readonly id: string;
  /** Kept up to date by the room. */
  seat: Seat | null;
  /** Takes a message, or the JSON of one that goes to many. */
  send(message: ServerMessage | string): void;
  close(code: number): void;
}

import { NotationError } from './errors.ts';

/** Input past these sizes is refused with the code `limit`. */
export const LIMITS = {
  /** Bytes (or characters) of a file that is read whole. Streamed text has no such limit. */
  fileSize: 268_435_456,
  /** Bytes that a zip unpacks to. */
  unpackedSize: 268_435_456,
  /** Characters of one game in a text format. */
  gameSize: 16_777_216,
  /** Moves in one game, counting its variations. */
  moves: 250_000,
  /** Variations inside one another. */
  nesting: 500,
} as const;

const UNITS = {
  fileSize: 'bytes in a file',
  unpackedSize: 'bytes unpacked from a zip',
  gameSize: 'characters in a game',
  moves: 'moves in a game',
  nesting: 'levels of variations',
};

export function checkLimit(limit: keyof typeof LIMITS, amount: number): void {
  if (amount > LIMITS[limit]) {
    throw new NotationError('limit', `more than ${LIMITS[limit]} ${UNITS[limit]}`);
  }
}

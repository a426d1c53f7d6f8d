import type { ErrorCode } from '@xq/protocol';

/** A command that is not carried out, and what its sender is told. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

export function unavailable(): Refusal {
  return new Refusal(
    'unavailable',
    'The server cannot store anything just now. Try again shortly.',
  );
}

export function roomNotFound(): Refusal {
  return new Refusal('room-not-found', 'There is no such room. It may have closed.');
}

export function rateLimited(retryAfterMs: number): Refusal {
  return new Refusal(
    'rate-limited',
    'That was too much at once. Wait a little.',
    Math.ceil(retryAfterMs),
  );
}

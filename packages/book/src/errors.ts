/** Why a book could not be opened, built or written. The codes are stable. */
export type BookErrorCode =
  | 'not-a-book'
  | 'truncated'
  | 'damaged'
  | 'newer-version'
  | 'bad-game'
  | 'bad-option'
  | 'no-positions';

/** A book that cannot be opened or written, or a game or option that the builder cannot take. */
export class BookError extends Error {
  override readonly name = 'BookError';

  constructor(
    readonly code: BookErrorCode,
    message: string,
  ) {
    super(message);
  }
}

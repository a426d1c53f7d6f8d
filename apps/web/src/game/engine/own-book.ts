// The opening book that the user has loaded for analysis.
import { Collection } from '../../base/storage/collection.ts';
import { checked, isString, objectOf } from '../../base/storage/guards.ts';

export interface OwnBook {
  name: string;
  /** The file's bytes, as text so that they fit in a backup. */
  base64: string;
}

const isBase64 = (text: unknown): text is string =>
  isString(text) && text.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(text.replace(/==?$/, ''));
const isOwnBook = objectOf<OwnBook>({ name: isString, base64: isBase64 });

/** The one key of `books`. */
export const OWN_BOOK = 'own';

export const books = new Collection<OwnBook>({
  name: 'books',
  format: { version: 1, read: (data) => checked(data, isOwnBook) },
  // Restoring a backup does not replace the book that is loaded.
  merge: (base, mine, theirs) => (base ? mine : theirs),
});

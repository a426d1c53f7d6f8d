import { signal } from '@preact/signals';
import type { GameRecord, RecordedMove } from '@xq/notation';
import {
  arrayOf,
  between,
  checked,
  isNumber,
  isObject,
  isString,
  objectOf,
  oneOf,
  optional,
  recordOf,
} from '../../base/storage/guards.ts';
import { type SafeStorage, type StoredFormat, storage } from '../../base/storage/safe-storage.ts';

const ENTRY_KINDS = ['computer', 'local', 'watch', 'online', 'study'] as const;

/** A finished game or a study. The players' names and the title are in `record.tags`. */
export interface LibraryEntry {
  id: string;
  kind: (typeof ENTRY_KINDS)[number];
  /** Milliseconds since 1970. */
  savedAt: number;
  record: GameRecord;
  /** The id of the rule set. */
  rules?: string;
  /** Why the game ended, such as `checkmate` or `resignation`. */
  reason?: string;
  /** The side that the user played. */
  side?: 'red' | 'black';
  /** What the feature that saved the entry keeps with it; that feature checks it. */
  extra?: Record<string, unknown>;
}

const isLine = (value: unknown): value is RecordedMove[] => arrayOf(isRecordedMove)(value);

const isRecordedMove = objectOf<RecordedMove>({
  move: isString,
  comment: optional(isString),
  nags: optional(arrayOf(isNumber)),
  variations: optional(arrayOf(isLine)),
});

const LATEST_DATE = 8.64e15;

const isEntry = objectOf<LibraryEntry>({
  id: isString,
  kind: oneOf(ENTRY_KINDS),
  savedAt: between(0, LATEST_DATE),
  record: objectOf<GameRecord>({
    fen: isString,
    tags: recordOf(isString),
    comment: optional(isString),
    moves: isLine,
    result: oneOf(['1-0', '0-1', '1/2-1/2', '*']),
  }),
  rules: optional(isString),
  reason: optional(isString),
  side: optional(oneOf(['red', 'black'])),
  extra: optional(isObject),
});

const FORMAT: StoredFormat<LibraryEntry> = { version: 1, read: (data) => checked(data, isEntry) };

/** One key for each entry: damage costs one game, and two tabs never write over each other. */
const PREFIX = 'library.';

/** The browser's finished games and studies. Components that read it follow its changes. */
export class Library {
  private readonly revision = signal(0);

  constructor(private readonly store: SafeStorage) {
    store.watch(PREFIX, () => this.changed());
  }

  /** Newest first. */
  list(): LibraryEntry[] {
    void this.revision.value;
    return this.store
      .keys(PREFIX)
      .flatMap((key) => this.store.load(key, FORMAT) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  get(id: string): LibraryEntry | undefined {
    void this.revision.value;
    return this.store.load(PREFIX + id, FORMAT);
  }

  /** Adds the entry, or replaces the one with its id. Returns whether it outlasts the visit. */
  put(entry: LibraryEntry): boolean {
    const stored = this.store.save(PREFIX + entry.id, FORMAT, entry);
    this.changed();
    return stored;
  }

  remove(id: string): void {
    this.store.remove(PREFIX + id);
    this.changed();
  }

  private changed(): void {
    this.revision.value = this.revision.peek() + 1;
  }
}

/** `crypto.randomUUID` is missing on plain http, so ids are made from the bytes. */
export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36)).join('');
}

export const library = new Library(storage);

/** A day in the user's time zone, as PGN writes it. */
export function dateTag(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('.');
}

import { batch, signal } from '@preact/signals';
import { DAMAGED, readAll, withDatabase } from './database.ts';
import { decode, encode, isSame, type StoredFormat } from './format.ts';
import { checked, isObject, isString } from './guards.ts';
import { newId } from './ids.ts';
import { SafeStorage } from './safe-storage.ts';
import { type StorageStatus, storageStatus } from './status.ts';

/** `null` marks a key as deleted, so that nothing brings it back by itself. */
type Slot<Value> = Value | null;

interface Change<Value> {
  key: string;
  /** What the change was made from. */
  base?: Slot<Value>;
  value: Slot<Value>;
}

export interface CollectionOptions<Value> {
  name: string;
  format: StoredFormat<Value>;
  /** Combines two versions that were both made from `base`. Without it, `mine` wins. */
  merge?(base: Value | undefined, mine: Value, theirs: Value): Value;
  /** The prefix of `localStorage` keys under which an earlier release kept these values. */
  formerPrefix?: string;
  status?: StorageStatus;
}

/** A browser that never answers must not keep the screens waiting for ever. */
const LONGEST_LOAD_MS = 5000;

/**
 * Values by key in IndexedDB, mirrored in memory and shared by all tabs. Reading is immediate, and
 * components that read follow the changes.
 *
 * A change is first noted in a journal in `localStorage`, which is synchronous and so survives a
 * reload at any moment. It is then written in one transaction, merged with whatever another tab has
 * written meanwhile. One that fails stays pending, is marked as unsaved, and is tried again.
 */
export class Collection<Value> {
  readonly name: string;
  /** Resolves once the stored values have been read, or that has failed. */
  readonly ready: Promise<void>;
  readonly isReady = signal(false);
  /** False while the database has not been read, so that values may be missing. */
  readonly isComplete = signal(false);
  /** The format of a stored value or of its deletion. */
  readonly format: StoredFormat<Slot<Value>>;
  private readonly stored = new Map<string, Slot<Value>>();
  /** By their keys in the journal. */
  private readonly pending = new Map<string, Change<Value>>();
  /** The stored values with the pending changes. */
  private readonly shown = new Map<string, Slot<Value>>();
  private readonly revision = signal(0);
  private readonly unsaved = signal<ReadonlySet<string>>(new Set());
  private readonly status: StorageStatus;
  private readonly journal = new SafeStorage(() => localStorage);
  private readonly journalFormat: StoredFormat<Change<Value>>;
  private readonly tab = newId();
  private readonly channel: BroadcastChannel;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: CollectionOptions<Value>) {
    const { name, format, status = storageStatus } = options;
    const { version } = format;
    this.name = name;
    this.status = status;
    this.format = {
      version,
      read: (data, from) => (data === null ? null : format.read(data, from)),
    };
    this.journalFormat = {
      version,
      read: (data, from) => {
        const { key, base, value } = checked(data, isObject);
        return {
          key: checked(key, isString),
          base: base === undefined ? undefined : this.format.read(base, from),
          value: this.format.read(value, from),
        };
      },
    };
    this.channel = new BroadcastChannel(`xq.${name}`);
    this.channel.onmessage = ({ data }) => this.enqueue(() => this.reread(data));
    this.recoverPending();
    const timeout = new Promise((resolve) => setTimeout(resolve, LONGEST_LOAD_MS));
    this.ready = Promise.race([this.enqueue(() => this.load()), timeout]).then(() => {
      this.isReady.value = true;
    });
    void this.flush();
    // A page that was frozen in the background has missed the other tabs' messages.
    globalThis.document?.addEventListener('resume', () => this.enqueue(() => this.load()));
  }

  get(key: string): Value | undefined {
    void this.revision.value;
    return this.shown.get(key) ?? undefined;
  }

  entries(): [string, Value][] {
    void this.revision.value;
    return [...this.shown].filter((entry): entry is [string, Value] => entry[1] !== null);
  }

  wasDeleted(key: string): boolean {
    void this.revision.value;
    return this.shown.get(key) === null;
  }

  /** Whether an attempt to save this key has failed, and none has succeeded since. */
  isUnsaved(key: string): boolean {
    return this.unsaved.value.has(key);
  }

  /** Replaces a value, or with `null` deletes it. Resolves to whether that was saved. */
  async set(key: string, value: Slot<Value>): Promise<boolean> {
    const journalKey = `pending.${this.name}.${this.tab}.${key}`;
    const { base } = this.pending.get(journalKey) ?? { base: this.shown.get(key) };
    this.note(journalKey, { key, base, value });
    this.show(key);
    await this.flush();
    return !this.unsaved.peek().has(key);
  }

  /** Resolves once every change so far is saved or marked as unsaved. A failed load is tried again. */
  async saved(): Promise<void> {
    await this.ready;
    await this.flush();
  }

  /** As `set`, for a value that was made from `base`: what has changed since then is kept. */
  merge(key: string, value: Value, base?: Value): Promise<boolean> {
    return this.set(key, this.applied(this.shown.get(key), { key, base, value }));
  }

  private applied(theirs: Slot<Value> | undefined, { base, value }: Change<Value>): Slot<Value> {
    const { merge } = this.options;
    if (!merge || !theirs || !value || isSame(theirs, base)) return value;
    return merge(base ?? undefined, value, theirs);
  }

  private note(journalKey: string, change: Change<Value>): void {
    this.pending.set(journalKey, change);
    this.journal.save(journalKey, this.journalFormat, change);
  }

  /** Takes over what closed tabs left in the journal, and what an earlier release stored. */
  private recoverPending(): void {
    const { name, format, formerPrefix } = this.options;
    const reader = new SafeStorage(() => localStorage, this.status);
    for (const journalKey of formerPrefix ? reader.keys(formerPrefix) : []) {
      const value = reader.load(journalKey, format);
      if (value)
        this.pending.set(journalKey, { key: journalKey.slice(formerPrefix?.length), value });
    }
    for (const journalKey of reader.keys(`pending.${name}.`)) {
      const change = reader.load(journalKey, this.journalFormat);
      if (change) this.pending.set(journalKey, change);
    }
    for (const { key } of this.pending.values()) this.show(key);
  }

  private show(key: string): void {
    let value = this.stored.get(key);
    for (const change of this.pending.values()) {
      if (change.key === key) value = this.applied(value, change);
    }
    if (value === undefined || isSame(value, this.shown.get(key))) return;
    this.shown.set(key, value);
    this.revision.value = this.revision.peek() + 1;
  }

  /** One task at a time, so that a slow read never overtakes a write. A failed read changes nothing. */
  private enqueue(task: () => Promise<void>): Promise<unknown> {
    this.queue = this.queue.then(task).catch(() => {});
    return this.queue;
  }

  private receive(key: string, text: string | undefined): void {
    const { value, problem } = text === undefined ? {} : decode(text, this.format);
    if (problem) this.status.report(problem);
    // Writing is what moves damaged text aside.
    if (problem === 'damaged' && !this.shown.has(key)) void this.set(key, null);
    if (value !== undefined) this.stored.set(key, value);
    this.show(key);
  }

  private async load(): Promise<void> {
    const texts = await readAll(this.name);
    batch(() => {
      for (const [key, text] of texts) this.receive(key, text);
      this.isComplete.value = true;
    });
  }

  private async reread(key: string): Promise<void> {
    this.receive(key, await withDatabase((database) => database.get('values', [this.name, key])));
  }

  private flush(): Promise<unknown> {
    return this.enqueue(async () => {
      if (this.isReady.peek() && !this.isComplete.peek()) await this.load().catch(() => {});
      const failed = new Set<string>();
      for (const journalKey of [...this.pending.keys()]) {
        const change = this.pending.get(journalKey);
        // Changes to one key are written in order, so none may overtake one that failed.
        if (!change || failed.has(change.key)) continue;
        await this.write(journalKey, change).catch(() => failed.add(change.key));
      }
      if (failed.size > 0 || this.unsaved.peek().size > 0) this.unsaved.value = failed;
      if (failed.size > 0) this.status.fail(this.name, () => this.flush());
      else this.status.succeed(this.name);
    });
  }

  private async write(journalKey: string, change: Change<Value>): Promise<void> {
    const { key } = change;
    const place: [string, string] = [this.name, key];
    const written = await withDatabase(async (database) => {
      // A full database refuses every write but a pure deletion, and this is how room is made.
      if (change.value === null && this.stored.get(key)) await database.delete('values', place);
      const { store, done } = database.transaction('values', 'readwrite');
      const update = async (): Promise<Slot<Value>> => {
        const text = await store.get(place);
        const { value: theirs, problem } = text === undefined ? {} : decode(text, this.format);
        if (problem === 'newer') throw new Error('A later release has stored this value');
        if (text && problem) await store.put(text, [DAMAGED, `${this.name}.${key}.${newId()}`]);
        const value = this.applied(theirs, change);
        await store.put(encode(value, this.format), place);
        return value;
      };
      return (await Promise.all([update(), done]))[0];
    });
    this.stored.set(key, written);
    const later = this.pending.get(journalKey);
    if (later && later !== change) this.note(journalKey, { ...later, base: change.value });
    else {
      this.pending.delete(journalKey);
      this.journal.remove(journalKey);
    }
    this.show(key);
    this.channel.postMessage(key);
  }
}

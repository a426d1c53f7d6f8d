import { signal } from '@preact/signals';
import { isObject } from './guards.ts';

export type StorageArea = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** `newer`: written by a later release. `unsaved`: storage is full or switched off. */
export type StorageProblem = 'damaged' | 'newer' | 'unsaved';

export interface StoredFormat<Value> {
  version: number;
  /** Checks and migrates data of this or an earlier version. Throws when it is damaged. */
  read(data: unknown, version: number): Value;
}

const PREFIX = 'xq.';
const SET_ASIDE = 'damaged.';

type Reading<Value> = { value?: Value; problem?: 'damaged' | 'newer' };

function decode<Value>(text: string, format: StoredFormat<Value>): Reading<Value> {
  try {
    const envelope: unknown = JSON.parse(text);
    if (!isObject(envelope) || !Number.isInteger(envelope.version)) return { problem: 'damaged' };
    const version = Number(envelope.version);
    if (version > format.version) return { problem: 'newer' };
    return { value: format.read(envelope.data, version) };
  } catch {
    return { problem: 'damaged' };
  }
}

/**
 * Versioned JSON values in web storage. It never throws and never writes over what it cannot
 * read: damaged text is moved aside first, and a later release's is left where it is. What cannot
 * be stored is kept in memory for the visit.
 */
export class SafeStorage {
  /** Each kind of problem met so far, for the page to tell the user. */
  readonly problems = signal<readonly StorageProblem[]>([]);
  private readonly unsaved = new Map<string, unknown>();
  /** The text last seen to be sound, so that saving need not check it again. */
  private readonly sound = new Map<string, string>();

  /** Even naming `localStorage` throws where it is blocked, hence the function. */
  constructor(private readonly area: () => StorageArea) {}

  load<Value>(key: string, format: StoredFormat<Value>): Value | undefined {
    if (this.unsaved.has(key)) return this.unsaved.get(key) as Value;
    try {
      return this.read(key, format).value;
    } catch {
      this.report('unsaved');
      return undefined;
    }
  }

  /** Returns whether the value will outlast the visit. */
  save<Value>(key: string, format: StoredFormat<Value>, value: Value): boolean {
    this.unsaved.set(key, value);
    try {
      const area = this.area();
      const isKnown = area.getItem(PREFIX + key) === this.sound.get(key);
      if (!isKnown && this.read(key, format).problem === 'newer') return false;
      const text = JSON.stringify({ version: format.version, data: value });
      area.setItem(PREFIX + key, text);
      this.sound.set(key, text);
      this.unsaved.delete(key);
      return true;
    } catch {
      this.report('unsaved');
      return false;
    }
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    try {
      this.area().removeItem(PREFIX + key);
    } catch {
      this.report('unsaved');
    }
  }

  keys(prefix: string): string[] {
    const keys = new Set(this.unsaved.keys());
    try {
      const area = this.area();
      for (let index = 0; index < area.length; index++) {
        const key = area.key(index);
        if (key?.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
      }
    } catch {
      this.report('unsaved');
    }
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  /** The damaged texts that were moved aside, by key. */
  setAside(): Record<string, string | null> {
    const keys = this.keys(SET_ASIDE);
    return Object.fromEntries(keys.map((key) => [key, this.area().getItem(PREFIX + key)]));
  }

  /** Calls back when another tab changes a key that starts with `prefix`. */
  watch(prefix: string, onChange: (key: string) => void): void {
    globalThis.addEventListener?.('storage', ({ key }) => {
      if (key?.startsWith(PREFIX + prefix)) onChange(key.slice(PREFIX.length));
    });
  }

  /** Throws when damaged text cannot be moved aside, which stops it being written over. */
  private read<Value>(key: string, format: StoredFormat<Value>): Reading<Value> {
    const area = this.area();
    const text = area.getItem(PREFIX + key);
    if (text === null) return {};
    const reading = decode(text, format);
    if (reading.problem === 'damaged') {
      let copy = 1;
      while (area.getItem(`${PREFIX}${SET_ASIDE}${key}.${copy}`) !== null) copy++;
      area.setItem(`${PREFIX}${SET_ASIDE}${key}.${copy}`, text);
      area.removeItem(PREFIX + key);
    }
    if (reading.problem) this.report(reading.problem);
    return reading;
  }

  private report(problem: StorageProblem): void {
    const known = this.problems.peek();
    if (!known.includes(problem)) this.problems.value = [...known, problem];
  }
}

/** The page's `localStorage`. */
export const storage = new SafeStorage(() => localStorage);

import { decode, encode, type Reading, type StoredFormat } from './format.ts';
import { StorageStatus, storageStatus } from './status.ts';

export type StorageArea = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

const PREFIX = 'xq.';
const SET_ASIDE = 'damaged.';

/**
 * Versioned JSON values in web storage. It never throws and never writes over what it cannot
 * read: damaged text is moved aside first, and a later release's is left where it is. What cannot
 * be stored is kept in memory, and tried again through `status`.
 */
export class SafeStorage {
  private readonly unsaved = new Map<string, unknown>();
  /** The text last written, so that saving need not check it again. */
  private readonly written = new Map<string, string>();

  /** Even naming `localStorage` throws where it is blocked, hence the function. */
  constructor(
    private readonly area: () => StorageArea,
    private readonly status = new StorageStatus(),
  ) {}

  load<Value>(key: string, format: StoredFormat<Value>): Value | undefined {
    if (this.unsaved.has(key)) return this.unsaved.get(key) as Value;
    try {
      return this.read(key, format).value;
    } catch {
      return undefined;
    }
  }

  /** Returns whether the value will outlast the page. */
  save<Value>(key: string, format: StoredFormat<Value>, value: Value): boolean {
    this.unsaved.set(key, value);
    try {
      const area = this.area();
      const isKnown = area.getItem(PREFIX + key) === this.written.get(key);
      if (!isKnown && this.read(key, format).problem === 'newer') return false;
      const text = encode(value, format);
      area.setItem(PREFIX + key, text);
      this.written.set(key, text);
      this.unsaved.delete(key);
      this.status.succeed(key);
      return true;
    } catch {
      this.status.fail(key, () => this.save(key, format, value));
      return false;
    }
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.status.succeed(key);
    try {
      this.area().removeItem(PREFIX + key);
    } catch {
      // Storage is switched off, so it holds nothing.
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
      // Storage is switched off, so it holds nothing.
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
    if (reading.problem) this.status.report(reading.problem);
    return reading;
  }
}

/** The page's `localStorage`. */
export const storage = new SafeStorage(() => localStorage, storageStatus);

/** What one tab keeps for itself. It is a convenience, so its failures are not reported. */
export const tabStorage = new SafeStorage(() => sessionStorage);

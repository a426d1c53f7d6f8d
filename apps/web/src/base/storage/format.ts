import { checked, isObject, isString } from './guards.ts';
import type { StorageProblem } from './status.ts';

export interface StoredFormat<Value> {
  version: number;
  /** Checks and migrates data of this or an earlier version. Throws when it is damaged. */
  read(data: unknown, version: number): Value;
}

export const TEXT: StoredFormat<string> = { version: 1, read: (data) => checked(data, isString) };

export interface Reading<Value> {
  value?: Value;
  problem?: StorageProblem;
}

/** Everything is stored as this text: `{ "version": 1, "data": … }`. */
export function encode<Value>(value: Value, { version }: StoredFormat<Value>): string {
  return JSON.stringify({ version, data: value });
}

export function decode<Value>(text: string, format: StoredFormat<Value>): Reading<Value> {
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

/** Whether two values would be stored as the same text. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

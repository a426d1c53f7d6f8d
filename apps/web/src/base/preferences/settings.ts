import { type ReadonlySignal, signal } from '@preact/signals';
import type { StoredFormat } from '../storage/format.ts';
import {
  between,
  checked,
  isBoolean,
  isObject,
  objectOf,
  oneOf,
  optional,
} from '../storage/guards.ts';
import { storage } from '../storage/safe-storage.ts';
import { LANGUAGES } from './language.ts';

export const APPEARANCES = ['auto', 'light', 'dark'] as const;
export const BOARDS = ['maple', 'rosewood', 'paper', 'jade'] as const;
export const PIECE_SETS = ['traditional', 'simplified', 'pictures'] as const;
export const NOTATIONS = ['chinese', 'wxf', 'vietnamese', 'iccs'] as const;
const FILE_ENCODINGS = ['utf-8', 'gb18030', 'big5'] as const;

export interface Settings {
  language: (typeof LANGUAGES)[number] | 'auto';
  appearance: (typeof APPEARANCES)[number];
  board: (typeof BOARDS)[number];
  pieces: (typeof PIECE_SETS)[number];
  /** Until the user chooses one, it follows the language. */
  notation?: (typeof NOTATIONS)[number];
  /** Of the games that the user saves. */
  fileEncoding?: (typeof FILE_ENCODINGS)[number];
  sound: boolean;
  /** From 0 to 1. */
  volume: number;
}

const DEFAULTS: Settings = {
  language: 'auto',
  appearance: 'auto',
  board: 'maple',
  pieces: 'traditional',
  sound: true,
  volume: 0.8,
};

const isSettings = objectOf<Settings>({
  language: oneOf([...LANGUAGES, 'auto']),
  appearance: oneOf(APPEARANCES),
  board: oneOf(BOARDS),
  pieces: oneOf(PIECE_SETS),
  notation: optional(oneOf(NOTATIONS)),
  fileEncoding: optional(oneOf(FILE_ENCODINGS)),
  sound: isBoolean,
  volume: between(0, 1),
});

export const SETTINGS_FORMAT: StoredFormat<Settings> = {
  version: 1,
  // A setting that the stored release did not have takes its default.
  read: (data) => checked({ ...DEFAULTS, ...checked(data, isObject) }, isSettings),
};

const KEY = 'settings';
const load = (): Settings => storage.load(KEY, SETTINGS_FORMAT) ?? DEFAULTS;
const current = signal(load());
storage.watch(KEY, () => {
  current.value = load();
});

export const settings: ReadonlySignal<Settings> = current;

export function changeSettings(change: Partial<Settings>): void {
  current.value = { ...current.peek(), ...change };
  storage.save(KEY, SETTINGS_FORMAT, current.peek());
}

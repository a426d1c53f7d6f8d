import { type StoredFormat, TEXT } from '../../base/storage/format.ts';
import { checked, isNumber, isString, objectOf } from '../../base/storage/guards.ts';
import { storage, tabStorage } from '../../base/storage/safe-storage.ts';

export interface KeptSeat {
  code: string;
  token: string;
  /** The current game's id, for fetching it if it ends while the page is closed; or empty. */
  gameId: string;
  side: string;
  savedAt: number;
}

const isSeat = objectOf<KeptSeat>({
  code: isString,
  token: isString,
  gameId: isString,
  side: isString,
  savedAt: isNumber,
});
const SEAT: StoredFormat<KeptSeat> = { version: 1, read: (data) => checked(data, isSeat) };
const PREFIX = 'seat.';
const KEPT_MS = 7 * 24 * 3600 * 1000;
/** The most that a `join` may carry. */
const MOST_TOKENS = 8;

/** A tab's own token is also kept for the tab alone, so that a second tab does not take its seat. */
export function keepSeat(seat: KeptSeat): void {
  storage.save(PREFIX + seat.token, SEAT, seat);
  tabStorage.save(PREFIX + seat.code, TEXT, seat.token);
}

export function forgetSeat({ code, token }: Pick<KeptSeat, 'code' | 'token'>): void {
  storage.remove(PREFIX + token);
  tabStorage.remove(PREFIX + code);
}

/** Newest first. */
export function keptSeats(): KeptSeat[] {
  const seats = storage.keys(PREFIX).flatMap((key) => storage.load(key, SEAT) ?? []);
  const isRecent = (seat: KeptSeat): boolean => seat.savedAt > Date.now() - KEPT_MS;
  for (const seat of seats) if (!isRecent(seat)) forgetSeat(seat);
  return seats.filter(isRecent).sort((a, b) => b.savedAt - a.savedAt);
}

export function tokensFor(code: string): { own: string | undefined; others: string[] } {
  const others = keptSeats().filter((seat) => seat.code === code);
  return {
    own: tabStorage.load(PREFIX + code, TEXT),
    others: others.slice(0, MOST_TOKENS).map(({ token }) => token),
  };
}

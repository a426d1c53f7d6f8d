// Finds or opens the room that a `create`, `join` or `quick` asks for.
import { hash, randomBytes, randomInt } from 'node:crypto';
import { CODE_ALPHABET, type clientMessageSchema, LIMITS, type RoomSettings } from '@xq/protocol';
import { FenError, Game, HANDICAPS, type Handicap, START_FEN } from '@xq/rules';
import { Refusal, roomNotFound } from '../refusal.ts';
import { openRoom, type Visitor } from '../room/seats.ts';
import { quickKeyOf } from '../store/store.ts';
import type { Hub } from './hub.ts';

export type Message = ReturnType<typeof clientMessageSchema.parse>;
export type Entry = Extract<Message, { token: string }>;

const TRIES = 20;

export function hashOf(secret: string): string {
  return hash('sha256', secret, 'base64url');
}

export function randomId(bytes: number): string {
  return randomBytes(bytes).toString('base64url');
}

function startOf({ handicap, fen, rules }: Extract<Entry, { type: 'create' }>): string {
  const refusal = (message: string): Refusal => new Refusal('bad-settings', message);
  if (handicap !== null && fen !== null) throw refusal('Give a handicap or a FEN, not both.');
  if (handicap !== null) {
    if (Object.hasOwn(HANDICAPS, handicap)) return HANDICAPS[handicap as Handicap];
    throw refusal(`The handicaps are ${Object.keys(HANDICAPS).join(', ')}.`);
  }
  if (fen === null) return START_FEN;
  try {
    const game = new Game(fen, { rules });
    if (game.isGameOver()) throw refusal('That position is already decided.');
    return game.startFen;
  } catch (error) {
    throw error instanceof FenError ? refusal(`${error.message}.`) : error;
  }
}

function settingsOf(entry: Exclude<Entry, { type: 'join' }>): RoomSettings {
  const { clock } = entry;
  if (entry.type === 'quick')
    return { clock, rules: 'standard', handicap: null, fen: START_FEN, listed: true };
  return {
    clock,
    rules: entry.rules,
    handicap: entry.handicap,
    fen: startOf(entry),
    listed: entry.listed,
  };
}

async function roomByCode(
  hub: Hub,
  entry: Extract<Entry, { type: 'join' }>,
  network: string,
): Promise<string> {
  // An id cannot be guessed, so whoever returns with one is not held up by a neighbour's wrong codes.
  const isGuess = entry.roomId === undefined;
  // Paying first and being refunded keeps many guesses at once from all getting through.
  if (isGuess) await hub.quotas.spend('wrongCodes', network);
  const id = await hub.store.idByCode(entry.code);
  if (id === undefined || (!isGuess && id !== entry.roomId)) throw roomNotFound();
  if (isGuess) await hub.quotas.spend('wrongCodes', network, -1);
  return id;
}

/** The id of the room to enter. */
export async function findRoom(
  hub: Hub,
  entry: Entry,
  visitor: Visitor,
  network: string,
): Promise<string> {
  if (entry.type === 'join') return roomByCode(hub, entry, network);
  const { store } = hub;
  const settings = settingsOf(entry);
  const isQuick = entry.type === 'quick';
  for (let tries = 0; tries < TRIES; tries++) {
    let known = await store.idByToken(visitor.token);
    if (isQuick) known ??= await store.idByQuickKey(quickKeyOf(settings.clock));
    if (known) return known;
    if (hub.roomCount >= hub.settings.maxRooms) break;
    if (tries === 0) await hub.quotas.spend('rooms', network);
    const letters = Array.from(
      { length: LIMITS.codeLength },
      () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)],
    );
    const side = !isQuick && entry.side !== 'random' ? entry.side : randomInt(2) ? 'red' : 'black';
    const opening = { id: randomId(12), code: letters.join(''), side, settings, isQuick };
    if (await store.create(openRoom(opening, visitor, hub.now()))) {
      hub.roomCount++;
      return opening.id;
    }
  }
  throw new Refusal('full', 'The server has no room for another game just now.');
}

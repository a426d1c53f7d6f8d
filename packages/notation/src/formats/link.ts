// The query of a link that holds a whole game. Keep every form readable: people keep links for years.
import { START_FEN } from '@xq/rules';
import { deflateSync, Inflate } from 'fflate';
import { NotationError } from '../errors.ts';
import { checkLimit } from '../limits.ts';

/** The first character of `z`. The rest is the game's PGN in UTF-8, deflated, in base64url. */
const VERSION = '1';
const CHUNK_BYTES = 1024;

/** What a link holds: a position and perhaps moves from it, or the text of a game. */
export interface LinkedGame {
  fen?: string;
  moves?: string;
  pgn?: string;
}

export function compressPgn(pgn: string): string {
  const bytes = deflateSync(new TextEncoder().encode(pgn), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function expandPgn(text: string): string {
  if (!text.startsWith(VERSION)) {
    throw new NotationError('unsupported', 'the link was made by a later release');
  }
  const decoder = new TextDecoder();
  let pgn = '';
  const inflater = new Inflate((bytes) => {
    pgn += decoder.decode(bytes, { stream: true });
    checkLimit('gameSize', pgn.length);
  });
  try {
    const binary = atob(text.slice(1).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      inflater.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    }
  } catch (error) {
    if (error instanceof NotationError) throw error;
    pgn = '';
  }
  if (pgn !== '') return pgn;
  throw new NotationError('damaged', 'the link is cut short or damaged', [], 'cut-short');
}

/** The game in an address with `z`, `pgn`, or `fen` and `moves`, if it has any of them. */
export function readLink(address: string): LinkedGame | undefined {
  const query = new URLSearchParams(address.slice(address.lastIndexOf('?') + 1).split('#')[0]);
  const [packed, pgn, fen, moves] = ['z', 'pgn', 'fen', 'moves'].map((name) => query.get(name));
  // Maps and shops have a `z` too.
  if (packed !== null && address.includes('#/')) return { pgn: expandPgn(packed) };
  if (pgn) return { pgn };
  if (!fen && !(moves && !/(\w+(\/|%2f)){9}/i.test(address))) return undefined;
  return { fen: fen?.replaceAll('_', ' ') || START_FEN, moves: moves ?? undefined };
}

import { RULE_SET_NAMES, START_FEN } from '@xq/rules';
import {
  arrayOf,
  between,
  checked,
  isBoolean,
  isString,
  objectOf,
  oneOf,
  optional,
} from '../../base/storage/guards.ts';
import type { StoredFormat } from '../../base/storage/safe-storage.ts';
import {
  type Concession,
  Match,
  type MatchSetup,
  MODES,
  type SavedMatch,
  type TimeControl,
  type Turn,
} from './match.ts';

export const DEFAULT_SETUP: MatchSetup = {
  mode: 'computer',
  side: 'red',
  levels: { red: 2, black: 2 },
  fen: START_FEN,
  rules: 'standard',
};

/** What is on the table when the page opens again. */
export interface SavedGame {
  match: SavedMatch;
  flipped: boolean;
}

const isSide = oneOf(['red', 'black']);
const isLevel = oneOf<number>([1, 2, 3, 4, 5, 6]);
const isTime = between(0, 8.64e15);
const isTurns = arrayOf(objectOf<Turn>({ move: isString, leftMs: optional(isTime) }));

const isSavedGame = objectOf<SavedGame>({
  match: objectOf<SavedMatch>({
    setup: objectOf<MatchSetup>({
      mode: oneOf(MODES),
      side: isSide,
      levels: objectOf<MatchSetup['levels']>({ red: isLevel, black: isLevel }),
      fen: isString,
      rules: oneOf(RULE_SET_NAMES),
      clock: optional(objectOf<TimeControl>({ baseMs: isTime, incrementMs: isTime })),
    }),
    startedAt: isTime,
    turns: isTurns,
    undone: isTurns,
    thoughtMs: isTime,
    concession: optional(
      objectOf<Concession>({ winner: isSide, reason: oneOf(['resignation', 'timeout']) }),
    ),
  }),
  flipped: isBoolean,
});

export const GAME_FORMAT: StoredFormat<SavedGame> = {
  version: 1,
  read(data) {
    const saved = checked(data, isSavedGame);
    // Replaying it finds the damage that has the right shape.
    return { match: new Match(saved.match).save(), flipped: saved.flipped };
  },
};

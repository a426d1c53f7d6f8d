// From a format's drafts to what the readers return.
import { NotationError } from '../errors.ts';
import type { GameRecord } from '../record.ts';
import type { Draft, GameEntry, InputFormat, Problem } from './draft.ts';
import { GARBLED_ADVICE, isGarbled } from './garbled.ts';
import { replay } from './replay.ts';

/** Everything in a file. */
export interface ReadResult {
  /** The format of its first game. */
  format: InputFormat;
  /** The games that could be read, wholly or up to a bad move. */
  games: GameRecord[];
  problems: Problem[];
}

export function noGameError(text: string = ''): NotationError {
  const message = 'no game was found: no moves, and no position';
  if (!isGarbled(text.slice(0, 65_536))) return new NotationError('no-game', message);
  return new NotationError('no-game', `${message}; ${GARBLED_ADVICE}`, [], 'garbled-text');
}

export function* entriesOf(drafts: Iterable<Draft | undefined>): Generator<GameEntry> {
  let number = 0;
  let file: string | undefined;
  let hasGame = false;
  for (const draft of drafts) {
    if (!draft) continue;
    number = draft.file === file ? number + 1 : 1;
    file = draft.file;
    hasGame ||= draft.faults[0]?.reason !== 'skipped-file';
    yield replay(draft, number);
  }
  if (!hasGame) throw noGameError();
}

/** Throws the first error if not even a part of one game could be read. */
export function gather(all: Iterable<GameEntry>): ReadResult {
  const entries = [...all];
  const games = entries.flatMap(({ record }) => record ?? []);
  const problems = entries.flatMap((entry) => entry.problems);
  const first = entries.find(({ record }) => record);
  if (first) return { format: first.format, games, problems };
  const { code, message, reason, text } =
    problems.find(({ severity }) => severity === 'error') ?? noGameError();
  throw new NotationError(code, message, [], reason, text);
}

// Names are made when a game is shown, so that they follow the user's language.
import type { GameRecord } from '@xq/notation/tree';
import type { Side } from '@xq/rules';
import { playerOf } from '../players.ts';
import type { LibraryEntry } from './entry.ts';
import { gameBehind } from './library.ts';
import { t } from './messages.ts';

export function titleOf({ tags }: GameRecord): string {
  const players = [tags.Red, tags.Black].filter(Boolean).join(' – ');
  return tags.Title || players || tags.Event || t('untitled');
}

/** A played game's record without its players and its result: what a study of it starts from. */
export function asStudyOf(game: LibraryEntry, record: GameRecord): GameRecord {
  const played = shownRecord(game);
  const isPlayers = (name: string, value: string): boolean =>
    (name === 'Red' || name === 'Black') && value === played.tags[name];
  const tags = Object.entries(record.tags).filter(([name, value]) => !isPlayers(name, value));
  const result = record.result === played.result ? '*' : record.result;
  return { ...record, tags: Object.fromEntries(tags), result };
}

/** An entry's record as it is listed and exported. A study of a played game never passes for it. */
export function shownRecord(entry: LibraryEntry): GameRecord {
  const { kind, record } = entry;
  const game = gameBehind(entry);
  if (game) {
    const study = asStudyOf(game, record);
    const Title = record.tags.Title || t('studyOf', { game: titleOf(shownRecord(game)) });
    return { ...study, tags: { ...study.tags, Title } };
  }
  if (kind === 'study' || kind === 'online') return record;
  const nameOf = (side: Side): string => Object.values(playerOf(entry, side)).join(' · ');
  return { ...record, tags: { Red: nameOf('red'), Black: nameOf('black'), ...record.tags } };
}

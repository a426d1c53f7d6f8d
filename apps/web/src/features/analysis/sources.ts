// Where a study comes from (the library, or a link) and where it is kept.
import {
  type GameRecord,
  mainLine,
  makeRecord,
  type Problem,
  readGames,
  START_FEN,
  writeGame,
} from '@xq/notation';
import { Game } from '@xq/rules';
import { link } from '../../base/router.ts';
import { type LibraryEntry, library, newId } from '../../game/library/library.ts';
import { ruleSetNamed } from '../../game/rule-sets.ts';
import { t } from './messages.ts';

export interface Source extends Pick<LibraryEntry, 'id' | 'record' | 'side'> {
  rules: ReturnType<typeof ruleSetNamed>;
  problems: Problem[];
}

/** Throws an error that says what is wrong with the address. */
export function sourceOf(query: URLSearchParams): Source {
  const id = query.get('game');
  if (id !== null) {
    // A finished game stays as it was played; the work on it is kept beside it.
    const entry = library.get(`study-${id}`) ?? library.get(id);
    if (!entry) throw new Error(t('notKept'));
    writeGame(entry.record, 'json');
    const studyId = entry.kind === 'study' ? entry.id : `study-${id}`;
    return {
      id: studyId,
      record: entry.record,
      side: entry.side,
      rules: ruleSetNamed(entry.rules),
      problems: [],
    };
  }
  const { startFen } = new Game(query.get('fen') ?? START_FEN);
  const moves = query.get('moves')?.match(/.{1,4}/g) ?? [];
  const { games, problems } = readGames(
    query.get('pgn') ?? `[FEN "${startFen}"]\n${moves.join(' ')} *`,
  );
  return { id: newId(), record: games[0], rules: 'standard', problems };
}

export function keep(
  { id, rules, side }: Omit<Source, 'record' | 'problems'>,
  record: GameRecord,
): void {
  library.put({ id, kind: 'study', savedAt: Date.now(), record, rules, side });
}

function absolute(hash: string): string {
  return location.href.split('#')[0] + hash;
}

export function positionLink(fen: string): string {
  return absolute(link('analysis', { fen }));
}

/** The whole game is in the link's fragment, so no server sees or needs it. */
export function gameLink(record: GameRecord): string {
  const moves = mainLine(record);
  const isBare = JSON.stringify(makeRecord({ fen: record.fen, moves })) === JSON.stringify(record);
  if (isBare)
    return absolute(
      link('analysis', { fen: record.fen === START_FEN ? '' : record.fen, moves: moves.join('') }),
    );
  return absolute(link('analysis', { pgn: writeGame(record, 'pgn', { notation: 'iccs' }).data }));
}

// Links that hold a position or a whole game.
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

/** Throws an error that says what is wrong with the address. */
export function readLink(query: URLSearchParams): { record: GameRecord; problems: Problem[] } {
  const { startFen } = new Game(query.get('fen') ?? START_FEN);
  const moves = query.get('moves')?.match(/.{1,4}/g) ?? [];
  const { games, problems } = readGames(
    query.get('pgn') ?? `[FEN "${startFen}"]\n${moves.join(' ')} *`,
  );
  return { record: games[0], problems };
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

// Links that hold a position or a whole game.
import { type GameRecord, linkQuery, type Problem, readText, START_FEN } from '@xq/notation';
import { link } from '../../base/router.ts';

/** A link's game as a text that the reader takes. Links from the first release have `pgn`. */
function textOf(query: URLSearchParams): string {
  const packed = query.get('z');
  if (packed !== null) return `#/?z=${packed}`;
  const moves = query.get('moves')?.match(/.{1,4}/g) ?? [];
  return query.get('pgn') ?? JSON.stringify({ fen: query.get('fen') ?? START_FEN, moves });
}

/** Throws an error that says what is wrong with the address. */
export function readLink(query: URLSearchParams): { record: GameRecord; problems: Problem[] } {
  const { games, problems } = readText(textOf(query));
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
  return absolute(link('analysis', linkQuery(record)));
}

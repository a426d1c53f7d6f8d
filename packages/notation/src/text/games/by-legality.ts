// Two questions that a text's layout leaves open, and that the rules can answer.
import { FenError, START_FEN } from '@xq/rules';
import { NO_MOVE, Position } from '@xq/rules/core';
import { resolve } from '../../moves/resolve.ts';
import { ICCS, VIETNAMESE } from '../../moves/spelling.ts';
import { writtenMove } from '../../moves/syntax.ts';
import { isOnlyVietnamese } from '../../moves/vietnamese.ts';
import { countMoves, hasPosition, type Line, type Part, topLevel } from '../parts.ts';
import { type GameText, isHeading, isPgnTags, partsOf, tagsOf } from './game-text.ts';

/** A shorter line could be legal from the start by chance, unless a blank line sets it off. */
const FEWEST_MOVES = 4;

/** Plays the moves among some parts, and says whether all of them were legal. */
function playsAll(position: Position, parts: readonly Part[]): boolean {
  return topLevel(parts).every(({ kind, text }) => {
    if (kind !== 'move') return true;
    const written = writtenMove(text);
    const dialect = written && isOnlyVietnamese(written) ? VIETNAMESE : ICCS;
    const move = written ? resolve(position, written, dialect) : NO_MOVE;
    if (move !== NO_MOVE) position.makeMove(move);
    return move !== NO_MOVE;
  });
}

/**
 * Without numbers or headers, games follow one another as the lines of one game would. A line
 * begins a new game if it is illegal where it stands, and legal from the usual start.
 */
export function splitUnnumbered(game: GameText): GameText[] {
  const { head, body, foot } = game;
  const isPlain = ({ kind, parts }: Line): boolean =>
    kind !== 'mentions' && !parts.some(({ kind }) => kind === 'number' || kind === 'open');
  if (body.length < 2 || !body.every(isPlain) || head.some(hasPosition) || head.some(isPgnTags)) {
    return [game];
  }
  const games: GameText[] = [{ head, body: [], foot: [] }];
  let position: Position | undefined = Position.fromFen(START_FEN);
  for (const [at, line] of body.entries()) {
    const fewest = body[at - 1]?.kind === 'moves' ? FEWEST_MOVES : 2;
    if (!position || !playsAll(position, line.parts)) {
      const start = at > 0 && countMoves(line.parts) >= fewest && Position.fromFen(START_FEN);
      position = start && playsAll(start, line.parts) ? start : undefined;
      if (position)
        games.push({ head: takeTitle(games[games.length - 1].body), body: [], foot: [] });
    }
    games[games.length - 1].body.push(line);
  }
  games[games.length - 1].foot = foot;
  return games;
}

/** Removes the lines after a body's last blank line, if they are only words. */
function takeTitle(body: Line[]): Line[] {
  const last = body.findLastIndex(({ kind }) => kind !== 'text');
  return body[last]?.kind === 'blank' ? body.splice(last + 1) : [];
}

function endsAt(board: string, start: string, body: readonly Line[]): boolean {
  const position = Position.fromFen(start);
  return playsAll(position, partsOf(body)) && position.fen().split(' ')[0] === board;
}

/**
 * The lines below a text's last moves, if the one position among them is where those moves start or
 * end. Otherwise it is a game of its own.
 */
export function footWithPosition({ head, body, foot }: GameText): Line[] | undefined {
  const [below, other] = tagsOf(foot).filter(({ name }) => name === 'FEN');
  if (!below || other || foot.some(isHeading) || head.some(isPgnTags)) return undefined;
  const above = tagsOf(head).find(({ name }) => name === 'FEN');
  try {
    if (endsAt(below.value.split(' ')[0], above?.value ?? START_FEN, body)) {
      const renamed = (part: Part): Part =>
        part === below ? { ...below, name: 'FinalFEN' } : part;
      return foot.map((line) => ({ ...line, parts: line.parts.map(renamed) }));
    }
    return !above && playsAll(Position.fromFen(below.value), partsOf(body)) ? foot : undefined;
  } catch (error) {
    if (error instanceof FenError) return undefined;
    throw error;
  }
}

// Settles what a record leaves unsaid: who moves first, how ranks are numbered, whether case counts.
import { FenError, makeFen, opposite, parseFen, type Side, START_FEN } from '@xq/rules';
import { NO_MOVE, Position } from '@xq/rules/core';
import { fold } from '../moves/fold.ts';
import { resolve } from '../moves/resolve.ts';
import { type Dialect, ICCS, VIETNAMESE } from '../moves/spelling.ts';
import { isOnlyVietnamese } from '../moves/vietnamese.ts';
import type { Draft, DraftMove } from './draft.ts';

interface Reading {
  position: Position;
  dialect: Dialect;
}

const START_BOARD = START_FEN.split(' ')[0];
// Most games start here, and every replay leaves its position as it found it.
let usualStart: Position | undefined;

function positionOf(fen: string): Position {
  if (fen !== START_FEN) return Position.fromFen(fen);
  if (usualStart?.ply !== 0) usualStart = Position.fromFen(fen);
  return usualStart;
}

/** The main line's moves, up to the first that does not play. */
function playable({ position, dialect }: Reading, drafts: readonly DraftMove[]): number[] {
  const moves: number[] = [];
  for (const { written } of drafts) {
    const move = written ? resolve(position, written, dialect) : NO_MOVE;
    if (move === NO_MOVE) break;
    position.makeMove(move);
    moves.push(move);
  }
  while (position.ply > 0) position.unmakeMove();
  return moves;
}

/** WXF or Vietnamese notation, where moves such as `P2.5` could be either. The likelier comes first. */
function relativeDialects(draft: Draft): Dialect[] {
  let [shared, wxf, vietnamese] = [0, 0, 0];
  for (const { written } of draft.moves) {
    if (!written) continue;
    if (isOnlyVietnamese(written)) vietnamese++;
    else if (written.vietnamese) shared++;
    else if (written.notation === 'wxf') wxf++;
  }
  const format = draft.reserved.get('Format')?.toLowerCase();
  if (vietnamese > wxf || format === 'vietnamese') return [VIETNAMESE];
  const isOpen = shared > 0 && wxf + vietnamese === 0 && format !== 'wxf';
  return isOpen && !draft.moves.some(({ text }) => /[+=]/.test(text)) ? [ICCS, VIETNAMESE] : [ICCS];
}

function dialectsOf(draft: Draft): Dialect[] {
  const absolute = draft.moves.filter(
    ({ written }) => written?.notation === 'western' || written?.notation === 'coordinates',
  );
  if (absolute.length === 0) return relativeDialects(draft);
  const text = absolute.map((move) => move.text).join(' ');
  const caseless =
    absolute.some(({ written }) => written?.notation === 'western') &&
    (text === text.toLowerCase() || text === text.toUpperCase());
  const hasTen = text.includes('10');
  const hasZero = /[a-i]0/i.test(text);
  const likelier = /pychess/i.test(draft.tags.get('Site') ?? '') ? 1 : 0;
  const ranks: (0 | 1)[] = hasTen === hasZero ? [likelier, likelier ? 0 : 1] : [hasTen ? 1 : 0];
  const isNamed = draft.format !== 'text' && draft.format !== 'pgn';
  return (isNamed ? ([0] as const) : ranks).map((firstRank) => ({ firstRank, caseless }));
}

/** The dialect in which most of the main line plays; of equals, the likelier. */
function bestReading(position: Position, draft: Draft): Reading {
  const [first, second] = dialectsOf(draft).map((dialect) => ({ position, dialect }));
  if (!second) return first;
  const [ours, theirs] = [first, second].map((reading) => playable(reading, draft.moves));
  const isIccs = draft.moves.every(({ written }) => written?.notation === 'coordinates');
  if (isIccs && /^iccs$/i.test(draft.reserved.get('Format') ?? '') && ours.length > 0) return first;
  if (!isIccs && ours.length === theirs.length && ours.join() !== theirs.join()) {
    const taken = first.dialect.firstRank === 0 ? '0-9' : '1-10';
    const message = second.dialect.vietnamese
      ? 'the moves fit WXF as well as Vietnamese notation, and were read as WXF'
      : `the moves fit ranks 0-9 as well as 1-10, and were read as ${taken}`;
    draft.fault('warning', 'two-notations', message, draft.line);
  }
  return theirs.length > ours.length ? second : first;
}

/** The side whose way of writing the first move is in, if the two sides' ways differ. */
function firstHand({ moves: [first, second] }: Draft): Side | undefined {
  const hand = first?.written?.hand;
  if (!second) return first?.written?.notation === 'chinese' ? hand : undefined;
  return second.written?.hand && second.written.hand !== hand ? hand : undefined;
}

function tryReading(fen: string, draft: Draft): Reading | FenError {
  try {
    return bestReading(positionOf(fen), draft);
  } catch (error) {
    if (error instanceof FenError) return error;
    throw error;
  }
}

/** Throws a `FenError` if the game has no valid starting position. */
export function chooseReading(draft: Draft): Reading {
  const written = fold(draft.fen ?? START_FEN).trim();
  // Words say who moves first, unless the FEN does and there are moves to check it by.
  const isOpen = draft.fen === undefined || !/\s/.test(written) || draft.moves.length === 0;
  const given =
    draft.firstMover === 'black' && isOpen ? written.replace(/\s+\S+|$/, ' b') : written;
  // Only in the usual start can the colours be told without the letters' case.
  const isUsual = given.toLowerCase().startsWith(START_BOARD.toLowerCase());
  const fen = isUsual ? START_BOARD + given.slice(START_BOARD.length) : given;
  const stated = tryReading(fen, draft);
  const hand = firstHand(draft);
  const mayTurn = draft.moves.length > 0 && (draft.fen !== undefined || draft.turnIsGuess);
  const turn = /\s(b|black)(\s|$)/i.test(fen) ? 'black' : 'red';
  if (mayTurn && hand !== turn) {
    const plies = stated instanceof FenError ? 0 : playable(stated, draft.moves).length;
    const isGuess = draft.turnIsGuess || !/\s[a-z]/i.test(written);
    // The usual start is symmetrical, so there only the writing shows who moved first.
    const contradicted = hand !== undefined && (isGuess || draft.moves.length > 1);
    if (plies < draft.moves.length || contradicted) {
      const turned = tryReading(makeFen({ ...parseFen(fen), turn: opposite(turn) }), draft);
      const turnedPlies = turned instanceof FenError ? 0 : playable(turned, draft.moves).length;
      const isBetter = turnedPlies > plies || (contradicted && turnedPlies === plies);
      const isSure = isGuess || turnedPlies === draft.moves.length;
      if (!(turned instanceof FenError) && turnedPlies > 0 && isBetter && isSure) {
        const message = `the FEN has ${turn} to move, but the first move is ${opposite(turn)}'s`;
        if (!isGuess) draft.fault('warning', 'side-to-move', message, draft.line);
        return turned;
      }
    }
  }
  if (stated instanceof FenError) throw stated;
  return stated;
}

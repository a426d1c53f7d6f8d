import { resultOf } from '@xq/notation/tree';
import {
  type Game,
  type Offence,
  opposite,
  type PlacedPiece,
  parseFen,
  patternOf,
  type Side,
} from '@xq/rules';
import { common } from '../base/i18n/common.ts';
import { ruling } from './end-messages.ts';
import { END_REASONS, type GameEnd, TIME_LIMITS } from './game-end.ts';
import { look } from './look.ts';
import { patternText } from './repetition/pattern-wording.ts';
import { roleName } from './wording.ts';

export function endTitle(end: GameEnd, viewer?: Side): string {
  if (!end.winner) return ruling(resultOf(end) === '*' ? 'noResult' : 'draw');
  if (viewer) return ruling(end.winner === viewer ? 'youWin' : 'youLose');
  return ruling('wins', { side: common(end.winner) });
}

export function reasonText(reason: string): string {
  const known = END_REASONS.find((each) => each === reason);
  return known ? ruling(known) : reason;
}

/** The reason, with who resigned or which limit fell. */
export function endReason({ winner, reason, limit }: GameEnd): string {
  const fallen = TIME_LIMITS.find((each) => each === limit);
  if (fallen) return ruling(`timeout-${fallen}`);
  if (reason === 'resignation' && winner) return ruling(`${opposite(winner)}-resigned`);
  return reasonText(reason);
}

/** Names a piece by the coordinates that the board shows: its point, or its side's file number. */
export function placedName(game: Game, piece: PlacedPiece): string {
  const { side, role, square } = piece;
  const { coordinates } = look.value;
  const name = roleName(piece);
  if (coordinates === 'iccs') return ruling('onPoint', { piece: name, square });
  const fromLeft = 'abcdefghi'.indexOf(square[0]);
  const number = side === 'red' ? 9 - fromLeft : fromLeft + 1;
  const file =
    side === 'red' && coordinates === 'traditional' ? '一二三四五六七八九'[number - 1] : number;
  const fromRed = [...game.pieces()]
    .filter(([at, other]) => at[0] === square[0] && other.side === side && other.role === role)
    .map(([at]) => at)
    .sort();
  const fromRear = side === 'red' ? fromRed : fromRed.toReversed();
  if (fromRear.length === 1) return ruling('onFile', { piece: name, file });
  const place = square === fromRear[0] ? 'rear' : square === fromRear.at(-1) ? 'front' : 'middle';
  return ruling('onFile', { piece: ruling(place, { piece: name }), file });
}

function describeOffence(
  game: Game,
  { side, firstPly, lastPly, chases, moves }: Offence,
): string[] {
  const { turn, moveNumber } = parseFen(game.startFen);
  const roundOf = (ply: number): number => moveNumber + ((ply - (turn === 'red' ? 1 : 0)) >> 1);
  const span = { side: common(side), first: roundOf(firstPly), last: roundOf(lastPly) };
  if (moves) return [ruling('played', { ...span, pattern: patternText(patternOf(moves)) })];
  if (chases.length === 0) return [ruling('checked', span)];
  return chases.map(({ victim, by }) =>
    ruling('chased', {
      ...span,
      victim: placedName(game, victim),
      chasers: by.map((piece) => placedName(game, piece)).join(ruling('and')),
    }),
  );
}

/** Who offended in a repetition, and how. */
export function rulingText(game: Game, { offences = [], clause }: GameEnd): string[] {
  const isStated = clause === 'nine-attacks' || clause === 'no-permitted-move';
  const deeds = offences.flatMap((offence) => describeOffence(game, offence));
  return isStated ? [...deeds, ruling(clause)] : deeds;
}

/** The order to vary, if a side is under one. */
export function warningText(game: Game): string | undefined {
  const offence = game.warning()?.offences?.[0];
  if (!offence) return undefined;
  const { side, kind, moves } = offence;
  const pattern = moves
    ? patternText(patternOf(moves))
    : ruling(kind === 'perpetual-check' ? 'always-check' : 'always-chase');
  return ruling('mustVary', { side: common(side), pattern });
}

function headline(end: GameEnd): string {
  const { winner, reason, clause, offences } = end;
  const moves = offences?.[0].moves;
  if (clause === 'game-length') return ruling(clause);
  if (winner && moves) return ruling('notVaried', { pattern: patternText(patternOf(moves)) });
  return !winner && reason === 'repetition' ? ruling('drawnRepetition') : endReason(end);
}

/** The reason, then the ruling if there is one. */
export function endSentences(game: Game, end: GameEnd): string[] {
  return [headline(end), ...rulingText(game, end)];
}

import { resultOf } from '@xq/notation/tree';
import { type Game, type Offence, type PlacedPiece, parseFen, type Side } from '@xq/rules';
import { common } from '../base/i18n/common.ts';
import { ruling } from './end-messages.ts';
import { END_REASONS, type GameEnd } from './game-end.ts';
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

function placed(piece: PlacedPiece): string {
  return `${roleName(piece)} (${piece.square})`;
}

function describeOffence(game: Game, { side, firstPly, lastPly, chases }: Offence): string[] {
  const { turn, moveNumber } = parseFen(game.startFen);
  const roundOf = (ply: number): number => moveNumber + ((ply - (turn === 'red' ? 1 : 0)) >> 1);
  const span = { side: common(side), first: roundOf(firstPly), last: roundOf(lastPly) };
  if (chases.length === 0) return [ruling('checked', span)];
  return chases.map(({ victim, by }) =>
    ruling('chased', {
      ...span,
      victim: placed(victim),
      chasers: by.map(placed).join(ruling('and')),
    }),
  );
}

/** Who offended in a repetition, and how. */
export function rulingText(game: Game, { offences = [] }: GameEnd): string[] {
  return offences.flatMap((offence) => describeOffence(game, offence));
}

/** The reason, then the ruling if there is one. */
export function endSentences(game: Game, end: GameEnd): string[] {
  return [reasonText(end.reason), ...rulingText(game, end)];
}

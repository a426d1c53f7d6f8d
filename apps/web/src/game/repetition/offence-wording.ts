// Who offended in a repetition, and how. It is not part of the first load: see `end-wording.ts`.
import { type Game, type Offence, type PlacedPiece, parseFen, patternOf } from '@xq/rules';
import { common } from '../../base/i18n/common.ts';
import type { GameEnd } from '../game-end.ts';
import { look } from '../look.ts';
import { roleName } from '../wording.ts';
import { offence as words } from './offence-messages.ts';
import { patternText } from './pattern-wording.ts';

/** Names a piece by the coordinates that the board shows: its point, or its side's file number. */
export function placedName(game: Game, piece: PlacedPiece): string {
  const { side, role, square } = piece;
  const { coordinates } = look.value;
  const name = roleName(piece);
  if (coordinates === 'iccs') return words('onPoint', { piece: name, square });
  const fromLeft = 'abcdefghi'.indexOf(square[0]);
  const number = side === 'red' ? 9 - fromLeft : fromLeft + 1;
  const file =
    side === 'red' && coordinates === 'traditional' ? '一二三四五六七八九'[number - 1] : number;
  const fromRed = [...game.pieces()]
    .filter(([at, other]) => at[0] === square[0] && other.side === side && other.role === role)
    .map(([at]) => at)
    .sort();
  const fromRear = side === 'red' ? fromRed : fromRed.toReversed();
  if (fromRear.length === 1) return words('onFile', { piece: name, file });
  const place = square === fromRear[0] ? 'rear' : square === fromRear.at(-1) ? 'front' : 'middle';
  return words('onFile', { piece: words(place, { piece: name }), file });
}

function describeOffence(
  game: Game,
  { side, firstPly, lastPly, chases, moves }: Offence,
): string[] {
  const { turn, moveNumber } = parseFen(game.startFen);
  const roundOf = (ply: number): number => moveNumber + ((ply - (turn === 'red' ? 1 : 0)) >> 1);
  const span = { side: common(side), first: roundOf(firstPly), last: roundOf(lastPly) };
  if (moves) return [words('played', { ...span, pattern: patternText(patternOf(moves)) })];
  if (chases.length === 0) return [words('checked', span)];
  return chases.map(({ victim, by }) =>
    words('chased', {
      ...span,
      victim: placedName(game, victim),
      chasers: by.map((piece) => placedName(game, piece)).join(words('and')),
    }),
  );
}

export function rulingText(game: Game, { offences = [], clause }: GameEnd): string[] {
  const isStated = clause === 'nine-attacks' || clause === 'no-permitted-move';
  const deeds = offences.flatMap((offence) => describeOffence(game, offence));
  return isStated ? [...deeds, words(clause)] : deeds;
}

function deedOf({ kind, moves }: Offence): string {
  if (moves) return patternText(patternOf(moves));
  return words(kind === 'perpetual-check' ? 'always-check' : 'always-chase');
}

export function orderToVary(offence: Offence): string {
  return words('mustVary', { side: common(offence.side), pattern: deedOf(offence) });
}

export function lossByOffence(offence: Offence): string {
  return words('notVaried', { pattern: deedOf(offence) });
}

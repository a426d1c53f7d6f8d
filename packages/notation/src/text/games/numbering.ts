// Move numbers never decide a move, but they show when moves are missing from a text.
import { writtenMove } from '../../moves/syntax.ts';
import type { Draft } from '../../read/draft.ts';
import type { NumberPart, Part } from '../parts.ts';

interface Round {
  number: NumberPart;
  /** How many moves came before it. */
  plies: number;
}

/** Without numbers, two of one side's moves in a row show a gap, if the sides write differently. */
function checkHands(moves: readonly Part[], draft: Draft): void {
  const hands = moves.map(({ text }) => writtenMove(text)?.hand);
  const repeats = moves.filter((_, at) => hands[at] !== undefined && hands[at] === hands[at - 1]);
  if (
    repeats.length === 0 ||
    repeats.length * 2 > moves.length ||
    new Set(hands).size !== 2 ||
    hands.includes(undefined)
  )
    return;
  const [{ text, line }] = repeats;
  draft.fault(
    'warning',
    'missing-moves',
    `a move seems to be missing before "${text}"`,
    line,
    text,
  );
}

/** Checks the numbers of a main line, which is given without its variations. */
export function checkNumbering(mainLine: readonly Part[], draft: Draft): void {
  const rounds: Round[] = [];
  let plies = 0;
  for (const part of mainLine) {
    if (part.kind === 'move') plies++;
    const last = rounds.at(-1);
    const isRepeat =
      part.kind === 'number' && last?.number.value === part.value && plies - last.plies < 2;
    if (part.kind === 'number' && !isRepeat) rounds.push({ number: part, plies });
  }
  if (rounds.length < 2)
    checkHands(
      mainLine.filter(({ kind }) => kind === 'move'),
      draft,
    );
  const [first] = rounds;
  if (!first) return;
  const report = (message: string, { number }: Round): void =>
    draft.fault('warning', 'missing-moves', message, number.line, String(number.value));
  if (first.plies === 0 && first.number.value > 1 && draft.fen === undefined) {
    report(`the moves begin at number ${first.number.value}, but no position is given`, first);
  }
  const isPerPly =
    rounds.every((round, at) => at === 0 || round.plies - rounds[at - 1].plies === 1) &&
    rounds.length > 2;
  // The same for every round of a sound game; a game that Black begins has a first round of one move.
  const offsets = rounds.map((round) => round.plies - (isPerPly ? 1 : 2) * round.number.value);
  if (offsets[1] === offsets[0] - 1) offsets[0]--;
  for (let at = 1; at < rounds.length; at++) {
    if (offsets[at] === offsets[at - 1]) continue;
    // One mistyped number is no loss.
    if (offsets[at + 1] === offsets[at - 1] && rounds[at].plies - rounds[at - 1].plies === 2)
      offsets[at] = offsets[at - 1];
    else {
      const [from, to] = [rounds[at - 1].number.value, rounds[at].number.value];
      const what = offsets[at] < offsets[at - 1] ? 'moves are missing' : 'there are too many moves';
      report(`${what} between the move numbers ${from} and ${to}`, rounds[at]);
    }
  }
}

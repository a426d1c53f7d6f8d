// Move numbers never decide a move, but they show when moves are missing from a text.
import type { Draft, DraftMove } from '../../read/draft.ts';
import type { NumberPart, Part } from '../parts.ts';

interface Round {
  number: NumberPart;
  /** How many moves came before it. */
  plies: number;
  /** Whether dots stand in place of its first move. */
  hasGap: boolean;
}

function report(
  draft: Draft,
  message: string,
  { line, text }: Pick<DraftMove, 'line' | 'text'>,
): void {
  draft.fault('warning', 'missing-moves', message, line, text);
}

/** Where the sides write differently, two of one side's moves in a row show a gap. */
function checkHands(draft: Draft): void {
  const { moves } = draft;
  const hands = moves.map(({ written }) => written?.hand);
  const repeats = moves.filter((_, at) => hands[at] === hands[at - 1]);
  const differ = hands.includes('red') && hands.includes('black') && !hands.includes(undefined);
  if (!differ || repeats.length * 2 > moves.length) return;
  if (repeats.length > 0)
    report(draft, `a move seems to be missing before "${repeats[0].text}"`, repeats[0]);
}

/** The usual start is symmetrical, so a first move of Black's would pass for Red's. */
function checkFirstMover(draft: Draft, hasGap: boolean): void {
  const [first, second] = draft.moves;
  const hand = first?.written?.notation === 'chinese' ? first.written.hand : undefined;
  if (hand === 'red') draft.firstMover = undefined;
  const isBlacks = hasGap || (hand === 'black' && second?.written?.hand === 'red');
  if (!first || !isBlacks || hand === 'red' || draft.firstMover === 'black') return;
  draft.firstMover = 'black';
  report(
    draft,
    `the game begins with Black's "${first.text}", so Red's first move may be missing`,
    first,
  );
}

function roundsOf(mainLine: readonly Part[]): Round[] {
  const rounds: Round[] = [];
  let plies = 0;
  for (const [at, part] of mainLine.entries()) {
    if (part.kind === 'move') plies++;
    if (part.kind !== 'number') continue;
    const last = rounds.at(-1);
    // After a comment, a round's number is given again before Black's move.
    const isRepeat = last?.number.value === part.value && plies - last.plies < 2;
    const hasGap = mainLine[at + 1]?.kind === 'gap' && mainLine[at + 2]?.kind === 'move';
    if (!isRepeat) rounds.push({ number: part, plies, hasGap });
  }
  return rounds;
}

function checkRounds(rounds: readonly Round[], draft: Draft): void {
  const sizeBefore = (at: number): number => rounds[at].plies - rounds[at - 1].plies;
  const isPerPly = rounds.length > 2 && rounds.every((_, at) => at === 0 || sizeBefore(at) === 1);
  // The same for every round of a sound game. A game that Black begins has a first round of one move.
  const offsets = rounds.map(({ plies, number }) => plies - (isPerPly ? 1 : 2) * number.value);
  if (offsets[1] === offsets[0] - 1) offsets[0]--;
  for (let at = 1; at < rounds.length; at++) {
    const { number, hasGap } = rounds[at];
    const lacksRedMove = hasGap && sizeBefore(at) === 2 && at === rounds.length - 1;
    const isMistyped = offsets[at + 1] === offsets[at - 1] && sizeBefore(at) === 2;
    if (isMistyped) offsets[at] = offsets[at - 1];
    if (offsets[at] === offsets[at - 1] && !lacksRedMove) continue;
    const what = offsets[at] > offsets[at - 1] ? 'there are too many moves' : 'moves are missing';
    const message = `${what} between the move numbers ${rounds[at - 1].number.value} and ${number.value}`;
    report(draft, message, { line: number.line, text: String(number.value) });
  }
}

/** Checks a main line, which is given without its variations, and is in the draft already. */
export function checkNumbering(mainLine: readonly Part[], draft: Draft): void {
  const faults = draft.faults.length;
  const rounds = roundsOf(mainLine);
  const { line, value = 1 } = rounds[0]?.number ?? {};
  if (value > 1 && rounds[0].plies === 0 && draft.fen === undefined) {
    const message = `the moves begin at number ${value}, but no position is given`;
    report(draft, message, { line, text: String(value) });
  }
  if (draft.fen === undefined && value === 1)
    checkFirstMover(draft, rounds[0]?.plies === 0 && rounds[0].hasGap);
  checkRounds(rounds, draft);
  if (draft.faults.length === faults) checkHands(draft);
}

// Puts moves that are laid out in columns into the order in which they were played.
import { writtenMove } from '../../moves/syntax.ts';
import { countMoves, type Line, numberOf, type Part } from '../parts.ts';
import { partsOf } from './game-text.ts';

/** Cuts parts before each one that passes a test, outside variations. */
function cutBefore(parts: readonly Part[], isStart: (part: Part) => boolean): Part[][] {
  const pieces: Part[][] = [[]];
  let depth = 0;
  for (const part of parts) {
    if (depth === 0 && isStart(part)) pieces.push([]);
    if (part.kind === 'open') depth++;
    else if (part.kind === 'close') depth = Math.max(0, depth - 1);
    pieces[pieces.length - 1].push(part);
  }
  return pieces;
}

/** The side that all of a line's moves are, by its label or by how the numbers are written. */
function onlySide({ parts }: Line): string | undefined {
  const labels = parts.filter((part) => part.kind === 'side');
  if (labels.length === 1 && parts[0] === labels[0]) return labels[0].side;
  const moves = parts.filter(({ kind }) => kind === 'move').map(({ text }) => writtenMove(text));
  const hands = new Set(
    moves.map((move) => (move?.notation === 'chinese' ? move.hand : undefined)),
  );
  return hands.size === 1 ? [...hands][0] : undefined;
}

/** Merges a row of Red's moves with the row of Black's below it, if that is what two lines are. */
function mergeRows(upper: Line, lower: Line | undefined): Part[] | undefined {
  if (
    lower?.kind !== 'moves' ||
    lower.parts.some(({ kind }) => kind === 'number' || kind === 'open')
  )
    return undefined;
  const [count, replies] = [countMoves(upper.parts), countMoves(lower.parts)];
  if (count < 2 || replies > count || upper.parts.some(({ kind }) => kind === 'open'))
    return undefined;
  const isNumbered = upper.parts.filter(({ kind }) => kind === 'number').length === count;
  if (!isNumbered && !(onlySide(upper) === 'red' && onlySide(lower) === 'black')) return undefined;
  const [lead, ...firsts] = cutBefore(
    upper.parts,
    ({ kind }) => kind === (isNumbered ? 'number' : 'move'),
  );
  const [label, ...seconds] = cutBefore(lower.parts, ({ kind }) => kind === 'move');
  return [...lead, ...label, ...firsts.flatMap((first, at) => [...first, ...(seconds[at] ?? [])])];
}

function isRoundStart(part: Part): boolean {
  const isQuoted =
    part.kind === 'mention' && (!part.isInMoveLine || part.isHypothetical || part.isUnreadable);
  return !isQuoted && numberOf(part) !== undefined;
}

/** Sorts the rounds if their numbers are all different and out of order, as columns leave them. */
function sortRounds(parts: Part[]): Part[] {
  const [lead, ...rounds] = cutBefore(parts, isRoundStart);
  const numbers = rounds.map(([first]) => numberOf(first) ?? 0);
  if (numbers.every((number, at) => at === 0 || number >= numbers[at - 1])) return parts;
  const sorted = numbers.toSorted((a, b) => a - b);
  if (sorted.some((number, at) => number === sorted[at - 1])) return parts;
  const isComplete = sorted[sorted.length - 1] - sorted[0] === sorted.length - 1;
  const jumpsInLines = rounds.filter(
    ([first], at) => first.line === rounds[at - 1]?.[0].line && numbers[at] > numbers[at - 1] + 1,
  );
  if (!isComplete && jumpsInLines.length < 2) return parts;
  const ordered = rounds.sort(([a], [b]) => (numberOf(a) ?? 0) - (numberOf(b) ?? 0)).flat();
  // The result stands under the right column, and so beside an early round.
  const isResult = ({ kind }: Part): boolean => kind === 'result';
  return [...lead, ...ordered.filter((part) => !isResult(part)), ...ordered.filter(isResult)];
}

/** The parts of a game's body in the order of play. */
export function inPlayingOrder(body: readonly Line[]): Part[] {
  const lines: Line[] = [];
  for (let at = 0; at < body.length; at++) {
    const merged = mergeRows(body[at], body[at + 1]);
    lines.push(merged ? { kind: 'moves', parts: merged } : body[at]);
    if (merged) at++;
  }
  // The main line and each variation below it are numbered by themselves.
  const sections = cutBefore(partsOf(lines), ({ kind }) => kind === 'branch');
  return sections.length === 1 ? sortRounds(sections[0]) : sections.flatMap(sortRounds);
}

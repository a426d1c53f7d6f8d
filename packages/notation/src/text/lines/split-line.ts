// One line can hold tags, moves, a result and the start of the next game. Games are told apart by
// whole lines, so such a line is cut into stretches that each hold one kind of thing.
import { countMoves, type Line, type MentionPart, numberOf, type Part } from '../parts.ts';

/** Whether a mention could be the first moves of a game. */
export function mayOpenGame(part: Part): part is MentionPart {
  if (part.kind !== 'mention' || part.isHypothetical || part.isUnreadable) return false;
  return part.isClear || numberOf(part) !== undefined || countMoves(part.parts) > 1;
}

function lineOf(parts: Part[], isNested: boolean): Line {
  const [first, second] = parts;
  if (first.kind === 'tag') return { kind: 'tags', parts };
  if (first.kind === 'result') return { kind: 'result', parts };
  if (isNested || parts.some(({ kind }) => kind === 'move' || kind === 'open'))
    return { kind: 'moves', parts, isNested };
  // A number on a line of its own, as a web page's table gives it.
  if (first.kind === 'number' && !second && first.value < 1000) return { kind: 'moves', parts };
  if (!parts.some(mayOpenGame)) return { kind: 'text', parts };
  const isNamedRow =
    first.kind === 'prose' &&
    second?.kind === 'mention' &&
    countMoves(second.parts) > 1 &&
    /[|\t:：,]/.test(first.text.slice(-1) + second.before);
  return { kind: 'mentions', parts, isNamedRow };
}

export function splitLine(parts: Part[], isNested: boolean): Line[] {
  const lines: Line[] = [];
  let start = 0;
  let depth = isNested ? 1 : 0;
  let lastNumber = 0;
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at];
    const previous = parts[at - 1];
    const isResult = part.kind === 'result';
    const restarts =
      part.kind === 'number' && part.value === 1 && lastNumber > 1 && !isNested && depth === 0;
    const followsResult =
      previous?.kind === 'result' && part.kind !== 'comment' && part.kind !== 'prose';
    const changesKind = (part.kind === 'tag') !== (previous?.kind === 'tag');
    const followsEnd =
      parts[start].kind === 'result' && (part.kind === 'number' || part.kind === 'move');
    if (at > start && (isResult || restarts || followsResult || changesKind || followsEnd)) {
      lines.push(lineOf(parts.slice(start, at), isNested && start === 0));
      start = at;
    }
    if (part.kind === 'open') depth++;
    else if (part.kind === 'close') depth--;
    else if (part.kind === 'number' && depth === 0) lastNumber = part.value;
  }
  if (start < parts.length)
    lines.push(lineOf(start === 0 ? parts : parts.slice(start), isNested && start === 0));
  return lines;
}

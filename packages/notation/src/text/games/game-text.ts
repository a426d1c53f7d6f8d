// The lines of one game, and the questions that are asked of lines to tell games apart.
import { hasPosition, type Line, type Part, type TagPart } from '../parts.ts';

export interface GameText {
  /** The lines above the first move. */
  head: Line[];
  /** From the line of the first move to that of the last. */
  body: Line[];
  /** The lines below the last move. */
  foot: Line[];
}

/** Between moves, a line with one of these labels is a remark, and starts no new game. */
const REMARK_TAGS = /^(Annotator|Variation|Opening|Result|RedTime|BlackTime)$/;

export function partsOf(lines: readonly Line[]): Part[] {
  const parts: Part[] = [];
  for (const line of lines) for (const part of line.parts) parts.push(part);
  return parts;
}

export function tagsOf(lines: readonly Line[]): TagPart[] {
  return partsOf(lines).filter((part) => part.kind === 'tag');
}

export function isBreak({ kind }: Line): boolean {
  return kind === 'blank' || kind === 'rule';
}

export function isHeading({ parts: [first] }: Line): boolean {
  return first?.kind === 'prose' && first.isHeading === true;
}

/** Whether a result line is like 红先胜, which states a problem's task above its moves. */
export function statesTask({ parts: [first] }: Line): boolean {
  return first.text.includes('先');
}

export function isPgnTags({ parts: [first] }: Line): boolean {
  return first?.kind === 'tag' && first.isPgn;
}

/** Whether a line is of the kind that stands above a game's moves. */
export function opensGame(line: Line): boolean {
  if (line.kind !== 'tags') return isHeading(line);
  return isPgnTags(line) || tagsOf([line]).some(({ name }) => !REMARK_TAGS.test(name));
}

/** Whether lines without moves are a game all the same: a position, or headers and a result. */
export function isMovelessGame(lines: readonly Line[]): boolean {
  const firstTag = lines.findIndex(({ kind }) => kind === 'tags');
  const hasResult = firstTag >= 0 && lines.slice(firstTag).some(({ kind }) => kind === 'result');
  return hasResult || lines.some(hasPosition);
}

/** Whether two groups of lines give one tag different values. */
export function disagree(ours: readonly Line[], theirs: readonly Line[]): boolean {
  const values = new Map(tagsOf(ours).map(({ name, value }) => [name, value]));
  return tagsOf(theirs).some(({ name, value }) => (values.get(name) || value) !== value);
}

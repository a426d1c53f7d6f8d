// Text is read in three steps: it is cut into parts (`lines/`), the lines are grouped into games,
// and each game's parts become a draft (`games/`). Every character lands in one part, apart from
// punctuation and layout, and every part becomes a move, a tag, a comment or a problem.
import type { Side } from '@xq/rules';
import type { Draft, Fault } from '../read/draft.ts';

interface Base<Kind> {
  kind: Kind;
  text: string;
  /** In the file, from 1. */
  line: number;
}

export interface NumberPart extends Base<'number'> {
  value: number;
}

export interface TagPart extends Base<'tag'> {
  /** Its PGN name. */
  name: string;
  value: string;
  isPgn: boolean;
}

/** Words outside any bracket. */
export interface ProsePart extends Base<'prose'> {
  /** What stands between it and the part before, so that a sentence can be joined again. */
  before: string;
  /** Whether it names a game: `第3局`, `# Game 3`, or the name beside a FEN. */
  isHeading?: boolean;
}

/** Moves among words. They were either played or only talked about: the whole game decides. */
export interface MentionPart extends Base<'mention'> {
  before: string;
  parts: Part[];
  /** Whether a word such as 如 or "instead" says that they were not played. */
  isHypothetical: boolean;
  /** Whether they stand apart from the words, and are not inside a sentence. */
  isClear: boolean;
  /** Whether their line begins with moves. */
  isInMoveLine: boolean;
  /** Whether they are only a numbered line of words, which may be moves that cannot be read. */
  isUnreadable?: boolean;
}

/** The heading of a variation that is set below the main line: `变①接主变第1回合`. */
export interface BranchPart extends Base<'branch'> {
  /** 0 is the main line. */
  label: number | undefined;
  parent: number;
  round: number | undefined;
}

export type Part =
  | Base<'move' | 'glyph' | 'open' | 'close' | 'result'>
  /** A remark is in ordinary brackets. Unlike PGN's comments, it may state the result. */
  | (Base<'comment'> & { isRemark?: boolean })
  /** The dots that stand for the other side's move. */
  | Base<'gap'>
  | NumberPart
  | TagPart
  | ProsePart
  | MentionPart
  | BranchPart
  /** A sign such as ① after a move, which a variation or a note refers to. */
  | (Base<'mark'> & { value: number })
  | (Base<'side'> & { side: Side })
  | (Base<'fault'> & { fault: Fault; refuses?: boolean });

/** A line of the text, or a stretch of one that holds one kind of thing. */
export interface Line {
  kind: 'blank' | 'rule' | 'tags' | 'moves' | 'mentions' | 'text' | 'result' | 'branch';
  parts: Part[];
  /** Whether it begins inside a variation's brackets. */
  isNested?: boolean;
  /** Whether it is a name and then moves, as a row of a list of games is. */
  isNamedRow?: boolean;
}

/** Takes what the lines of a text hold, in order. */
export interface LineSink {
  addLine(line: Line): void;
  /** Games that are complete in one line, as JSON's are. */
  addDrafts(drafts: readonly Draft[]): void;
  /** Ends the game that is being read, because what follows is known to be another. */
  endGame(): void;
}

export function tagPart(name: string, value: string, line: number, text = value): TagPart {
  return { kind: 'tag', name, value, isPgn: false, text, line };
}

export function countMoves(parts: readonly Part[]): number {
  return parts.reduce((count, { kind }) => count + (kind === 'move' ? 1 : 0), 0);
}

/** The number that a part is, or that a mention begins with. */
export function numberOf(part: Part | undefined): number | undefined {
  const first = part?.kind === 'mention' ? part.parts[0] : part;
  return first?.kind === 'number' ? first.value : undefined;
}

/** The parts that are outside every variation's brackets. */
export function topLevel(parts: readonly Part[]): Part[] {
  let depth = 0;
  return parts.filter(({ kind }) => {
    if (kind === 'open') depth++;
    else if (kind === 'close') depth = Math.max(0, depth - 1);
    else return depth === 0;
    return false;
  });
}

/** Whether a move's text is four digits, and so could also be a year. */
export function isDigitsMove(text: string = ''): boolean {
  return /^\d{4}$/.test(text);
}

export function hasPosition(line: Line): boolean {
  return line.parts.some((part) => part.kind === 'tag' && part.name === 'FEN' && part.value !== '');
}

// Grows a draft's tree from a game's parts, in the order of play. A variation is either in brackets
// after the move that it replaces, or set below the main line under a heading.
import { unescapeText } from '../../escapes.ts';
import { checkLimit } from '../../limits.ts';
import { addVariation, type Draft, type DraftMove, joinComments } from '../../read/draft.ts';
import type { BranchPart, Part } from '../parts.ts';

/** By sign, PGN's numeric glyph. */
const GLYPHS: Record<string, number> = {
  ...{ '!': 1, '?': 2, '!!': 3, '??': 4, '!?': 5, '?!': 6, '=': 10, '∞': 13 },
  ...{ '+=': 14, '=+': 15, '+/-': 16, '±': 16, '-/+': 17, '∓': 17, '+-': 18, '-+': 19 },
};

/** The main line, or a variation under a heading. */
interface Branch {
  moves: DraftMove[];
  /** By twice the move number, plus one for the second move of a round. */
  byPly: Map<number, DraftMove>;
  /** That key for the next move. */
  nextPly: number;
  parent?: Branch;
}

export class MoveTree {
  /** The lines that are open: a branch's, then each variation in brackets. */
  private open: DraftMove[][];
  private branch: Branch;
  private readonly branches: Map<number, Branch> = new Map();
  /** A heading whose first move is still to come. */
  private heading: { part: BranchPart; ply: number | undefined } | undefined;
  private readonly marks: Map<number, { move: DraftMove; text: string }> = new Map();
  /** A comment before a variation's first move, which will carry it. */
  private waiting: string | undefined;

  constructor(private readonly draft: Draft) {
    this.open = [draft.moves];
    this.branch = { moves: draft.moves, byPly: new Map(), nextPly: 2 };
    this.branches.set(0, this.branch);
  }

  private get current(): DraftMove[] {
    return this.open[this.open.length - 1];
  }

  add(part: Part): void {
    const last = this.current.at(-1);
    if (part.kind === 'move') this.addMove(part.text, part.line);
    else if (part.kind === 'number' && this.open.length === 1) this.setNumber(part.value);
    else if (part.kind === 'gap' && this.open.length === 1) {
      if (this.heading?.ply) this.heading.ply |= 1;
      else if (this.branch.byPly.size === 0) this.branch.nextPly |= 1;
    } else if (part.kind === 'glyph' && last) {
      last.nags ??= [];
      last.nags.push(GLYPHS[part.text] ?? Number(part.text.slice(1)));
    } else if (part.kind === 'mark' && last && !this.marks.has(part.value))
      this.marks.set(part.value, { move: last, text: part.text });
    else if (part.kind === 'open') this.openVariation(part.line);
    else if (part.kind === 'close') this.closeVariation(part.line);
    else if (part.kind === 'branch') this.startBranch(part);
    else if (part.kind === 'comment') this.addComment(unescapeText(part.text));
    else if (part.kind === 'prose') this.addNote(part.text);
    else if (part.kind !== 'number' && part.kind !== 'gap' && part.kind !== 'side')
      this.addComment(part.text);
  }

  /** `line` is the text's last. */
  finish(line: number | undefined): void {
    if (this.open.length > 1)
      this.draft.fault('error', 'unclosed-bracket', 'a variation is never closed', line);
    const rest = [this.heading?.part.text, this.waiting].filter(Boolean).join('\n');
    [this.open, this.heading] = [[this.branch.moves], undefined];
    this.addComment(rest);
    for (const { move, text } of this.marks.values())
      move.comment = joinComments(move.comment, text);
  }

  addComment(text: string): void {
    if (text === '') return;
    const isBeforeVariation =
      this.heading !== undefined || (this.open.length > 1 && this.current.length === 0);
    const owner = this.current.at(-1) ?? this.draft;
    if (isBeforeVariation) this.waiting = joinComments(this.waiting, text);
    else owner.comment = joinComments(owner.comment, text);
  }

  /** A note that begins with a mark such as ① is about the move that carries the mark. */
  private addNote(text: string): void {
    const label = /^[注註]?([①-⒛])/.exec(text)?.[1];
    const [value, marked] = [...this.marks].find(([, mark]) => mark.text === label) ?? [];
    if (marked) {
      marked.move.comment = joinComments(marked.move.comment, text);
      this.marks.delete(value as number);
    } else this.addComment(text);
    const last = this.current.at(-1);
    if (last && /^[!-9;-~]{1,8}$/.test(text)) last.wordAfter = text;
  }

  private setNumber(number: number): void {
    if (this.heading) this.heading.ply = 2 * number;
    else if (number !== this.branch.nextPly >> 1) {
      // After a variation that stands in its midst, the main line goes on where it stopped.
      const main = this.branches.get(0) as Branch;
      if (number === main.nextPly >> 1) this.enter(main);
      else this.branch.nextPly = 2 * number;
    }
  }

  private enter(branch: Branch): void {
    this.branch = branch;
    this.open = [branch.moves];
  }

  private addMove(text: string, line: number): void {
    const move = this.draft.newMove(text, line);
    if (this.heading) this.attachBranch(this.heading.part, this.heading.ply, move);
    if (this.waiting) move.comment = this.waiting;
    this.waiting = undefined;
    this.current.push(move);
    if (this.open.length === 1) this.branch.byPly.set(this.branch.nextPly++, move);
  }

  private startBranch(part: BranchPart): void {
    if (part.label === 0) this.enter(this.branches.get(0) as Branch);
    else this.heading = { part, ply: part.round && 2 * part.round };
  }

  private attachBranch(part: BranchPart, stated: number | undefined, first: DraftMove): void {
    this.heading = undefined;
    const isBlack = first.written?.hand === 'black' && first.written.notation === 'chinese';
    const ply = stated === undefined ? undefined : stated | (isBlack ? 1 : 0);
    const parent = this.branches.get(part.parent);
    let replaced: DraftMove | undefined;
    for (let line = parent; line && ply !== undefined; line = line.parent)
      replaced ??= line.byPly.get(ply);
    replaced ??= this.marks.get(part.label ?? 0)?.move;
    if (replaced) this.marks.delete(part.label ?? 0);
    else if (this.branch.moves.length === 0 || ply === this.branch.nextPly) {
      // Old manuals name a variation in the middle of a line, and then go on with the line.
      this.addComment(part.text.trim());
      return;
    }
    const branch: Branch = { moves: [], byPly: new Map(), nextPly: ply ?? 0, parent };
    if (replaced) addVariation(replaced, branch.moves);
    else {
      const message = `the variation "${part.text.trim()}" starts from no move, and is dropped`;
      this.draft.fault('warning', 'stray-variation', message, part.line);
    }
    if (part.label) this.branches.set(part.label, branch);
    this.enter(branch);
  }

  private openVariation(line: number): void {
    checkLimit('nesting', this.open.length);
    const replaced = this.current.at(-1);
    const variation: DraftMove[] = [];
    if (replaced) addVariation(replaced, variation);
    else
      this.draft.fault(
        'warning',
        'stray-variation',
        'a variation before any move is dropped',
        line,
      );
    this.open.push(variation);
  }

  private closeVariation(line: number): void {
    if (this.open.length > 1) this.open.pop();
    else this.draft.fault('warning', 'unclosed-bracket', 'a ")" closes no variation', line);
    const remark = this.waiting;
    this.waiting = undefined;
    if (remark) this.addComment(remark);
  }
}

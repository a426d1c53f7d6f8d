import { unescapeText } from '../escapes.ts';
import { checkLimit } from '../limits.ts';
import { addVariation, type Draft, type DraftMove, joinComments } from '../read/draft.ts';

const GLYPHS = ['!', '?', '!!', '??', '!?', '?!'];

/** Grows a draft's tree from the moves, comments and brackets of a text, in their order. */
export class MoveText {
  /** The main line, then each variation that is open. */
  private readonly open: DraftMove[][];
  /** A comment before a variation's first move, which will carry it. */
  private waiting: string | undefined;

  constructor(private readonly draft: Draft) {
    this.open = [draft.moves];
  }

  get inVariation(): boolean {
    return this.open.length > 1;
  }

  private get current(): DraftMove[] {
    return this.open[this.open.length - 1];
  }

  addMove(text: string, line: number): void {
    const move = this.draft.newMove(text, line);
    if (this.waiting) move.comment = this.waiting;
    this.waiting = undefined;
    this.current.push(move);
  }

  addComment(stored: string): void {
    const text = unescapeText(stored);
    if (text === '') return;
    const owner = this.current.at(-1) ?? (this.inVariation ? undefined : this.draft);
    if (owner) owner.comment = joinComments(owner.comment, text);
    else this.waiting = joinComments(this.waiting, text);
  }

  addGlyph(text: string): void {
    const move = this.current.at(-1);
    if (!move) return;
    move.nags ??= [];
    move.nags.push(text.startsWith('$') ? Number(text.slice(1)) : GLYPHS.indexOf(text) + 1);
  }

  openVariation(line: number): void {
    checkLimit('nesting', this.open.length);
    const replaced = this.current.at(-1);
    const variation: DraftMove[] = [];
    if (replaced) addVariation(replaced, variation);
    else this.draft.fault('warning', 'damaged', 'a variation before any move is dropped', line);
    this.open.push(variation);
  }

  closeVariation(line: number): void {
    if (this.inVariation) this.open.pop();
    else this.draft.fault('warning', 'damaged', 'a ")" closes no variation', line);
    const remark = this.waiting;
    this.waiting = undefined;
    if (remark) this.addComment(remark);
  }
}

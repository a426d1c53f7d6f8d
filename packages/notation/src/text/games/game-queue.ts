// Finished games wait here for a moment, because headers at the very end of a text show that the
// names stand below the moves, and not above them.
import type { Draft } from '../../read/draft.ts';
import { hasPosition, type Line } from '../parts.ts';
import { assemble } from './assemble.ts';
import { disagree, type GameText, isPgnTags, tagsOf } from './game-text.ts';

/** How many games wait at most for the end of the text to show whose the headers between them are. */
const MOST_UNDECIDED = 200;

export class GameQueue {
  private held: GameText[] = [];
  private ready: Draft[] = [];

  add(game: GameText): void {
    const hasHeaders = tagsOf(game.head).length > 0 && !game.head.some(hasPosition);
    if (!(this.isUndecided() && hasHeaders && this.held.length < MOST_UNDECIDED)) this.release();
    this.held.push(game);
  }

  addDrafts(drafts: readonly Draft[]): void {
    this.release();
    for (const draft of drafts) this.ready.push(draft);
  }

  /** Takes the lines after the last game, which are no game themselves. */
  end(rest: Line[]): void {
    const last = this.held.at(-1);
    const isOwnFooter =
      last &&
      !disagree([...last.head, ...last.foot], rest) &&
      !(rest.some(isPgnTags) && last.head.some(isPgnTags));
    if (last && !isOwnFooter && this.isUndecided()) this.moveHeadersUp();
    if (last && (isOwnFooter || this.isUndecided() || tagsOf(last.head).length === 0))
      last.foot = last.foot.concat(rest);
    else if (rest.length > 0 && (last || this.ready.length > 0 || rest.some(isPgnTags))) {
      this.held.push({ head: rest, body: [], foot: [] });
    }
    this.release();
  }

  /** The games that are complete. */
  take(): Draft[] {
    const { ready } = this;
    if (ready.length > 0) this.ready = [];
    return ready;
  }

  /** Whether the first game has no headers, so that each later game's may be the one's above it. */
  private isUndecided(): boolean {
    const [first] = this.held;
    return first !== undefined && tagsOf([...first.head, ...first.foot]).length === 0;
  }

  private moveHeadersUp(): void {
    for (const [index, game] of this.held.slice(1).entries()) {
      const length = game.head.findLastIndex(({ kind }) => kind === 'tags') + 1;
      this.held[index].foot = this.held[index].foot.concat(game.head.splice(0, length));
    }
  }

  private release(): void {
    for (const game of this.held) this.ready.push(assemble(game));
    this.held = [];
  }
}

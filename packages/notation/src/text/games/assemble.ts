// Makes a draft of one game's lines: its headers, then its moves in order, then its result.
import { NotationError, quote } from '../../errors.ts';
import { fold } from '../../moves/fold.ts';
import { Draft } from '../../read/draft.ts';
import { explainsResult, RESULT, readResult } from '../../read/results.ts';
import type { GameResult } from '../../record.ts';
import { FIRST_MOVER, HYPOTHETICAL } from '../lines/words.ts';
import { countMoves, type Part, type TagPart, topLevel } from '../parts.ts';
import { inPlayingOrder } from './columns.ts';
import { type GameText, isMovelessGame, partsOf } from './game-text.ts';
import { addProse, resolveMentions } from './mentions.ts';
import { MoveTree } from './move-tree.ts';
import { checkNumbering } from './numbering.ts';

const LONGEST_TITLE = 60;
/** As game databases title a game: `广东 许银川 (先胜) 黑龙江 赵国荣`. */
const PAIRING = /^(\S.{0,20}?)[\s(]+(先[胜勝负負和]|vs\.?)[\s)]+(\S.{0,20})$/i;

const FINAL_RESULT = /* @__PURE__ */ new RegExp(`(?<![\\w-])(?:${RESULT})$`, 'i');

class Assembly {
  readonly draft: Draft = new Draft('text');
  private readonly tree: MoveTree = new MoveTree(this.draft);
  private hasResultTag: boolean = false;
  private hasEnding: boolean = false;

  read({ head, body, foot }: GameText): void {
    const { draft, tree } = this;
    const moves = resolveMentions(inPlayingOrder(body).concat(partsOf(foot)), draft);
    const firstMove = moves.findIndex(({ kind }) => kind === 'move');
    const lastMove = moves.findLastIndex(({ kind }) => kind === 'move');
    const above = partsOf(head).concat(moves.slice(0, Math.max(0, firstMove)));
    draft.line = (above.find(({ kind }) => kind === 'tag') ?? moves[0] ?? above[0])?.line;
    this.readHead(above, body.length > 0);
    for (let at = Math.max(0, firstMove); at < moves.length; at++) {
      const part = moves[at];
      if (
        part.kind === 'fault' ||
        (at > lastMove && (part.kind === 'tag' || part.kind === 'result'))
      )
        this.readPart(part);
      else if (part.kind !== 'result') tree.add(part);
      else if (
        moves.slice(at).find(({ kind }) => kind === 'move' || kind === 'branch')?.kind === 'branch'
      )
        this.readPart(part);
      else tree.add(part);
    }
    for (const part of [...moves.slice(lastMove + 1).reverse(), ...above]) {
      if (draft.result === '*' && !this.hasEnding) draft.result = resultInWords(part);
    }
    tree.finish(moves.at(-1)?.line);
    const branch = moves.findIndex((part) => part.kind === 'branch' && part.label !== 0);
    const mainLine = topLevel(branch < 0 ? moves : moves.slice(0, branch));
    checkNumbering(mainLine, draft);
    if (body.length > 0) this.checkEnding(mainLine);
    if (lastMove < 0 && !isMovelessGame(head)) {
      draft.refuse(
        new NotationError('no-game', 'it has headers or words, but no moves and no position'),
        draft.line,
      );
    }
  }

  private readHead(above: readonly Part[], hasMoves: boolean): void {
    const { draft, tree } = this;
    const parts: Part[] = [];
    const position = above.findIndex((part) => part.kind === 'tag' && part.name === 'FEN');
    for (const [at, part] of above.entries()) {
      if (part.kind === 'prose') addProse(parts, part, part.isHeading);
      else if (part.kind !== 'mention') parts.push(part);
      else {
        addProse(parts, part);
        // Below a position that has no other moves, these may have been meant as its moves.
        if (hasMoves || position < 0 || at < position || part.isHypothetical) continue;
        const message = `${quote(part.text)} is kept as a comment, not as a move`;
        draft.fault('warning', 'unplayed-moves', message, part.line, part.text);
      }
    }
    const hasTitle = parts.some(
      (part) => part.kind === 'tag' && part.name === 'Title' && part.value !== '',
    );
    const title = hasTitle
      ? undefined
      : parts.find(
          (part, at) => part.kind === 'prose' && (part.isHeading || at === 0) && isTitle(part.text),
        );
    for (const part of parts) {
      const mover =
        (part.kind === 'prose' || part.kind === 'result') && FIRST_MOVER.exec(fold(part.text));
      if (mover) draft.firstMover = mover[1] ? 'red' : 'black';
      if (part === title) draft.setTag('Title', part.text.replace(/^#+\s*|[:：]$/g, ''));
      else if (part.kind === 'tag' || part.kind === 'result' || part.kind === 'fault')
        this.readPart(part);
      else tree.add(part);
    }
    this.hasEnding = false;
    const [, red, outcome, black] = (title && PAIRING.exec(fold(title.text))) ?? [];
    if (red && !draft.tags.has('Red') && !draft.tags.has('Black')) {
      draft.setTag('Red', red);
      draft.setTag('Black', black);
      if (draft.result === '*') draft.result = readResult(outcome);
    }
  }

  private readPart(part: Part): void {
    const { draft } = this;
    if (part.kind === 'tag') this.readTag(part);
    else if (part.kind === 'fault') {
      draft.faults.push(part.fault);
      draft.refused ||= part.refuses === true;
    } else if (part.kind === 'result') {
      const result = readResult(part.text);
      this.hasEnding = true;
      if (draft.result === '*') draft.result = result;
      else if (result !== '*' && result !== draft.result) {
        const message = `the header says ${draft.result}, but the moves end with ${result}`;
        draft.fault('warning', 'results-differ', message, part.line);
      }
      if (explainsResult(part.text)) this.tree.addComment(part.text);
    }
  }

  private readTag({ name, value, isPgn, line, text }: TagPart): void {
    const { draft } = this;
    if (isPgn) draft.format = 'pgn';
    this.hasResultTag ||= isPgn && name === 'Result' && value !== '';
    const earlier = draft.tags.get(name) ?? draft.reserved.get(name);
    const isSame =
      name === 'FEN' ||
      (name === 'Result' && (draft.result === '*' || readResult(value) === draft.result));
    if (earlier === undefined || earlier === value || value === '' || isSame) {
      if (name !== 'FEN' || value.length > (earlier?.length ?? 0)) draft.setTag(name, value);
    } else if (name === 'Annotator' && !isPgn) this.tree.addComment(text);
    else {
      const message = `the tag ${quote(name)} is given twice, and ${quote(earlier)} is left out`;
      draft.fault('warning', 'repeated-tag', message, line, earlier);
      draft.setTag(name, value);
    }
  }

  /** A PGN game ends with its result, so one that announces a result and has none is cut short. */
  private checkEnding(mainLine: readonly Part[]): void {
    const { draft } = this;
    if (this.hasEnding) return;
    const last = mainLine.findLast(({ kind }) => kind === 'move' || kind === 'number');
    const [stated, plies] = [Number(draft.tags.get('PlyCount')), countMoves(mainLine)];
    const sign =
      (stated > plies && `PlyCount is ${stated}, but there are ${plies} moves`) ||
      (last?.kind === 'number' && 'it ends with a move number') ||
      (this.hasResultTag && 'no result follows the moves');
    if (sign) draft.fault('warning', 'cut-short', `the game may be cut short: ${sign}`, last?.line);
  }
}

/** The result that words end with, as 至此黑方认输 or （余略，红胜） do. */
function resultInWords(part: Part): GameResult {
  if (part.kind !== 'prose' && !(part.kind === 'comment' && part.isRemark)) return '*';
  const sentence =
    fold(part.text.slice(-100))
      .replace(/[\s.。!)】]+$/, '')
      .split('。')
      .at(-1) ?? '';
  const result = HYPOTHETICAL.test(sentence) ? undefined : FINAL_RESULT.exec(sentence)?.[0];
  return result && result !== '和' ? readResult(result) : '*';
}

function isTitle(text: string): boolean {
  const isTask = FIRST_MOVER.exec(fold(text))?.[0].length === text.length;
  return text.length <= LONGEST_TITLE && !/[。!！]$|[a-z]\.$/.test(text) && !isTask;
}

export function assemble(game: GameText): Draft {
  const assembly = new Assembly();
  try {
    assembly.read(game);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    assembly.draft.refuse(error, assembly.draft.line);
  }
  return assembly.draft;
}

// Makes a draft of one game's lines: its headers, then its moves in order, then its result.
import { NotationError, quote } from '../../errors.ts';
import { Draft } from '../../read/draft.ts';
import { explainsResult, readResult } from '../../read/results.ts';
import { drawingIn } from '../lines/drawing.ts';
import { asFen, isPositionName } from '../lines/positions.ts';
import { type Part, type TagPart, topLevel } from '../parts.ts';
import { inPlayingOrder } from './columns.ts';
import { checkEnding, resultInWords } from './ending.ts';
import { type GameText, isMovelessGame, partsOf } from './game-text.ts';
import { checkOdds, findTitle, readFirstMover, readPairing } from './head.ts';
import { addProse, resolveMentions } from './mentions.ts';
import { MoveTree } from './move-tree.ts';
import { checkNumbering } from './numbering.ts';
import { withSideLineHeadings } from './side-lines.ts';

function isMove({ kind }: Part): boolean {
  return kind === 'move';
}

/** The main line's parts, without the variations in brackets and those set below it. */
function mainLineOf(parts: readonly Part[]): Part[] {
  let isMain = true;
  return topLevel(parts).filter((part) => {
    if (part.kind === 'branch') isMain = part.label === 0;
    return isMain;
  });
}

/** Whether the next thing after an index is a variation's heading, and not a move. */
function isBeforeBranch(parts: readonly Part[], index: number): boolean {
  let next = index;
  while (next < parts.length && parts[next].kind !== 'move' && parts[next].kind !== 'branch')
    next++;
  return parts[next]?.kind === 'branch';
}

class Assembly {
  readonly draft: Draft = new Draft('text');
  private readonly tree: MoveTree = new MoveTree(this.draft);
  private hasResultTag: boolean = false;
  /** Whether a result follows the moves. */
  private hasEnding: boolean = false;

  read({ head, body, foot }: GameText): void {
    const { draft } = this;
    const parts = resolveMentions(
      inPlayingOrder(withSideLineHeadings(body)).concat(partsOf(foot)),
      draft,
    );
    const firstMove = Math.max(0, parts.findIndex(isMove));
    const lastMove = parts.findLastIndex(isMove);
    const above = partsOf(head).concat(parts.slice(0, firstMove));
    draft.line = (above.find(({ kind }) => kind === 'tag') ?? parts[0] ?? above[0])?.line;

    const words = this.readHead(above, body.length > 0);
    this.readMoves(parts, firstMove, lastMove);
    this.tree.finish(parts.at(-1)?.line);
    this.readWords(
      parts
        .slice(lastMove + 1)
        .reverse()
        .concat(words),
    );

    const mainLine = mainLineOf(parts);
    checkNumbering(mainLine, draft);
    checkOdds(draft);
    if (body.length > 0 && !this.hasEnding) checkEnding(mainLine, this.hasResultTag, draft);
    if (lastMove < 0 && !isMovelessGame(head)) {
      throw new NotationError('no-game', 'it has headers or words, but no moves and no position');
    }
  }

  /** Returns the same parts with each sentence joined. */
  private readHead(above: readonly Part[], hasMoves: boolean): Part[] {
    const { draft } = this;
    const parts: Part[] = [];
    for (const part of above) {
      if (part.kind === 'prose' || part.kind === 'mention') addProse(parts, part);
      else parts.push(part);
    }
    if (!hasMoves) this.reportMovesBelowPosition(above);
    const title = findTitle(parts);
    for (const part of parts) {
      readFirstMover(part, draft);
      if (part === title) draft.setTag('Title', part.text.replace(/^#+\s*|[:：]$/g, ''));
      else if (part.kind === 'tag') this.readTag(part);
      else if (part.kind === 'result') this.readResult(part);
      else this.readOther(part);
    }
    if (draft.fen === undefined && draft.comment) this.readPositionIn(draft.comment);
    return parts;
  }

  /** A position may also be given in the comment before the first move. */
  private readPositionIn(comment: string): void {
    const drawn = drawingIn(comment, this.draft.line ?? 1);
    this.draft.setTag('FEN', asFen(comment) ?? '');
    for (const part of drawn ?? []) {
      if (part.kind === 'tag') this.readTag(part);
      // It may be only an illustration, so the game is kept.
      else if (part.kind === 'fault')
        this.draft.faults.push({ ...part.fault, severity: 'warning' });
    }
  }

  /** Below a position that has no other moves, moves among words may have been meant as its moves. */
  private reportMovesBelowPosition(parts: readonly Part[]): void {
    const position = parts.findIndex((part) => part.kind === 'tag' && part.name === 'FEN');
    for (const part of position < 0 ? [] : parts.slice(position)) {
      if (part.kind !== 'mention' || part.isHypothetical) continue;
      const message = `${quote(part.text)} is kept as a comment, not as a move`;
      this.draft.fault('warning', 'unplayed-moves', message, part.line, part.text);
    }
  }

  /** Between moves, a header or a result is only a remark. */
  private readMoves(parts: readonly Part[], firstMove: number, lastMove: number): void {
    for (let at = firstMove; at < parts.length; at++) {
      const part = parts[at];
      if (part.kind === 'tag' && at > lastMove) this.readTag(part);
      else if (part.kind === 'result' && (at > lastMove || isBeforeBranch(parts, at))) {
        this.hasEnding = true;
        this.readResult(part);
      } else this.readOther(part);
    }
  }

  /** Takes from the words around the moves what no header has said. */
  private readWords(parts: readonly Part[]): void {
    const { draft } = this;
    for (const part of parts) {
      readPairing(part, draft);
      if (draft.result === '*' && !this.hasEnding) draft.result = resultInWords(part);
    }
  }

  private readOther(part: Part): void {
    if (part.kind === 'fault') {
      this.draft.faults.push(part.fault);
      this.draft.refused ||= part.refuses === true;
    } else this.tree.add(part);
  }

  private readResult({ text, line }: Part): void {
    const { draft } = this;
    const result = readResult(text);
    if (draft.result === '*') draft.result = result;
    else if (result !== '*' && result !== draft.result) {
      const message = `the header says ${draft.result}, but the moves end with ${result}`;
      draft.fault('warning', 'results-differ', message, line);
    }
    if (explainsResult(text)) this.tree.addComment(text);
  }

  private readTag({ name, value, isPgn, line, text }: TagPart): void {
    const { draft } = this;
    if (isPgn) draft.format = 'pgn';
    if (value === '') return;
    this.hasResultTag ||= isPgn && name === 'Result';
    const earlier = draft.tags.get(name) ?? draft.reserved.get(name) ?? value;
    const agrees = name === 'Result' && [readResult(value), '*'].includes(draft.result);
    if (name === 'FEN' || (draft.fen === undefined && isPositionName(name) && asFen(value))) {
      // Of a drawn board and its FEN, the FEN says more.
      if (value.length > (draft.fen?.length ?? 0)) draft.setTag('FEN', value);
    } else if (earlier === value || agrees) draft.setTag(name, value);
    else if (name === 'Annotator' && !isPgn) this.tree.addComment(text);
    else {
      const message = `the tag ${quote(name)} is given twice, and ${quote(earlier)} is left out`;
      draft.fault('warning', 'repeated-tag', message, line, earlier);
      draft.setTag(name, value);
    }
  }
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

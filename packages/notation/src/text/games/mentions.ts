// Decides which moves among words were played. The move numbers around them are the best evidence;
// where there are none, it is how the moves stand among the words.
import { quote } from '../../errors.ts';
import { writtenMove } from '../../moves/syntax.ts';
import type { Draft } from '../../read/draft.ts';
import { mayOpenGame } from '../lines/split-line.ts';
import {
  countMoves,
  isDigitsMove,
  type MentionPart,
  numberOf,
  type Part,
  type ProsePart,
} from '../parts.ts';

/** What follows a mention in the game's certain moves. */
interface Ahead {
  /** The next move number. */
  number: number | undefined;
  /** Whether that number stands before Black's move. */
  isReply?: boolean;
  /** How many moves come before that number. */
  plies: number;
  /** Whether a later mention before that number stands clear of its words. */
  hasRival: boolean;
}

/** Whether a mention is a row of the list of moves, with a remark beside it. */
function isListed({ isClear, isInMoveLine, isHypothetical }: MentionPart): boolean {
  return isClear && isInMoveLine && !isHypothetical;
}

function isReply(part: Part | undefined): boolean {
  return (
    part?.kind === 'gap' || (part?.kind === 'move' && writtenMove(part.text)?.hand === 'black')
  );
}

/** For each mention outside the variations, what follows it. */
function lookAhead(parts: readonly Part[]): Map<Part, Ahead> {
  const found = new Map<Part, Ahead>();
  let ahead: Ahead = { number: undefined, plies: 0, hasRival: false };
  let depth = 0;
  for (let at = parts.length - 1; at >= 0; at--) {
    const part = parts[at];
    if (part.kind === 'close') depth++;
    else if (part.kind === 'open') depth = Math.max(0, depth - 1);
    if (depth > 0) continue;
    if (part.kind === 'mention') found.set(part, ahead);
    const isCertain = part.kind !== 'mention' || isListed(part);
    if (part.kind === 'branch') ahead = { number: undefined, plies: 0, hasRival: false };
    else if (numberOf(part) !== undefined && isCertain)
      ahead = {
        number: numberOf(part),
        isReply: isReply(part.kind === 'mention' ? part.parts[1] : parts[at + 1]),
        plies: 0,
        hasRival: false,
      };
    else if (part.kind === 'move') ahead = { ...ahead, plies: ahead.plies + 1 };
    else if (part.kind === 'mention' && part.isClear && !part.isHypothetical)
      ahead = { ...ahead, hasRival: true };
  }
  return found;
}

type Verdict = 'played' | 'quoted' | 'doubtful';

/** Follows the main line, and judges each mention by the place where it stands. */
class Judge {
  private number: number | undefined;
  /** Moves since that number, with a gap before the first as one. */
  private plies: number = 0;
  private lastMove: string | undefined;
  /** Whether each move has a number of its own. */
  private isPerPly: boolean = false;
  /** Whether the game began inside a sentence, so that its other moves will stand in sentences too. */
  private isNarrated: boolean = false;
  /** The number of the last item in a list of notes since the last move. */
  private listNumber: number | undefined;

  pass(part: Part): void {
    if (part.kind === 'move') this.listNumber = undefined;
    if (part.kind === 'branch')
      [this.number, this.plies, this.lastMove] = [undefined, 0, undefined];
    else if (part.kind === 'number' && part.value !== this.number) {
      this.isPerPly = this.plies === 1 && (this.isPerPly || this.number === 1);
      [this.number, this.plies] = [part.value, 0];
    } else if (part.kind === 'gap' && this.plies === 0) this.plies = 1;
    else if (part.kind === 'move') [this.plies, this.lastMove] = [this.plies + 1, part.text];
  }

  judge(mention: MentionPart, ahead: Ahead): Verdict {
    const first = mention.parts.find(({ kind }) => kind === 'move')?.text ?? '';
    if (isDigitsMove(first) && !isDigitsMove(this.lastMove ?? first)) return 'quoted';
    if (this.lastMove === undefined && mayOpenGame(mention)) {
      this.isNarrated = !mention.isClear;
      return 'played';
    }
    // A remark on the move that has just been played. Both sides' moves can look alike in letters.
    const isEcho = first === this.lastMove && (!mention.isClear || /[\u4e00-\u9fff]/.test(first));
    const number = numberOf(mention);
    if (isEcho && (number ?? this.number) === this.number) return 'quoted';
    if (mention.isUnreadable && this.isListItem(number ?? 0)) return 'quoted';
    if (number !== undefined) return this.judgeNumbered(mention, number, ahead);
    if (mention.isHypothetical) return 'quoted';
    // A text may number its first round and no other.
    const isPastNumbers =
      this.plies >
      (this.number === 1 && ahead.number === undefined && mention.isInMoveLine ? 1 : 2);
    const isInRound = this.number !== undefined && !isPastNumbers;
    if (isInRound) return this.judgeInRound(mention, ahead);
    // A game that is told in sentences names the sides, and goes on with the one whose turn it is.
    const isTold =
      this.isNarrated &&
      mention.parts[0].kind === 'side' &&
      mention.parts[0].side === (this.plies % 2 ? 'black' : 'red');
    return isTold ? 'played' : judgeByLayout(mention, ahead);
  }

  /** Numbered words that count up from 1 are notes, even where they reach the game's next number. */
  private isListItem(number: number): boolean {
    const isItem = number === (this.listNumber ?? 0) + 1;
    this.listNumber = isItem ? number : undefined;
    return isItem;
  }

  /** Moves without a number were played if the current round has room for them. */
  private judgeInRound({ parts, isClear, isInMoveLine }: MentionPart, ahead: Ahead): Verdict {
    const plies = countMoves(parts);
    const roundSize = ahead.number === this.number || this.isPerPly ? 1 : 2;
    const fits = plies <= roundSize - this.plies - ahead.plies;
    // After the last certain move, no later number says how much room there is.
    const isAtEnd = ahead.number === undefined && ahead.plies === 0;
    if (fits && isClear) return 'played';
    if (fits && !ahead.hasRival) return isAtEnd && !this.isNarrated ? 'doubtful' : 'played';
    if (fits || !isAtEnd || !isClear) return 'quoted';
    if (isInMoveLine && plies > 2) return 'played';
    return isInMoveLine || plies > 1 ? 'doubtful' : 'quoted';
  }

  /** Moves with a number were played if it is the game's next, and no certain move has it. */
  private judgeNumbered(mention: MentionPart, number: number, ahead: Ahead): Verdict {
    const { parts, isClear, isInMoveLine, isHypothetical } = mention;
    const current = this.number ?? Math.floor(this.plies / 2);
    const startsRound = number === current + 1 && parts[1]?.kind !== 'gap';
    const endsRound = number === current && this.plies === 1;
    const plies = countMoves(parts);
    const isAnswered = startsRound && ahead.number === number && ahead.isReply && plies === 1;
    const isTaken = (ahead.number ?? Infinity) <= number && !isAnswered;
    // A row of the list counts even if its number skips. The check of the numbers reports that.
    if (isListed(mention) && (number > current || endsRound) && !(isTaken && plies > 1))
      return 'played';
    if (!(startsRound || endsRound) || isTaken || ahead.plies > (startsRound ? 1 : 0))
      return 'quoted';
    const isNeeded = ahead.number !== undefined;
    if (isHypothetical && !isNeeded) return isInMoveLine ? 'doubtful' : 'quoted';
    if (isHypothetical) return ahead.hasRival ? 'quoted' : 'played';
    return isNeeded || isClear || isInMoveLine || this.isNarrated ? 'played' : 'doubtful';
  }
}

/** Where there are no numbers, moves were played if they stand apart from the words. */
function judgeByLayout({ parts, isClear }: MentionPart, ahead: Ahead): Verdict {
  if (isClear) return 'played';
  return countMoves(parts) > 1 || ahead.plies === 0 ? 'doubtful' : 'quoted';
}

/** Appends words, and joins them to the words before them in the same line. */
export function addProse(parts: Part[], part: ProsePart | MentionPart): void {
  const { text, line, before } = part;
  const last = parts.at(-1);
  if (last?.kind === 'prose' && last.line === line) {
    parts[parts.length - 1] = { ...last, text: last.text + before + text };
  } else parts.push(part.kind === 'prose' ? part : { kind: 'prose', text, line, before });
}

/** Replaces each mention by its moves or by its words. Where that is in doubt, the draft is told. */
export function resolveMentions(parts: Part[], draft: Draft): Part[] {
  if (!parts.some(({ kind }) => kind === 'mention')) return parts;
  const aheads = lookAhead(parts);
  const judge = new Judge();
  const resolved: Part[] = [];
  let depth = 0;
  let isOver = false;
  const keep = (part: Part): void => {
    resolved.push(part);
    if (depth === 0) judge.pass(part);
  };
  const verdictOn = (mention: MentionPart): Verdict => {
    const ahead = aheads.get(mention);
    const isPlain = mention.isClear && !mention.isHypothetical;
    // In a variation, only the layout counts. After the result, only a numbered row can go on.
    if (depth > 0 || !ahead) return isPlain ? 'played' : 'quoted';
    if (isOver && !(isPlain && numberOf(mention) !== undefined)) return 'quoted';
    return judge.judge(mention, ahead);
  };
  for (const [at, part] of parts.entries()) {
    if (part.kind === 'open') depth++;
    else if (part.kind === 'close') depth = Math.max(0, depth - 1);
    else if (part.kind === 'move' || part.kind === 'branch') isOver = false;
    else if (part.kind === 'result') isOver = true;

    if (part.kind === 'prose') addProse(resolved, part);
    else if (part.kind === 'mention') {
      const verdict = verdictOn(part);
      if (verdict === 'played') part.parts.forEach(keep);
      else addProse(resolved, part);
      if (verdict === 'doubtful' && parts[at - 1]?.kind !== 'mention') {
        const message = `${quote(part.text)} stands among words, and is kept as a comment, not as a move`;
        draft.fault('warning', 'unplayed-moves', message, part.line, part.text);
      }
    } else keep(part);
  }
  return resolved;
}

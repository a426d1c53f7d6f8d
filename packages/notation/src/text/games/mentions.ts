// Decides which moves among words were played. The move numbers around them are the best evidence;
// where there are none, it is how the moves stand among the words.
import { quote } from '../../errors.ts';
import { writtenMove } from '../../moves/syntax.ts';
import type { Draft } from '../../read/draft.ts';
import { mayOpenGame } from '../lines/split-line.ts';
import { countMoves, type MentionPart, numberOf, type Part, type ProsePart } from '../parts.ts';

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
    const isCertain =
      part.kind !== 'mention' || (part.isClear && part.isInMoveLine && !part.isHypothetical);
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
  private isPerPly: boolean = false;

  pass(part: Part): void {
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
    if (/^\d{4}$/.test(first) && !/^\d{4}$/.test(this.lastMove ?? first)) return 'quoted';
    if (this.lastMove === undefined && mayOpenGame(mention)) return 'played';
    // A remark on the move that has just been played. Both sides' moves can look alike in letters.
    const isEcho = first === this.lastMove && (!mention.isClear || /[\u4e00-\u9fff]/.test(first));
    const number = numberOf(mention);
    if (number !== undefined)
      return isEcho && number === this.number
        ? 'quoted'
        : this.judgeNumbered(mention, number, ahead);
    if (isEcho || mention.isHypothetical) return 'quoted';
    const plies = countMoves(mention.parts);
    if (this.number === undefined || this.plies > 2) {
      if (mention.isClear) return 'played';
      return plies > 1 || ahead.plies === 0 ? 'doubtful' : 'quoted';
    }
    const free = (ahead.number === this.number || this.isPerPly ? 1 : 2) - this.plies - ahead.plies;
    const isOpenEnded = ahead.number === undefined && ahead.plies === 0;
    if (plies > free)
      return isOpenEnded && mention.isClear && (plies > 1 || mention.isInMoveLine)
        ? mention.isInMoveLine && plies > 2
          ? 'played'
          : 'doubtful'
        : 'quoted';
    if (mention.isClear || (!isOpenEnded && !ahead.hasRival)) return 'played';
    return isOpenEnded && !ahead.hasRival ? 'doubtful' : 'quoted';
  }

  private judgeNumbered(mention: MentionPart, number: number, ahead: Ahead): Verdict {
    const current = this.number ?? Math.floor(this.plies / 2);
    const startsRound = number === current + 1 && mention.parts[1]?.kind !== 'gap';
    const endsRound = number === current && this.plies === 1;
    const isListed = mention.isClear && mention.isInMoveLine && !mention.isHypothetical;
    // A number that does not fit is still a row of the list, and the check of the numbers reports it.
    if (!startsRound && !endsRound) return isListed && number > current ? 'played' : 'quoted';
    if (isListed) return 'played';
    const isAnswered =
      startsRound && ahead.number === number && ahead.isReply && countMoves(mention.parts) === 1;
    const isTaken = (ahead.number ?? Infinity) <= number && !isAnswered;
    if (isTaken || ahead.plies > (startsRound ? 1 : 0)) return 'quoted';
    if (mention.isHypothetical)
      return ahead.number === undefined || ahead.hasRival ? 'quoted' : 'played';
    return ahead.number !== undefined || mention.isClear || mention.isInMoveLine
      ? 'played'
      : 'doubtful';
  }
}

/** Appends words, and joins them to the words before them in the same line. */
export function addProse(
  parts: Part[],
  { text, line, before }: ProsePart | MentionPart,
  isHeading?: boolean,
): void {
  const last = parts.at(-1);
  if (last?.kind === 'prose' && last.line === line)
    parts[parts.length - 1] = { ...last, text: last.text + before + text };
  else parts.push({ kind: 'prose', text, line, before, isHeading });
}

/** Replaces each mention by its moves or by its words. Where that is in doubt, the draft is told. */
export function resolveMentions(parts: Part[], draft: Draft): Part[] {
  if (!parts.some(({ kind }) => kind === 'mention')) return parts;
  const aheads = lookAhead(parts);
  const judge = new Judge();
  const resolved: Part[] = [];
  let depth = 0;
  let isOver = false;
  for (const [at, part] of parts.entries()) {
    if (part.kind === 'open') depth++;
    else if (part.kind === 'close') depth = Math.max(0, depth - 1);
    else if (part.kind === 'move' || part.kind === 'branch') isOver = false;
    else if (part.kind === 'result') isOver = true;
    if (part.kind === 'prose') addProse(resolved, part, part.isHeading);
    else if (part.kind !== 'mention') {
      resolved.push(part);
      if (depth === 0) judge.pass(part);
    } else {
      const ahead = aheads.get(part);
      const isPlain = part.isClear && !part.isHypothetical;
      const isTrailing = isOver && !(isPlain && numberOf(part) !== undefined);
      const verdict =
        depth > 0 || !ahead
          ? isPlain
            ? 'played'
            : 'quoted'
          : isTrailing
            ? 'quoted'
            : judge.judge(part, ahead);
      if (verdict !== 'played') addProse(resolved, part);
      else {
        for (const inner of part.parts) {
          resolved.push(inner);
          if (depth === 0) judge.pass(inner);
        }
      }
      if (verdict === 'doubtful' && parts[at - 1]?.kind !== 'mention') {
        const message = `${quote(part.text)} stands among words, and is kept as a comment, not as a move`;
        draft.fault('warning', 'unplayed-moves', message, part.line, part.text);
      }
    }
  }
  return resolved;
}

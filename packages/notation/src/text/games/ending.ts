// How a game's text ends: with a result in words, or too early.
import { quote } from '../../errors.ts';
import { fold } from '../../moves/fold.ts';
import type { Draft } from '../../read/draft.ts';
import { RESULT, readResult } from '../../read/results.ts';
import type { GameResult } from '../../record.ts';
import { HYPOTHETICAL } from '../lines/words.ts';
import { countMoves, type Part } from '../parts.ts';

/** A result counts as a clause of its own, or after a word that sums up. In 拒绝和棋 there is none. */
const LEAD =
  '^|[,;(【]\\s*|\\s(?=[\\d½])|至此|于是|於是|最[终終后後]|[终終本此]局|[结結]果:?|[余餘下从從]略|遂|\\b(?:and|so|then|here|finally),? ';
const FINAL_RESULT = /* @__PURE__ */ new RegExp(`(?:${LEAD})(${RESULT})$`, 'i');
/** The beginning or the end of a Chinese or Vietnamese move. */
const BROKEN_MOVE =
  /^(?:.{0,2}[进進退平][\d一二三四五六七八九]|(?:pháo|mã|xe|sĩ|tượng|tướng|binh|tốt) \d(?: \S+)?)$/i;

/** The result that words end with, as 至此黑方认输 or （余略，红胜） do. */
export function resultInWords(part: Part): GameResult {
  if (part.kind !== 'prose' && !(part.kind === 'comment' && part.isRemark)) return '*';
  const words = fold(part.text.slice(-100)).replace(/[\s.。!)】]+$/, '');
  const sentence = words.split(/。|[.!] /).at(-1) ?? '';
  return HYPOTHETICAL.test(sentence) ? '*' : readResult(FINAL_RESULT.exec(sentence)?.[1] ?? '');
}

/** Looks for signs that a game with no result after its moves is cut short. */
export function checkEnding(mainLine: readonly Part[], hasResultTag: boolean, draft: Draft): void {
  const last = mainLine.findLast(({ kind }) => kind === 'move' || kind === 'number');
  const [stated, plies] = [Number(draft.tags.get('PlyCount')), countMoves(mainLine)];
  const tail = mainLine.at(-1);
  const sign =
    (tail?.kind === 'prose' &&
      BROKEN_MOVE.test(fold(tail.text)) &&
      `${quote(tail.text)} is no whole move`) ||
    (stated > plies && `PlyCount is ${stated}, but there are ${plies} moves`) ||
    (last?.kind === 'number' && 'it ends with a move number') ||
    (hasResultTag && 'no result follows the moves');
  if (sign) draft.fault('warning', 'cut-short', `the game may be cut short: ${sign}`, last?.line);
}

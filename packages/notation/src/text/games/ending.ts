// How a game's text ends: with a result in words, or too early.
import { fold } from '../../moves/fold.ts';
import type { Draft } from '../../read/draft.ts';
import { RESULT, readResult } from '../../read/results.ts';
import type { GameResult } from '../../record.ts';
import { HYPOTHETICAL } from '../lines/words.ts';
import { countMoves, type Part } from '../parts.ts';

const FINAL_RESULT = /* @__PURE__ */ new RegExp(`(?<![\\w-])(?:${RESULT})$`, 'i');

/** The result that words end with, as 至此黑方认输 or （余略，红胜） do. */
export function resultInWords(part: Part): GameResult {
  if (part.kind !== 'prose' && !(part.kind === 'comment' && part.isRemark)) return '*';
  const words = fold(part.text.slice(-100)).replace(/[\s.。!)】]+$/, '');
  const sentence = words.slice(words.lastIndexOf('。') + 1);
  const result = HYPOTHETICAL.test(sentence) ? undefined : FINAL_RESULT.exec(sentence)?.[0];
  // At the end of a sentence, 和 alone is as likely a part of a name or of another word.
  return result && result !== '和' ? readResult(result) : '*';
}

/** Looks for signs that a game with no result after its moves is cut short. */
export function checkEnding(mainLine: readonly Part[], hasResultTag: boolean, draft: Draft): void {
  const last = mainLine.findLast(({ kind }) => kind === 'move' || kind === 'number');
  const [stated, plies] = [Number(draft.tags.get('PlyCount')), countMoves(mainLine)];
  const sign =
    (stated > plies && `PlyCount is ${stated}, but there are ${plies} moves`) ||
    (last?.kind === 'number' && 'it ends with a move number') ||
    (hasResultTag && 'no result follows the moves');
  if (sign) draft.fault('warning', 'cut-short', `the game may be cut short: ${sign}`, last?.line);
}

// What the words around some moves show about whether they were played. All texts here are folded.
import { CONTINUATION, HYPOTHETICAL } from './words.ts';

const HAN = /[\u4e00-\u9fff]/;
const HAN_AND_SPACE = /[\u4e00-\u9fff]\s$/;
/** A full stop after a word or a move. The dot of a move number ends no sentence. */
const SENTENCE_END = /。|(?:[a-z]{2}|[^\s\d]\d|[^\0-\x7f]\w?)[.!?] /i;
/** "Black resigns in a lost position" gives a result, and "Red wins a piece" does not. */
const AFTER_RESULT = /^ (?!(?:in|on|at|by|as|after|here|because|since|with|vì|sau|do)\b)[a-z]/;

/** Whether words are a remark such as 好棋 or "good move", and not a sentence. */
function isBrief(words: string): boolean {
  return HAN.test(words) ? words.length <= 4 : words.split(' ').length <= 2;
}

/** Whether the last sentence of a text has a word such as 如 or "instead". */
export function endsHypothetically(text: string): boolean {
  return HYPOTHETICAL.test((text.split(SENTENCE_END).at(-1) ?? '').trimEnd());
}

/** Whether the text after a phrase such as "Red wins" makes it a part of another statement. */
export function altersResult(after: string): boolean {
  return AFTER_RESULT.test(after);
}

/** Whether moves stand apart from the `words` before them. `before` is their last few characters. */
export function startsClear(words: string, before: string, isInMoveLine: boolean): boolean {
  if (/[。.!?:;,|\t"】)]\s*$|\s\s$/.test(before) || HAN_AND_SPACE.test(before)) return true;
  return isInMoveLine ? isBrief(words) : !/\p{L}/u.test(words);
}

/** Whether moves stand apart from the `words` after them. */
export function endsClear(between: string, words: string, isInMoveLine: boolean): boolean {
  if (/\S|\t|\s\s/.test(between) || !/^\p{L}/u.test(words)) return true;
  if (CONTINUATION.test(words) && words.length > 1 && !/^[可和]/.test(words)) return false;
  if (HAN.test(words[0])) return between !== '' || isBrief(words.split(/[,。!]/)[0]);
  return (isInMoveLine && isBrief(words)) || /^\p{Lu}/u.test(words);
}

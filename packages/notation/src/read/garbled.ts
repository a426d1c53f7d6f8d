// Notices text that was decoded with the wrong encoding, whether here or before the file was saved.
import { quote } from '../errors.ts';
import type { Draft, DraftMove } from './draft.ts';

/** What the commonest characters of game records turn into when UTF-8 is read as GBK. */
const UTF8_AS_GBK =
  '[鐐骞浜椹杩绾榛鏂妫璧涓鍏鎵鐢杞閫鍗鍥瀵鑳璞鐜鏉寮闂鍚鏄鍦璁鐨銆锛鈥绀姣鍖閿鎴娴鏈鍒鍙鍑鏃嬫墜柟]';
const GARBLED = new RegExp(
  [
    '[\\ufffd\\ue000-\\uf8ff]|锟斤拷|^\\?{3}(?!\\?\\.)|\\?{5}',
    `${UTF8_AS_GBK}.{0,3}${UTF8_AS_GBK}`,
    // UTF-8, and then GBK or Big5, read as a Western code page.
    '[\\u00e1-\\u00e9][\\u0080-\\u00bf\\u0152-\\u02dc\\u2013-\\u2122]{2}|[ÃÄÆ][\\u0080-\\u00bf]',
    '(?![\\u00b7\\u00d7]{2})[\\u00a1-\\u00ff]{4}',
  ].join('|'),
);

export const GARBLED_ADVICE =
  'some characters are garbled; if the file has another encoding, name it';

export function isGarbled(text: string): boolean {
  return GARBLED.test(text);
}

function findInMoves(line: readonly DraftMove[]): string | undefined {
  const pending = [line];
  for (const moves of pending) {
    for (const { text, written, comment, variations = [] } of moves) {
      if (!written && isGarbled(text)) return text;
      if (comment && isGarbled(comment)) return comment;
      for (const variation of variations) pending.push(variation);
    }
  }
  return undefined;
}

/** Warns once if any of a game's text is garbled. */
export function checkGarbled(draft: Draft): void {
  const text =
    [...draft.tags.values(), draft.comment ?? ''].find(isGarbled) ?? findInMoves(draft.moves);
  if (text === undefined) return;
  const shown = text.slice(Math.max(0, text.search(GARBLED) - 10)).slice(0, 30);
  draft.fault(
    'warning',
    'garbled-text',
    `in ${quote(shown)}, ${GARBLED_ADVICE}`,
    draft.line,
    shown,
  );
}

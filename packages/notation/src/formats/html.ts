// The text of a saved web page. Only line breaks and table cells matter, so no parser is needed.
import { unescapeMarkup } from '../escapes.ts';

const HIDDEN = /<(script|style|head)\b.*?(?:<\/\1>|$)|<!--.*?(?:-->|$)/gis;
/** A link whose address holds a position or one of our games. */
const GAME_LINK = /<a\s[^<>]*?href=["']([^"'<>]*(?:fen=|#\/analysis\?)[^"'<>]*)["'][^<>]*>/gi;
const HIDDEN_FEN = /["']((?:[a-z\d]{1,9}\/){9}[a-z\d]{1,9}(?: [\w -]{1,20})?)["']/i;
const BLOCK = /^<\/?(?:br|p|div|li|tr|h[1-6]|pre|table|textarea|blockquote|dd|dt)\b/i;

export function isHtml(head: string): boolean {
  return /^\s*<(?:!doctype|!--|\?xml|html|head|body|meta|div|p|table|pre|span|h[1-6]|ol|ul)\b/i.test(
    head,
  );
}

export function textOfHtml(html: string): string {
  const text = html
    .replace(HIDDEN, '')
    .replace(GAME_LINK, ' $1 ')
    .replace(/\s?(?:<\/?t[dh]\b[^<>]*>\s*)+/gi, '\t')
    .replace(/<[a-z/!?][^<>]*>(?:\r?\n)?/gi, (tag) =>
      BLOCK.test(tag) ? '\n' : tag.endsWith('\n') ? ' ' : '',
    );
  const shown = unescapeMarkup(text)
    .replace(/^\t|\t$/gm, '')
    .replace(/\n{2,}/g, '\n');
  // A page's board gets its position from an attribute or a script. Below the moves, it counts as
  // their start or their end, whichever fits.
  const fen = HIDDEN_FEN.exec(html)?.[1];
  return fen && !shown.includes(fen.split(' ')[0]) ? `${shown}\nFEN: ${fen}` : shown;
}

// Where, in the lines between two games, the first ends and the second begins.
import { hasPosition, type Line } from '../parts.ts';
import { disagree, isBreak, isHeading, isPgnTags, statesTask, tagsOf } from './game-text.ts';

const LONGEST_TITLE = 60;

function isTitleLike({ kind, parts }: Line): boolean {
  const text = parts.map((part) => part.text).join('');
  const isWords = (kind === 'text' || kind === 'mentions') && parts[0].kind !== 'comment';
  return isWords && text.length <= LONGEST_TITLE && !/[。.!！]$/.test(text);
}

/** The first line that can only belong to the game below. `head` is that of the game above. */
function firstOpener(between: readonly Line[], head: readonly Line[]): number {
  const firstBreak = between.findIndex(isBreak);
  let hasResult = false;
  const at = between.findIndex((line, index) => {
    const isAttached = firstBreak < 0 || index < firstBreak;
    if (line.kind === 'result') {
      const isNext = !isAttached && (hasResult || statesTask(line));
      hasResult = true;
      return isNext;
    }
    if (line.kind !== 'tags') return isHeading(line);
    if (isPgnTags(line) || hasPosition(line) || disagree(head, [line])) return true;
    const isResult = tagsOf([line]).every(
      ({ name }) => name === 'Result' || name === 'Termination',
    );
    // Other headers are a footer only if they touch the moves above, and not those below.
    return !(isResult && (isAttached || !hasResult)) && !(isAttached && firstBreak >= 0);
  });
  return at < 0 ? between.length : at;
}

/** How many of the lines after a game's last move are still that game's. */
export function footLength(between: readonly Line[], head: readonly Line[]): number {
  const opener = firstOpener(between, head);
  if (between[opener] && isHeading(between[opener])) return opener;
  // Words that are set off from the game above, and lead up to the one below, are its title.
  let end = opener;
  while (end > 0 && isBreak(between[end - 1])) end--;
  let start = end;
  while (start > 0 && ['text', 'mentions'].includes(between[start - 1].kind)) start--;
  if (start === end) return opener;
  const above = between[start - 1];
  const isSetOff =
    above !== undefined && (isBreak(above) || (end === opener && above.kind === 'result'));
  if (isSetOff && end === opener) return start;
  const isTitle =
    isTitleLike(between[end - 1]) &&
    (isSetOff ? end - start === 1 : end === opener && head.some(isTitleLike));
  return isTitle ? end - 1 : opener;
}

/** In lines with no moves, where a game ends when the line after them repeats one of its tags. */
export function movelessLength(lines: readonly Line[], next: Line): number {
  const position = lines.findLastIndex(hasPosition);
  const result = lines.findLastIndex(({ kind }) => kind === 'result');
  const lastBreak = lines.findLastIndex(isBreak);
  const own = Math.max(
    position,
    result,
    lines.findIndex(({ kind }) => kind === 'tags'),
  );
  if (lastBreak > own && lastBreak < lines.length - 1) return lastBreak;
  // Otherwise the second game begins as the first did: with words, or with the same tag.
  const first = lines.find((line) => !isBreak(line)) as Line;
  const opening = tagsOf([first])[0]?.name;
  if (opening !== undefined && opening === tagsOf([next])[0].name) return lines.length;
  const again = lines.findLastIndex((line) =>
    opening === undefined ? isTitleLike(line) : line.kind === 'tags',
  );
  if (opening === undefined) return again > own ? again : lines.length;
  const nextTag = lines.findIndex((line, at) => at > own && line.kind === 'tags');
  return position >= 0 && nextTag >= 0 ? nextTag : lines.length;
}

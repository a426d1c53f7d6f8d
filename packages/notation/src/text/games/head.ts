// What the words above a game say about it: its title, its players, who moves first.
import { fold } from '../../moves/fold.ts';
import type { Draft } from '../../read/draft.ts';
import { readResult } from '../../read/results.ts';
import { FIRST_MOVER } from '../lines/words.ts';
import type { Part } from '../parts.ts';

const LONGEST_TITLE = 60;
const NAME = '([^\\s(:][^(:,。]{0,24}?)';
const COLOUR = ' ?(?:\\(执?([红紅黑]|red|black|đỏ|đen)[方先]?\\))?';
const OUTCOME = '[红紅]?先[胜勝负負和]';
/** As databases and books title a game: `广东 许银川 (先胜) 黑龙江 赵国荣`, `甲（红）对 乙（黑）`. */
const PAIRING = new RegExp(
  `^(?:[^:]{1,12}: ?)?${NAME}${COLOUR}(?:[\\s(]+(${OUTCOME}|vs\\.?)[\\s)]+|(?<=\\)) ?(?:[对對—-]|vs\\.?) ?)${NAME}${COLOUR}$`,
  'i',
);
/** "Central cannon vs screen horses" names an opening, not two players. */
const OPENING_WORD =
  /中炮|屏[风風]|反[宫宮]|[飞飛]相|仙人|cannon|horse|elephant|pawn|chariot|rook|pháo|mã/i;

function isTitle(text: string): boolean {
  const isTask = FIRST_MOVER.exec(fold(text))?.[0].length === text.length;
  const isSentence = /[。!！]$|[a-z]\.$/.test(text);
  return text.length <= LONGEST_TITLE && !isSentence && !isTask;
}

/** The words that serve as the title: a heading, or the very first line. */
export function findTitle(parts: readonly Part[]): Part | undefined {
  if (parts.some((part) => part.kind === 'tag' && part.name === 'Title' && part.value !== '')) {
    return undefined;
  }
  return parts.find(
    (part, at) => part.kind === 'prose' && (part.isHeading || at === 0) && isTitle(part.text),
  );
}

export function readFirstMover({ kind, text }: Part, draft: Draft): void {
  const mover = (kind === 'prose' || kind === 'result') && FIRST_MOVER.exec(fold(text));
  if (mover) draft.firstMover = mover[1] ? 'red' : 'black';
}

/** Takes the players from a line that pairs them, if no header has named one. */
export function readPairing({ kind, text }: Part, draft: Draft): void {
  const isOpen = !draft.tags.has('Red') && !draft.tags.has('Black');
  const match =
    isOpen && kind === 'prose' && text.length <= LONGEST_TITLE && PAIRING.exec(fold(text));
  if (!match || OPENING_WORD.test(text)) return;
  const [, first, colour = '', outcome = '', second] = match;
  const isBlackFirst = /黑|black|đen/i.test(colour);
  draft.setTag('Red', (isBlackFirst ? second : first).trim());
  draft.setTag('Black', (isBlackFirst ? first : second).trim());
  if (draft.result === '*') draft.result = readResult(outcome);
}

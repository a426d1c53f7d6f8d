// The ways in which people say how a game ended, in Chinese, English and Vietnamese.
import type { GameResult } from '../record.ts';

export const RED = '(?:[红紅][方棋]?|red|white|(?:bên )?(?:đỏ|trắng))';
export const BLACK = '(?:黑[方棋]?|black|(?:bên )?đen)';

/** Results also name the sides as the first and the second to move. */
const FIRST = `(?:${RED}|先手|tiên)`;
const SECOND = `(?:${BLACK}|[后後]手|hậu)`;
const WINS = '(?:先?(?:[获獲得取]|超[时時]|[绝絕][杀殺])?[胜勝]利?|[赢贏]了?|wins?|won|thắng)';
const LOSES =
  '(?:先?(?:超[时時]|投子)?[判告认認]?[负負]|(?:投子)?[认認]?[输輸]了?|投[子降了]|超[时時]|被[将將]死|' +
  'resign(?:s|ed)|loses|lost|(?:xin |nhận )?thua|đầu hàng)';
const MANNER = '(?: (?:on time|by \\w+))?';
const AGREED = '(?:[双雙]方)?(?:同意|握手)?';

const NUMBERS: Record<Exclude<GameResult, '*'>, string> = {
  '1-0': '1 ?[-:] ?0|2[-:]0',
  '0-1': '0 ?[-:] ?1|0[-:]2',
  '1/2-1/2': '1/2 ?- ?1/2|½ ?- ?½|0\\.5 ?[-:] ?0\\.5',
};
const PHRASES: Record<Exclude<GameResult, '*'>, string> = {
  '1-0': `(?:${FIRST} ?${WINS}|${SECOND} ?${LOSES})${MANNER}`,
  '0-1': `(?:${SECOND} ?${WINS}|${FIRST} ?${LOSES})${MANNER}`,
  '1/2-1/2':
    `${AGREED}(?:[议議言战戰成作]和|和[棋局])|[双雙]方(?:同意)?和|[红紅黑]方?先?和|` +
    `(?:和|draw(?:n| agreed)?${MANNER}|(?:cờ )?h(?:òa|oà)(?: cờ)?)(?=[\\s.。!)\\]】|]*$)`,
};
/** These mean a result only as the value of a result's header. */
const SHORT_FORMS: Record<Exclude<GameResult, '*'>, string> = {
  '1-0': `w|先?[胜勝]|${RED}`,
  '0-1': `l|先?[负負]|${BLACK}`,
  '1/2-1/2': 'd|1/2|先和|1[-:]1',
};

/** The source of a regular expression for a result in running text. It needs the `i` flag. */
export const RESULT =
  `(?:${Object.values(NUMBERS).join('|')})(?![\\d:-]|\\.\\d)|` +
  `(?:${Object.values(PHRASES).join('|')})(?=[\\s,;.。!)\\]】|"*]|$)`;

const PATTERNS = /* @__PURE__ */ (['1-0', '0-1', '1/2-1/2'] as const).map((result) => {
  const source = `^(?:(?:${NUMBERS[result]}|${PHRASES[result]})(?![\\d\\p{L}])|(?:${SHORT_FORMS[result]})$)`;
  return { result, pattern: new RegExp(source, 'iu') };
});

/** The result that a header's value or a closing phrase means. */
export function readResult(text: string): GameResult {
  return PATTERNS.find(({ pattern }) => pattern.test(text))?.result ?? '*';
}

/** Whether a phrase says more than the result, such as that a player resigned. */
export function explainsResult(text: string): boolean {
  return /[认認超投死杀殺议議意]|resign|time|by|agreed|xin|nhận|hàng/i.test(text);
}

/** A result as Chinese records write it. */
export function resultWord(result: GameResult, isTraditional: boolean): string {
  const [red, black] = isTraditional ? ['紅勝', '黑勝'] : ['红胜', '黑胜'];
  return { '1-0': red, '0-1': black, '1/2-1/2': '和棋', '*': '未知' }[result];
}

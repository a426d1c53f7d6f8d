import { CHINESE_MOVE, LATIN_MOVE } from '../moves/syntax.ts';

export type TokenKind =
  | 'move'
  | 'result'
  | 'digits'
  | 'number'
  | 'glyph'
  | 'comment'
  | 'open'
  | 'close'
  | 'noise'
  | 'junk';

export interface Token {
  kind: TokenKind;
  /** Folded, but for a comment, which is as it was written. */
  text: string;
  /** For a comment that goes on in the next line: the mark that will end it. */
  closer?: string;
}

const WORD_END = '(?![a-z\\d])';
const PATTERNS: [TokenKind, string][] = [
  [
    'result',
    '(?:1-0|0-1|1/2-1/2|½-½|0\\.5-0\\.5)(?![\\d-])|\\*(?!/)|' +
      '(?:[红紅黑][方先]?[胜勝负負和]|和[棋局])(?=[\\s,。!)]|$)',
  ],
  ['noise', '(?:start\\s*\\{|\\}\\s*end)|\\.+|…+|(?:\\+[-=]|[-=]\\+|\\+/-|-/\\+|[=±∓∞])(?=\\s|$)'],
  // `11.5` could be a WXF pawn's move, but not when more of a move follows it.
  [
    'move',
    `${CHINESE_MOVE}|(?:${LATIN_MOVE})(?![a-z\\d]|(?<=\\.\\d)[\\d.=+-]\\d|(?<=\\.\\d)[兵卒])`,
  ],
  ['digits', `(?:[0-8]\\d){2}(?:\\d{4})*(?![.、])${WORD_END}`],
  ['number', '\\d{1,6}\\s?[.、:)]|\\d{1,3}(?=[\\s\\u4e00-\\u9fff]|$)'],
  ['glyph', `[!?]{1,2}|\\$\\d{1,3}${WORD_END}`],
  ['comment', '\\{|/\\*|;'],
  ['open', '\\('],
  ['close', '\\)'],
  ['noise', '[+#](?=[\\s!?),]|$)'],
  ['junk', '[^\\s(){;]+'],
];
const TOKEN = /* @__PURE__ */ new RegExp(
  `[\\s,。、]*(?:${PATTERNS.map(([, pattern]) => `(${pattern})`).join('|')}|$)`,
  'iy',
);
const CLOSERS: Record<string, string> = { '{': '}', '｛': '｝', '/*': '*/', '／＊': '＊／' };

/** Splits the rest of a line of moves into tokens. */
export function* tokensOf(line: string, folded: string, start: number): Generator<Token> {
  let at = start;
  while (at < folded.length) {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(folded);
    let group = 1;
    while (match && group <= PATTERNS.length && match[group] === undefined) group++;
    if (!match || group > PATTERNS.length) return;
    at = TOKEN.lastIndex;
    const [kind] = PATTERNS[group - 1];
    const text = match[group];
    if (kind !== 'comment') {
      yield { kind, text };
      continue;
    }
    const closer = CLOSERS[line.slice(at - text.length, at)] ?? CLOSERS[text];
    const end = closer ? line.indexOf(closer, at) : -1;
    if (end < 0) {
      yield { kind, text: line.slice(at), closer };
      return;
    }
    yield { kind, text: line.slice(at, end) };
    at = end + closer.length;
  }
}

// Reads one line of a board that is drawn in characters.

const PIECE = '[帅帥将將仕士相象马馬傌㐷车車俥伡硨炮砲包兵卒]';
const EMPTY = '[┼├┤┬┴┌┐└┘╋┣┫┳┻┏┓┗┛╔╗╚╝╟╢╤╧╬┠┨┯┷※+.·・•‧十口□○〇*×╳_]';
const CELL = new RegExp(`([[(【〔<{红紅黑]?)(${PIECE}|[kabehnrcp])[\\])】〕>}]?|${EMPTY}`, 'gi');
/** Where separators show the nine cells, a piece may have its colour in a letter, and a point may be anything plain. */
const SEPARATED_CELL = new RegExp(
  `^(?:([[(【〔<{红紅黑rbw]?)(${PIECE}|[kabehnrcp])[\\])】〕>}]?|(?:${EMPTY}|[-0空]){0,3})$`,
  'i',
);
const LINES = /[\s|\\/─━│┃║═╱╲~=-]/g;
const EDGE_LABELS = /^\s*(?:10|\d)|(?:10|\d)\s*$/g;
/** What stands around and between a board's rows: file numbers, the river, and the sides' names. */
const FRAME =
  /^(?:[1-9]{9}|012345678|[一二三四五六七八九]{9}|abcdefghi|ihgfedcba|[红紅黑]方|red|black|[楚河汉漢界x+]*)$/i;
/** An empty row that is drawn with the same signs as a frame. */
const PLAIN_ROW = /^\s*(?:(?:\+[-\s]*){9}|\d?\s*(?:\|\s+){9}\|\s*\d*|(?:- ?){9})\s*$/;
/** Unicode's xiangqi symbols, in their order. */
const FIRST_SYMBOL = 0x1fa60;
const SYMBOL_LETTERS = 'KABNRCPkabnrcp';
const LONGEST_ROW = 120;

export interface Cell {
  sign: string;
  /** The bracket, letter or character before it, which may show its colour. */
  prefix: string;
}

export type Row = (Cell | undefined)[];

function cellOf([, prefix, sign]: RegExpMatchArray): Cell | undefined {
  return sign ? { sign, prefix } : undefined;
}

/** The row of a line that has nine cells between bars, commas, tabs or spaces. */
function separatedRow(text: string): Row | undefined {
  const bare = text.replace(EDGE_LABELS, '');
  const candidates = [
    bare.split(/[|│]/).slice(1, -1),
    text.split(/[,\t]/),
    text.trim().split(/\s+/),
    bare.trim().split(/\s+/),
    [...bare.trim()],
  ];
  for (const cells of candidates.filter(({ length }) => length === 9)) {
    const matches = cells.map((cell) => SEPARATED_CELL.exec(cell.trim()));
    if (matches.every((match) => match !== null)) return matches.map(cellOf);
  }
  return undefined;
}

/** The points of a line, however many there are, or `undefined` if it holds anything else. */
export function rowOf(folded: string): Row | undefined {
  const text = folded.replace(
    /[\u{1fa60}-\u{1fa6d}]/gu,
    (symbol) => SYMBOL_LETTERS[(symbol.codePointAt(0) ?? 0) - FIRST_SYMBOL],
  );
  const cells = text.replace(EDGE_LABELS, '').replace(LINES, '');
  const drawn = cells.replace(CELL, '') === '' ? [...cells.matchAll(CELL)].map(cellOf) : undefined;
  return drawn?.length === 9 ? drawn : (separatedRow(text) ?? drawn);
}

/** Whether a line is one of a board's ten rows, a part of its frame, or neither. */
export function drawnAs(folded: string): 'row' | 'frame' | undefined {
  if (folded.length > LONGEST_ROW) return undefined;
  if (FRAME.test(folded.replace(LINES, '')) && !PLAIN_ROW.test(folded)) return 'frame';
  const size = rowOf(folded)?.length ?? 0;
  if (size >= 7 && size <= 11) return 'row';
  // A row with words beside it cannot be read, but must not pass for a comment.
  return (folded.match(/[┼├┤┬┴╋]/g)?.length ?? 0) >= 4 ? 'row' : undefined;
}

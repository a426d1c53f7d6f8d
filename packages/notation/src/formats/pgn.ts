// Writes PGN and plain text, which differ in their headers and in how lines are broken.
import { START_FEN } from '@xq/rules';
import { type Position, parseMove, RED } from '@xq/rules/core';
import { escapeText } from '../escapes.ts';
import { formatMoves, type Notation, spellForFile } from '../moves/format.ts';
import { resultWord } from '../read/results.ts';
import type { GameRecord, RecordedMove } from '../record.ts';
import { findTag } from '../tags.ts';

const FORMAT_TAGS: Record<Notation, string> = {
  chinese: 'Chinese',
  traditional: 'Chinese',
  wxf: 'WXF',
  iccs: 'ICCS',
  vietnamese: 'Vietnamese',
};
/** A comment's end, and what would make a reader take it for a game or a file of another kind. */
const COMMENT_RESERVED = /[{}]|^[["%]|[[［](?=\/?DhtmlXQ)|<(?=ChineseChess)/gim;
const LINE_RESERVED = /\n|[[［](?=\/?DhtmlXQ)|<(?=ChineseChess)/gi;

/** By PGN's numeric glyph. */
const GLYPH_SIGNS = ['', '!', '?', '!!', '??', '!?', '?!'];

function tagLine(name: string, value: string): string {
  const label = escapeText(
    name,
    /[\s"“[\]\\\uff01-\uff5e\u2000-\u2015\u2212\uf900-\ufaff\ufe30-\ufe55]/g,
  );
  const text = escapeText(value, /\n|”(?=\s*\])/g).replace(/["\\]/g, '\\$&');
  return `[${label} "${text}"]`;
}

function braced(comment: string): string {
  return `{${escapeText(comment, COMMENT_RESERVED)}}`;
}

class MoveWriter {
  private readonly firstPly: number;

  constructor(
    private readonly position: Position,
    private readonly notation: Notation,
    /** Whether to write `!` for `$1`, as people do. */
    private readonly hasSigns: boolean,
  ) {
    this.firstPly = 2 * (position.toSetup().moveNumber - 1) + position.side;
  }

  /**
   * In the main line, each full move has a line of its own, and so has each variation with those
   * inside it: vschess drops all of a line from its first `(` to its last `)`.
   */
  write(line: readonly RecordedMove[], isMain: boolean): string {
    const { position, notation } = this;
    let text = '';
    let needsNumber = true;
    let endsLine = false;
    for (const { move: iccs, comment, nags, variations } of line) {
      const move = parseMove(iccs);
      const isRed = position.side === RED;
      if (text !== '') text += isMain && (isRed || endsLine) ? '\n' : ' ';
      if (isRed || needsNumber) {
        text += `${((this.firstPly + position.ply) >> 1) + 1}${isRed ? '.' : '...'} `;
      }
      text += spellForFile(position, move, notation);
      for (const [at, nag] of (nags ?? []).entries()) {
        text += (this.hasSigns && at === 0 && GLYPH_SIGNS[nag]) || ` $${nag}`;
      }
      if (comment) text += ` ${braced(comment)}`;
      for (const variation of variations ?? [])
        text += `${isMain ? '\n' : ' '}(${this.write(variation, false)})`;
      endsLine = variations !== undefined;
      needsNumber = Boolean(comment || variations);
      position.makeMove(move);
    }
    for (let ply = 0; ply < line.length; ply++) position.unmakeMove();
    return text;
  }
}

function withMoves(
  headers: string[],
  record: GameRecord,
  writer: MoveWriter,
  ending: string,
): string {
  const moves = writer.write(record.moves, true);
  const body = [record.comment && braced(record.comment), moves, ending].filter(Boolean);
  return `${[headers.join('\n'), body.join('\n')].filter(Boolean).join('\n\n')}\n`;
}

export function writePgn(record: GameRecord, position: Position, notation: Notation): string {
  const headers = [
    ['Game', 'Chinese Chess'],
    ...Object.entries(record.tags),
    ['Result', record.result],
    ...(record.fen === START_FEN ? [] : [['FEN', record.fen]]),
    ['Format', FORMAT_TAGS[notation]],
  ].map(([name, value]) => tagLine(name, value));
  return withMoves(headers, record, new MoveWriter(position, notation, false), record.result);
}

function hasVietnameseMove({ fen, moves }: GameRecord): boolean {
  const texts = formatMoves(
    fen,
    moves.slice(0, 20).map(({ move }) => move),
    'vietnamese',
  );
  return texts.some((text) => /^[XMST]/.test(text));
}

export function writeText(record: GameRecord, position: Position, notation: Notation): string {
  const isChinese = FORMAT_TAGS[notation] === 'Chinese';
  const headers = Object.entries(record.tags).map(([name, value]) => {
    const tag = findTag(name);
    if (!tag) return tagLine(name, value);
    const label =
      isChinese && tag.chinese ? `${tag.chinese[notation === 'chinese' ? 0 : 1]}：` : `${name}: `;
    // A value with a colon could read as several headers, and a player's name as a move.
    const isPlain =
      !/[*＊:：︰﹕=＝】\]］]|[进進退平]|\d[-+./a-i]/i.test(value) || /^[\d\s:./-]*$/.test(value);
    return isPlain ? label + escapeText(value, LINE_RESERVED) : tagLine(name, value);
  });
  // The position goes first, where it also marks the start of a game that has no moves.
  if (record.fen !== START_FEN || record.moves.length === 0) headers.unshift(`FEN: ${record.fen}`);
  // A short game may have only moves that are WXF too, such as `P2.4`.
  if (notation === 'vietnamese' && !hasVietnameseMove(record)) headers.push('Format: Vietnamese');
  const isWord = isChinese && record.result !== '*';
  const ending = isWord ? resultWord(record.result, notation === 'traditional') : record.result;
  return withMoves(headers, record, new MoveWriter(position, notation, true), ending);
}

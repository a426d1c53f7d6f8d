// Finds a position anywhere in a line: a FEN, an engine's `position` command, or a link.
import { START_FEN } from '@xq/rules';
import { type LinkedGame, readLink } from '../../formats/link.ts';

const RANK = '[rnbakcphe1-9]{1,9}';
const FIELDS =
  '(?:[ +_]+(?:red|black|w|r|b)(?![a-z]|[-+=.]?\\d[-+=./a-i]|[-+=.][-+=.]))?' +
  '(?:(?:[ +_]+-){1,2}(?:[ +_]+\\d{1,9}(?![.\\d])){0,2}|(?: +\\d{1,3}(?![.、\\d])){0,2})';
/** A whole FEN, or at the start of a line anything that is meant as one, so that it is reported. */
const BOARD = `(?<![a-z\\d])(?:${RANK}/){9}${RANK}(?![a-z\\d]|/[a-z\\d])`;
const BROKEN_BOARD =
  '(?<![a-z\\d/.])(?=[a-z\\d/]{0,40}[a-z])(?:[a-z\\d]{1,12}/){5,12}[a-z\\d]{0,12}';
const POSITION = new RegExp(
  '(?:position\\s+)?(?:\\bstartpos\\b|(?:(?:fen(?:码|串)?|(?:初始)?局面)\\s*[:=]?\\s*)?' +
    `["\`]?((?:${BOARD}|${BROKEN_BOARD})${FIELDS})["\`]?)(?:[ +_]+moves\\b)?`,
  'i',
);
const URL = /(?:\b(?:https?|file):\/\/|\bwww\.|(?<!\S)#\/)[^\s<>"\u3000-\u303f\uff01-\uff5e]+/i;

export interface FoundPosition extends LinkedGame {
  start: number;
  end: number;
}

/** The first FEN in a text, with spaces between its fields. */
export function findFen(folded: string): FoundPosition | undefined {
  const match =
    /\/.*\/|startpos/.test(folded.slice(0, 4000)) && POSITION.exec(folded.slice(0, 4000));
  if (!match) return undefined;
  const fen = match[1]?.replace(/[+_]/g, ' ') ?? START_FEN;
  return { fen, start: match.index, end: match.index + match[0].length };
}

/** The first FEN in a line, or its first link if that holds a position or a game. */
export function findPosition(folded: string): FoundPosition | undefined {
  const link = URL.exec(folded);
  const fen = findFen(link ? folded.slice(0, link.index) : folded);
  if (fen || !link) return fen;
  const address = link[0].replace(/[).,;\]]{1,3}$/, '');
  const game = readLink(address);
  const [start, end] = [link.index, link.index + link[0].length];
  if (game) return { ...game, start, end };
  // Other sites put the FEN in the path or the query, with the moves after it.
  const plain = address.replace(/%[2-7][\da-f]/gi, decodeURIComponent);
  const board = new RegExp(BOARD, 'i').exec(plain);
  // An address that was pasted with bare spaces goes on after them.
  const tail = board && plain.slice(board.index) + folded.slice(end);
  const found = tail ? findFen(tail) : undefined;
  if (!tail || !found) return undefined;
  const overrun = Math.max(0, found.end - (tail.length - (folded.length - end)));
  const moves = /(?:^[ +_]|[&?]moves?=)((?:[a-i]\d+-?[a-i]\d+[ +_,]*)+)/i.exec(
    tail.slice(found.end, tail.length - (folded.length - end)),
  );
  return { fen: found.fen, moves: moves?.[1].replace(/[+_]/g, ' '), start, end: end + overrun };
}

import { formatMoves } from '@xq/notation/moves';
import { packCanonical, packedToText } from '@xq/notation/packed';
import { mirrorMove, START_FEN } from '@xq/rules';
import { Position, parseMove } from '@xq/rules/core';
import { requiredMoves } from './describe.ts';

/** How many plies count when an opening is named. */
const NAMING_PLIES = 24;
const EARLY_PLIES = 4;
/** A set-up is an opening with at least `SET_UP_MOVES` defining moves, all in `SET_UP_PLIES`. */
const SET_UP_MOVES = 3;
const SET_UP_PLIES = 6;
const IRREGULAR = 'A00';

/** By a position's canonical packed text: the codes of the games that reached it, best first. */
export type OpeningTable = ReadonlyMap<string, readonly string[]>;

/** The text of each position of a legal opening, from the start on. */
export function positionsOf(moves: readonly string[]): string[] {
  const position = Position.fromFen(START_FEN);
  const texts = [packedToText(packCanonical(position).bytes)];
  for (const move of moves.slice(0, NAMING_PLIES)) {
    position.makeMove(parseMove(move));
    texts.push(packedToText(packCanonical(position).bytes));
  }
  return texts;
}

/** In WXF, lower case for Black. A stacked piece has its file, as the terms name it. */
function movesPlayed(moves: readonly string[]): Set<string> {
  const texts = formatMoves(START_FEN, moves, 'wxf').map((text, ply) => {
    const file = moves[ply].toLowerCase().charCodeAt(0) - 97;
    if (ply % 2 === 0) return text[0] + (9 - file) + text.slice(2);
    return text[0].toLowerCase() + (file + 1) + text.slice(2);
  });
  return new Set(texts);
}

/** Gives the test of whether a code's defining moves are among these, on either wing. */
function fitOf(moves: readonly string[]): (code: string) => boolean {
  const wings = [movesPlayed(moves), movesPlayed(moves.map(mirrorMove))];
  return (code) =>
    wings.some((played) =>
      requiredMoves(code).every((any) => any.some((move) => played.has(move))),
    );
}

/** Takes the game's last position that is in the table, and of its codes the likeliest whose defining moves were all played. */
export function classify(table: OpeningTable, game: readonly string[]): string {
  const moves = game.slice(0, NAMING_PLIES);
  const lists = positionsOf(moves).map((position) => table.get(position) ?? []);
  const fits = fitOf(moves);
  const namedAt = lists.findLastIndex((codes) => codes.some(fits));
  const likeliest = lists[namedAt]?.find(fits) ?? IRREGULAR;
  const leavesEarly = lists.findLastIndex((codes) => codes.length > 0) <= EARLY_PLIES;
  if (namedAt === moves.length || !(leavesEarly || moves.length <= SET_UP_PLIES)) return likeliest;
  // A game that leaves the table this early has often reached a known set-up in an unusual order.
  const lengthOf = (code: string): number => requiredMoves(code).length;
  const setUps = lists[0]
    .filter(fitOf(moves.slice(0, SET_UP_PLIES)))
    .filter((code) => lengthOf(code) >= SET_UP_MOVES);
  return setUps.find((code) => lengthOf(code) > lengthOf(likeliest)) ?? likeliest;
}

export function writeTable(table: OpeningTable): string {
  return [...table].map(([position, codes]) => position + codes.join('')).join(' ');
}

export function readTable(text: string): OpeningTable {
  return new Map(
    text.split(' ').map((row) => [row.slice(0, 24), row.slice(24).match(/.../g) ?? []]),
  );
}

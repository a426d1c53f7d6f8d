// Compares our tables with the sampled positions of chessdb's generator.
import { Game } from '@xq/rules';
import type { Tablebase } from '@xq/tablebase';
import { readJsonLines } from './data.ts';

export interface ExactEnding {
  material: string;
  fen: string;
  result: string;
  plies?: number;
}

export function readExactEndings(): ExactEnding[] {
  return readJsonLines<ExactEnding>('endings-exact.jsonl');
}

/**
 * `shorter`: the results agree, but chessdb counts fewer plies than any mate takes. Its count ends
 * where a horse is reduced to a perpetual, so it can even be a win in an even number of plies.
 */
export type Agreement = 'same' | 'shorter' | 'different';

/** Whether the tables' own best line really ends in mate after the plies that they promise. */
function endsInMate(tablebase: Tablebase, fen: string, plies: number): boolean {
  const game = new Game(fen);
  while (game.ply() < plies) game.play(tablebase.probeMoves(game.fen())?.[0].move ?? '');
  return game.legalMoves().length === 0;
}

export function compareEnding(tablebase: Tablebase, ending: ExactEnding): Agreement {
  const { fen, material, result, plies } = ending;
  const ours = tablebase.probe(fen);
  if (ours?.result !== result) return 'different';
  if (ours.plies !== undefined && !endsInMate(tablebase, fen, ours.plies)) return 'different';
  if (ours.plies === plies) return 'same';
  const isShorter = plies !== undefined && plies < (ours.plies ?? Infinity);
  return isShorter && material.startsWith('KRvKN') ? 'shorter' : 'different';
}

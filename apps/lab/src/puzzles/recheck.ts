// Looks again for second wins in packed puzzles, as after a change to the engine or the prover.
import { join } from 'node:path';
import type { Puzzle } from '@xq/puzzles';
import { Game } from '@xq/rules';
import { Journal } from './journal.ts';
import { NOT_WINNING, Prover } from './prover.ts';

interface Row {
  fen: string;
  /** The first turn at which another move wins too. */
  secondWinAt?: number;
}

const journalIn = (folder: string): Journal<Row> => new Journal(join(folder, 'rechecked.jsonl'));

function secondWinAt(prover: Prover, { fen, moves }: Puzzle, nodes: number): number | undefined {
  const game = new Game(fen);
  prover.clear();
  for (const [ply, move] of moves.entries()) {
    if (ply % 2 === 0 && (prover.bestOther(game, move, nodes) ?? 0) > NOT_WINNING) return ply;
    game.play(move);
  }
  return undefined;
}

/** Searches each puzzle that the journal has not seen, and returns those with a second win. */
export function recheck(folder: string, puzzles: readonly Puzzle[], nodes: number): Puzzle[] {
  const journal = journalIn(folder);
  const done = new Set(journal.rows.map(({ fen }) => fen));
  const prover = new Prover(4);
  for (const puzzle of puzzles.filter(({ fen }) => !done.has(fen))) {
    journal.add({ fen: puzzle.fen, secondWinAt: secondWinAt(prover, puzzle, nodes) });
  }
  const failed = failedIn(folder);
  return puzzles.filter(({ fen }) => failed.has(fen));
}

function failedIn(folder: string): Set<string> {
  const { rows } = journalIn(folder);
  return new Set(rows.filter((row) => row.secondWinAt !== undefined).map(({ fen }) => fen));
}

export function withoutSecondWins<T extends { fen: string }>(
  folder: string,
  solutions: readonly T[],
): T[] {
  const failed = failedIn(folder);
  return solutions.filter(({ fen }) => !failed.has(fen));
}

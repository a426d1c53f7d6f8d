import { Game } from '@xq/rules';
import { readJsonLines } from '../data.ts';
import type { Suite } from './suite.ts';

interface Diagram {
  id: string;
  fen: string;
  moves: string[];
  verdict: string;
  kind: string;
}

const SWAPPED: Record<string, string> = {
  'red-wins': 'black-wins',
  'black-wins': 'red-wins',
  draw: 'draw',
};

function faultIn(game: Game, expected: string): string | undefined {
  const outcome = game.outcome();
  const verdict = outcome?.winner ? `${outcome.winner}-wins` : 'draw';
  const actual = outcome ? `${verdict} by ${outcome.reason}` : 'no outcome';
  if (actual !== expected) return `${actual}, expected ${expected}`;
  while (game.undo()) {
    if (game.outcome()) return `already over at ply ${game.ply()}`;
  }
  return undefined;
}

export const arbitrationSuite: Suite = {
  name: 'arbitration',
  run() {
    let passed = 0;
    const failures: string[] = [];
    for (const { id, fen, moves, verdict, kind } of readJsonLines<Diagram>('arbitration.jsonl')) {
      const game = new Game(fen);
      for (const move of moves) game.play(move);
      const views: [string, Game, string][] = [
        ['as given', game.clone(), verdict],
        ['mirrored', game.mirror(), verdict],
        ['colours swapped', game.swapColors(), SWAPPED[verdict]],
        ['mirrored and swapped', game.mirror().swapColors(), SWAPPED[verdict]],
      ];
      for (const [view, viewed, expected] of views) {
        const fault = faultIn(viewed, `${expected} by ${kind}`);
        if (fault) failures.push(`${id}, ${view}: ${fault}`);
        else passed++;
      }
    }
    return { passed, failures };
  },
};

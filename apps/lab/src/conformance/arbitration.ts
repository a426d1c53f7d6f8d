import { Game, type RuleSetName } from '@xq/rules';
import { readJsonLines } from '../data.ts';
import type { Suite, SuiteResult } from './suite.ts';

export interface Diagram {
  id: string;
  fen: string;
  moves: string[];
  verdict: string;
  /** The outcome's reason, where it is checked. */
  kind?: string;
}

const SWAPPED: Record<string, string> = {
  'red-wins': 'black-wins',
  'black-wins': 'red-wins',
  draw: 'draw',
};

function faultIn(game: Game, expected: string, kind?: string): string | undefined {
  const outcome = game.outcome();
  const verdict = outcome?.winner ? `${outcome.winner}-wins` : 'draw';
  if (!outcome) return `no outcome, expected ${expected}`;
  if (verdict !== expected || (kind && kind !== outcome.reason)) {
    return `${verdict} by ${outcome.reason}, expected ${expected}${kind ? ` by ${kind}` : ''}`;
  }
  while (game.undo()) {
    if (game.outcome()) return `already over at ply ${game.ply()}`;
  }
  return undefined;
}

/** Judges each diagram as given, mirrored, with colours swapped, and both. */
export function judgeDiagrams(diagrams: readonly Diagram[], rules: RuleSetName): SuiteResult {
  let passed = 0;
  const failures: string[] = [];
  for (const { id, fen, moves, verdict, kind } of diagrams) {
    const game = new Game(fen, { rules });
    for (const move of moves) game.play(move);
    const views: [string, Game, string][] = [
      ['as given', game.clone(), verdict],
      ['mirrored', game.mirror(), verdict],
      ['colours swapped', game.swapColors(), SWAPPED[verdict]],
      ['mirrored and swapped', game.mirror().swapColors(), SWAPPED[verdict]],
    ];
    for (const [view, viewed, expected] of views) {
      const fault = faultIn(viewed, expected, kind);
      if (fault) failures.push(`${id}, ${view}: ${fault}`);
      else passed++;
    }
  }
  return { passed, failures };
}

export const arbitrationSuite: Suite = {
  name: 'arbitration',
  run: () => judgeDiagrams(readJsonLines<Diagram>('arbitration.jsonl'), 'standard'),
};

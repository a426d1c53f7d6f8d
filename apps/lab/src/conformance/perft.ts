import { perft } from '@xq/rules';
import { readLines } from '../data.ts';
import type { Suite } from './suite.ts';

const DEEPEST = 5;

export const perftSuite: Suite = {
  name: 'perft',
  run() {
    let passed = 0;
    const failures: string[] = [];
    for (const line of readLines('perft.epd')) {
      const [fen, ...counts] = line.split(';');
      for (const count of counts) {
        const [depth, expected] = count.trim().slice(1).split(' ').map(Number);
        if (depth > DEEPEST) continue;
        const actual = perft(fen, depth);
        if (actual === expected) passed++;
        else failures.push(`${fen} at depth ${depth}: ${actual}, expected ${expected}`);
      }
    }
    return { passed, failures };
  },
};

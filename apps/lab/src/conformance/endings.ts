import { Tablebase, tablesNeeded } from '@xq/tablebase';
import { compareEnding, readExactEndings } from '../exact-endings.ts';
import type { Suite } from './suite.ts';

/** `pnpm bench tablebase` checks the larger materials too. */
const MOST_POSITIONS = 1_200_000;

export const endingsSuite: Suite = {
  name: 'endings',
  async run() {
    const tablebase = new Tablebase();
    const failures: string[] = [];
    let passed = 0;
    for (const ending of readExactEndings()) {
      if (tablesNeeded(ending.material).some(({ positions }) => positions > MOST_POSITIONS))
        continue;
      await tablebase.build(ending.material);
      const agreement = compareEnding(tablebase, ending);
      const both = `${ending.fen}: ${ending.result} ${ending.plies ?? ''}, and ours is ${JSON.stringify(tablebase.probe(ending.fen))}`;
      if (agreement === 'different') failures.push(both);
      else passed++;
      if (agreement === 'shorter') console.log(`  not counted to mate by chessdb: ${both}`);
    }
    return { passed, failures };
  },
};

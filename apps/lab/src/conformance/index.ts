import { Argument, Command } from 'commander';
import { arbitrationSuite } from './arbitration.ts';
import { chinaSuite } from './arbitration-china.ts';
import { endingsSuite } from './endings.ts';
import { gamesSuite } from './games.ts';
import { inputsSuite } from './inputs.ts';
import { perftSuite } from './perft.ts';
import { recordsSuite } from './records.ts';
import type { Suite } from './suite.ts';

const suites: Suite[] = [
  perftSuite,
  arbitrationSuite,
  chinaSuite,
  endingsSuite,
  recordsSuite,
  inputsSuite,
  gamesSuite,
];

const SHOWN_FAILURES = 20;

export const conformanceCommand = new Command('conformance')
  .description('Check the built code against the data sets')
  .addArgument(new Argument('[suites...]', 'all by default').choices(suites.map((s) => s.name)))
  .action(async (names: string[]) => {
    for (const suite of suites) {
      if (names.length > 0 && !names.includes(suite.name)) continue;
      const { passed, failures, note } = await suite.run();
      for (const failure of failures.slice(0, SHOWN_FAILURES)) console.error(`  ${failure}`);
      console.log(
        `${suite.name}: ${passed} passed, ${failures.length} failed${note ? `; ${note}` : ''}`,
      );
      if (failures.length > 0 || passed === 0) process.exitCode = 1;
    }
  });

import type { Reporter, TestModule } from 'vitest/node';

/** Says what was skipped and why. With `XQ_NO_SKIP` set, a skip fails the run. */
export class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const lines = new Set<string>();
    for (const module of modules) {
      for (const test of module.children.allTests('skipped')) {
        const result = test.result();
        const note = result.state === 'skipped' ? result.note : undefined;
        lines.add(`  ${module.relativeModuleId}: ${note ?? test.fullName}`);
      }
    }
    if (lines.size === 0) return;
    console.log(['Skipped:', ...lines].join('\n'));
    if (process.env.XQ_NO_SKIP) {
      console.error('XQ_NO_SKIP is set, so a skipped test is a failure.');
      process.exitCode = 1;
    }
  }
}

export interface SuiteResult {
  passed: number;
  /** One line for each case that failed. */
  failures: string[];
  /** A further figure to print. */
  note?: string;
}

/** Checks the built code against one data set. */
export interface Suite {
  name: string;
  run(): SuiteResult | Promise<SuiteResult>;
}

import type { RuleSet } from '../rule-set.ts';
import { Judge } from './judge.ts';

/** A `Judge` that follows a rule set. */
export class Arbiter extends Judge {
  constructor({ moveLimit, countedChecks, pawnsChased }: RuleSet) {
    super();
    this.setRules(moveLimit, countedChecks ?? -1, pawnsChased);
  }
}

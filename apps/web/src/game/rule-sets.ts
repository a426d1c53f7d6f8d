import { RULE_SETS, type RuleSetName } from '@xq/rules';

export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSetName[];

/** The rule set of a stored name, which a later release may have written. */
export function ruleSetNamed(name: string | null | undefined): RuleSetName {
  return RULE_SET_NAMES.find((known) => known === name) ?? 'standard';
}
